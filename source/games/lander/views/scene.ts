import {clamp} from '../../../common/numbers.js';
import {SMALL_ROCKET} from '../../../drawing/art.js';
import type {Grid} from '../../../drawing/grid.js';
import {muted} from '../../../drawing/picture.js';
import {format} from '../decimal.js';
import {altitudeOf, type Flight} from '../flight.js';
import {paletteOf} from '../palette.js';
import {liftOf} from '../readout.js';

import type {Skin} from '../settings.js';
import {drawDebris, drawDust} from './aftermath.js';
import {drawGround, drawSky} from './backdrop.js';
import {drawRocket, rocketRows} from './rocket.js';

/** What there is to see of a flight. */
export interface Sights {
  flight: Flight;
  isBurning: boolean;
  /** Frames since touchdown. */
  aftermath: number;
  /** Par's flight at the same moment. */
  ghost?: Flight;
  /** The altitude at which the coach would burn. */
  marker?: number;
}

interface Scene extends Sights {
  width: number;
  height: number;
  skin: Skin;
  isCalm: boolean;
}

export function drawScene(grid: Grid, scene: Scene): void {
  const {flight, isBurning, aftermath, ghost, marker, width, height, skin, isCalm} = scene;
  const isSmall = height < 12;
  const floor = height - (isSmall ? 1 : 2);
  const centre = Math.floor(width / 2);
  const top = altitudeOf(flight, flight.start);
  const travel = floor - rocketRows(skin, isSmall);
  /** In half rows above the ground. */
  const raise = (altitude: number) => Math.ceil(liftOf(altitude, top) * travel * 2);
  const rowOf = (altitude: number) =>
    clamp(floor - 1 - Math.floor(raise(altitude) / 2), 0, floor - 1);
  const altitude = altitudeOf(flight);
  const palette = skin === 'apollo' ? paletteOf(flight.setup.world) : undefined;
  const spot = {centre, floor, width, skin, frame: aftermath};
  drawSky(grid, {width, floor, tone: palette?.sky});
  drawGround(grid, {width, floor, tone: palette?.ground}, height - floor);
  if (marker !== undefined)
    grid.put(0, rowOf(marker), `${'burn '.padEnd(centre - (isSmall ? 4 : 7), '-')}>`, 'warn');
  if (ghost) {
    const picture = SMALL_ROCKET.map((row, index) => [muted(index === 0 ? row : `${row}par`)]);
    grid.putPicture(centre + (isSmall ? 3 : 7), Math.max(0, rowOf(altitudeOf(ghost)) - 1), picture);
  }
  if (raise(altitude) > travel * 2) grid.put(centre, 0, `^ ${format(flight.craft.height)}`, 'warn');
  else {
    const flame = isBurning ? (isCalm ? 0 : Math.floor(flight.steps / 5) % 2) : undefined;
    const isWrecked = flight.outcome === 'crashed';
    drawRocket(grid, {...spot, isSmall, raise: raise(altitude), flame, isWrecked});
  }
  if (!isCalm && flight.outcome === 'landed') drawDust(grid, spot, palette?.ground);
  if (!isCalm && flight.outcome === 'crashed') drawDebris(grid, spot);
}
