import {
  ASCII_WRECK,
  FLAMES,
  LUNAR_MODULE,
  PLUMES,
  ROCKET,
  SMALL_ROCKET,
  WRECK,
} from '../../../drawing/art.js';
import type {Grid} from '../../../drawing/grid.js';
import {toned, widthOf, type Picture} from '../../../drawing/picture.js';
import {pixels} from '../../../drawing/pixels.js';
import type {Skin} from '../settings.js';

interface Pose {
  centre: number;
  floor: number;
  skin: Skin;
  isSmall: boolean;
  /** In half rows above the ground. */
  raise: number;
  /** Which frame of the flame shows, if the engine is on. */
  flame: number | undefined;
  isWrecked: boolean;
}

export function rocketRows(skin: Skin, isSmall: boolean): number {
  if (isSmall) return SMALL_ROCKET.length;
  return skin === 'mono' ? ROCKET.length : LUNAR_MODULE.length / 2;
}

function modulePicture({raise, flame, isWrecked}: Pose): Picture {
  if (isWrecked) return pixels(['', '', '', '', ...WRECK]);
  const body =
    flame === undefined ? LUNAR_MODULE : [...LUNAR_MODULE.slice(0, -1), ...PLUMES[flame]!];
  return pixels(raise % 2 === 1 ? ['', ...body] : body);
}

function rocketPicture({skin, isSmall, flame, isWrecked}: Pose): Picture {
  const [hull, fire] = skin === 'apollo' ? (['gold', 'flame'] as const) : [];
  const body = isSmall ? SMALL_ROCKET : ROCKET;
  if (isWrecked) return [...body.slice(1).map(() => []), [toned(fire, ASCII_WRECK)]];
  const plume = flame === undefined ? [] : FLAMES[flame]!;
  return [...body.map((row) => [toned(hull, row)]), ...plume.map((row) => [toned(fire, row)])];
}

export function drawRocket(grid: Grid, pose: Pose): void {
  const {centre, floor, skin, isSmall, raise} = pose;
  const picture = skin === 'apollo' && !isSmall ? modulePicture(pose) : rocketPicture(pose);
  const y = floor - rocketRows(skin, isSmall) - Math.ceil(raise / 2);
  const x = centre - Math.floor(widthOf(picture.at(-1)!) / 2);
  grid.putPicture(x, y, picture.slice(0, floor - y));
}
