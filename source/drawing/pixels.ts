import {range} from '../common/numbers.js';
import {merged, type Picture, type Span} from './picture.js';
import type {Tone} from './theme.js';

/** Pixel art, with a letter for each tone. Any other character is empty. */
export type Sprite = readonly string[];

const INKS: Record<string, Tone> = {
  a: 'accent',
  b: 'rival',
  f: 'flame',
  g: 'gold',
  i: 'ice',
  m: 'muted',
  p: 'pink',
  s: 'silver',
};

function cellOf(top: Tone | undefined, bottom: Tone | undefined, hasColour: boolean): Span {
  if (!top) return {text: bottom ? '▄' : ' ', tone: bottom};
  if (!bottom) return {text: '▀', tone: top};
  return top === bottom || !hasColour
    ? {text: '█', tone: top}
    : {text: '▀', tone: top, back: bottom};
}

/** Two pixels to a cell, one above the other. Without colour it is a silhouette. */
export function pixels(sprite: Sprite, hasColour: boolean): Picture {
  const width = Math.max(0, ...sprite.map((row) => row.length));
  const inkAt = (x: number, y: number) => INKS[sprite[y]?.[x] ?? ''];
  return range(Math.ceil(sprite.length / 2)).map((row) =>
    merged(range(width).map((x) => cellOf(inkAt(x, row * 2), inkAt(x, row * 2 + 1), hasColour))),
  );
}
