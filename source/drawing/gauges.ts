import {clamp, range} from '../common/numbers.js';
import {bold, merged, muted, toned, type Line} from './picture.js';
import type {Colour} from './theme.js';

/** Anything above nothing fills a cell, and only the whole fills the last. */
const cellsFor = (share: number, width: number): number =>
  share >= 1 ? width : clamp(Math.ceil(share * (width - 1)), 0, width - 1);

/** A bar filled to `share`, and hatched from there to `reach`. */
export function bar(width: number, share: number, tone?: Colour, reach = share): Line {
  const solid = cellsFor(share, width);
  const hatched = cellsFor(reach, width) - solid;
  return [
    toned(tone, '█'.repeat(solid)),
    toned('warn', '▒'.repeat(hatched)),
    muted('░'.repeat(width - solid - hatched)),
  ];
}

/** A needle on a scale whose safe zone, right of the post, is drawn larger than life. */
export function speedGauge(width: number, reading: number): Line {
  const isSafe = reading > 0;
  const post = Math.round(width * 0.65);
  const needle = isSafe
    ? post + 1 + Math.floor(reading * (width - post - 1))
    : post - 1 - Math.floor(-reading * post);
  return merged(
    range(width).map((cell) => {
      if (cell === clamp(needle, 0, width - 1)) return bold('●', isSafe ? 'good' : 'bad');
      if (cell === post) return {text: '┃'};
      return cell > post ? toned('good', '═') : muted('─');
    }),
  );
}
