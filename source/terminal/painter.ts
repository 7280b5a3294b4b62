import stringWidth from 'string-width';
import {isSimple} from '../drawing/theme.js';

export interface Size {
  columns: number;
  rows: number;
}

interface Cell {
  /** Empty for the second half of a wide character. */
  text: string;
  style: string;
}

const CSI = '\u001B[';
const BLANK: Cell = {text: ' ', style: ''};

type Pen = Partial<Record<'weight' | 'fore' | 'back', string>>;

function withCode(pen: Pen, code: string): Pen {
  if (/^(1|2|22)$/.test(code)) return {...pen, weight: code === '22' ? undefined : code};
  if (/^(3|9)\d/.test(code)) return {...pen, fore: code === '39' ? undefined : code};
  if (/^(4|10)\d/.test(code)) return {...pen, back: code === '49' ? undefined : code};
  return {};
}

function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let pen: Pen = {};
  for (const [index, part] of line.split(/\u001B\[([\d;]*)m/).entries()) {
    if (index % 2 === 1) {
      pen = withCode(pen, part);
      continue;
    }
    const style = [pen.weight, pen.fore, pen.back].filter(Boolean).join(';');
    if (isSimple(part)) {
      for (const text of part) cells.push({text, style});
      continue;
    }
    for (const {segment} of new Intl.Segmenter().segment(part)) {
      cells.push({text: segment, style});
      for (let more = stringWidth(segment) - 1; more > 0; more--) cells.push({text: '', style});
    }
  }
  return cells;
}

/** Turns each whole frame into the few bytes that change the last one into it. */
export class Painter {
  readonly #window: Size;
  readonly #left: number;
  readonly #top: number;
  readonly #rows: Array<{line: string; cells: Cell[]}> = [];

  /** For a blank window, with the stage in its middle. */
  constructor(window: Size, stage: Size) {
    this.#window = window;
    this.#left = Math.floor((window.columns - stage.columns) / 2);
    this.#top = Math.floor((window.rows - stage.rows) / 2);
  }

  paint(frame: string): string {
    const lines = frame.split('\n').slice(0, this.#window.rows - this.#top);
    let output = '';
    for (let row = 0; row < Math.max(lines.length, this.#rows.length); row++) {
      const line = lines[row] ?? '';
      if (line !== (this.#rows[row]?.line ?? '')) output += this.#paintRow(row, line);
    }
    return output;
  }

  #paintRow(row: number, line: string): string {
    const old = this.#rows[row] ?? {line: '', cells: []};
    const cells = cellsOf(line).slice(0, this.#window.columns - this.#left);
    this.#rows[row] = {line, cells};
    // Terminals disagree on the width of emoji, so such a row is wiped, and each is stepped over.
    const isWiped = !isSimple(old.line + line);
    const before = isWiped ? [] : old.cells;
    let output = isWiped ? `${CSI}${this.#top + row + 1}H${CSI}2K` : '';
    let style = '';
    let cursor: number | undefined;
    for (let column = 0; column < Math.max(cells.length, before.length); column++) {
      const cell = cells[column] ?? BLANK;
      const was = before[column] ?? BLANK;
      const isSame = cell.text === was.text && cell.style === was.style;
      // A lone space between changes is cheaper to write than to jump.
      const isBridge = cursor === column && cell.text === ' ' && cells[column + 1]?.text !== ' ';
      if (cell.text === '' || (isSame && !isBridge)) continue;
      if (cursor !== column) output += `${CSI}${this.#top + row + 1};${this.#left + column + 1}H`;
      if (cell.style !== style) output += `${CSI}${cell.style ? `0;${cell.style}` : ''}m`;
      output += cell.text;
      style = cell.style;
      cursor = isSimple(cell.text) ? column + 1 : undefined;
    }
    return style ? `${output}${CSI}m` : output;
  }
}
