import {memo} from 'react';
import {range} from '../../../common/numbers.js';
import {seededRandom} from '../../../common/random.js';
import {merged, toned} from '../../../drawing/picture.js';
import type {Tone} from '../../../drawing/theme.js';
import {Placed} from '../../../ui/components/styled.js';

interface Props {
  width: number;
  /** The first row of the ground. */
  floor: number;
  /** The mono skin has none. */
  tone: Tone | undefined;
}

/** Cells each side of the centre that are kept clear for the rocket. */
const PAD = 7;

/** A few stars, each on its own: Ink pays for every cell that is written, even a blank one. */
export const Sky = memo(function Sky({width, floor, tone}: Props) {
  const random = seededRandom('stars');
  const side = Math.floor(width / 2) - PAD;
  return range(Math.floor((floor * 2) / 3)).map((star) => {
    const offset = random(0, side - 1);
    const x = star % 2 === 0 ? offset : width - 1 - offset;
    const glyph = tone && star % 4 === 1 ? '+' : '.';
    return <Placed key={star} x={x} y={Math.floor(star * 1.4)} picture={[[toned(tone, glyph)]]} />;
  });
});

export const Ground = memo(function Ground({width, floor, rows, tone}: Props & {rows: number}) {
  const centre = Math.floor(width / 2);
  const isPad = (x: number) => Math.abs(x - centre) < PAD;
  const hillAt = (x: number) =>
    isPad(x) ? 0 : (Math.sin(x / 2.3) + Math.sin(x / 4.1 + 1) + 2) / 4;
  const surface = range(width).map((x) => {
    if (!tone) return {text: isPad(x) ? '=' : '__.-~^'[Math.floor(hillAt(x) * 5.9)]!};
    return isPad(x) ? toned('gold', '█') : toned(tone, '▂▃▄▅▆▇█'[Math.floor(hillAt(x) * 6.9)]!);
  });
  const soil = [toned(tone, tone ? '█'.repeat(width) : ''.padEnd(width, '. : '))];
  return <Placed x={0} y={floor} picture={[merged(surface), soil].slice(0, rows)} />;
});
