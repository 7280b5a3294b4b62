import {muted, type Picture} from '../../drawing/picture.js';
import {Rows} from './styled.js';

/** How many places a page can be scrolled to. */
export const scrollLength = (page: Picture, height: number): number =>
  Math.max(1, page.length - height + 1);

export function Pager({page, cursor, height}: {page: Picture; cursor: number; height: number}) {
  const last = scrollLength(page, height) - 1;
  const top = Math.min(cursor, last);
  const shown = page.slice(top, top + height);
  return <Rows picture={top < last ? shown.with(-1, [muted('↓ more')]) : shown} />;
}
