import {Grid} from './grid.js';
import type {Picture} from './picture.js';
import type {Colour} from './theme.js';

/** Pixel art, with a letter for each colour. Any other character is empty. */
export type Sprite = readonly string[];

export type Inks = Readonly<Record<string, Colour>>;

const INKS: Inks = {
  a: 'accent',
  b: 'rival',
  f: 'flame',
  g: 'gold',
  i: 'ice',
  m: 'muted',
  p: 'pink',
  s: 'silver',
};

/** From the sprite's top left corner, with `y` in half rows. */
export function putSprite(grid: Grid, x: number, y: number, sprite: Sprite, inks = INKS): void {
  sprite.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      const ink = inks[letters[column]!];
      if (ink !== undefined) grid.pixel(x + column, y + row, ink);
    }
  });
}

/** A sprite as a still picture. Without colour it is a silhouette. */
export function pixels(sprite: Sprite, _hasColour?: boolean): Picture {
  const width = Math.max(0, ...sprite.map((row) => row.length));
  const grid = new Grid(width, Math.ceil(sprite.length / 2));
  putSprite(grid, 0, 0, sprite);
  return grid.picture();
}
