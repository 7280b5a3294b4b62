import {range} from '../common/numbers.js';
import {merged, type Picture, type Span} from './picture.js';
import type {Tone} from './theme.js';

/** Cells to draw on, for glyphs that are one cell wide. What falls outside is dropped. */
export class Grid {
  readonly #cells: Span[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#cells = range(height).map(() => Array<Span>(width).fill({text: ' '}));
  }

  put(x: number, y: number, text: string, tone?: Tone): void {
    const row = this.#cells[y];
    for (const [offset, glyph] of Array.from(text).entries()) {
      if (row?.[x + offset]) row[x + offset] = {text: glyph, tone};
    }
  }

  picture(): Picture {
    return this.#cells.map(merged);
  }
}
