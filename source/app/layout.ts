import type {Size} from '../terminal/painter.js';

export const SMALLEST: Size = {columns: 40, rows: 12};
const ROOMY: Size = {columns: 78, rows: 22};
/** A still screen's cost grows with its cells, so a larger window only gives it wider margins. */
const LARGEST: Size = {columns: 96, rows: 28};

export interface Layout {
  window: Size;
  /** The part of the window that is drawn on. */
  stage: Size;
  isTooSmall: boolean;
  isRoomy: boolean;
  /** The space for a screen's own view, between the header and the footer. */
  width: number;
  height: number;
}

const covers = (size: Size, least: Size): boolean =>
  size.columns >= least.columns && size.rows >= least.rows;

export function layoutFor(window: Size, fillsWindow = false): Layout {
  const stage = fillsWindow
    ? window
    : {
        columns: Math.min(window.columns, LARGEST.columns),
        rows: Math.min(window.rows, LARGEST.rows),
      };
  const isRoomy = covers(window, ROOMY);
  return {
    window,
    stage,
    isTooSmall: !covers(window, SMALLEST),
    isRoomy,
    width: stage.columns - (isRoomy ? 4 : 0),
    height: stage.rows - (isRoomy ? 4 : 2),
  };
}

/** How many places a page can be scrolled to. */
export const scrollLength = (page: readonly unknown[], {height}: Layout): number =>
  Math.max(1, page.length - height + 1);
