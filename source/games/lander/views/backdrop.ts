import {range} from '../../../common/numbers.js';
import {seededRandom} from '../../../common/random.js';
import type {Grid} from '../../../drawing/grid.js';
import {toned} from '../../../drawing/picture.js';
import type {Tone} from '../../../drawing/theme.js';

interface Backdrop {
  width: number;
  /** The first row of the ground. */
  floor: number;
  /** The mono skin has none. */
  tone: Tone | undefined;
}

/** Cells each side of the centre that are kept clear for the rocket. */
const PAD = 7;

export function drawSky(grid: Grid, {width, floor, tone}: Backdrop): void {
  const random = seededRandom('stars');
  const side = Math.floor(width / 2) - PAD;
  for (const star of range(Math.floor((floor * 2) / 3))) {
    const offset = random(0, side - 1);
    const x = star % 2 === 0 ? offset : width - 1 - offset;
    const glyph = tone && star % 4 === 1 ? '+' : '.';
    grid.put(x, Math.floor(star * 1.4), glyph, tone);
  }
}

export function drawGround(grid: Grid, {width, floor, tone}: Backdrop, rows: number): void {
  const centre = Math.floor(width / 2);
  const isPad = (x: number) => Math.abs(x - centre) < PAD;
  const hillAt = (x: number) =>
    isPad(x) ? 0 : (Math.sin(x / 2.3) + Math.sin(x / 4.1 + 1) + 2) / 4;
  const surface = range(width).map((x) => {
    if (!tone) return {text: isPad(x) ? '=' : '__.-~^'[Math.floor(hillAt(x) * 5.9)]!};
    return isPad(x) ? toned('gold', '█') : toned(tone, '▂▃▄▅▆▇█'[Math.floor(hillAt(x) * 6.9)]!);
  });
  const soil = [toned(tone, tone ? '█'.repeat(width) : ''.padEnd(width, '. : '))];
  grid.putPicture(0, floor, [surface, soil].slice(0, rows));
}
