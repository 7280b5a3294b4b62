import SelectInput from 'ink-select-input';
import {clamp} from '../../common/numbers.js';
import {bold, spanOf, type Line, type Picture} from '../../drawing/picture.js';
import {Rows} from './styled.js';

export interface MenuItem {
  line: Line;
  /** Rows to show before it, such as a group's heading. */
  above?: Picture;
}

function Item({
  line = [],
  above = [],
  isSelected,
}: Partial<MenuItem> & {isSelected?: boolean; label: string}) {
  const lit = line.map(spanOf).map((span) => (span.tone ? span : bold(span.text, 'accent')));
  return (
    <Rows picture={[...above, isSelected ? [bold('❯ ', 'accent'), ...lit] : ['  ', ...line]]} />
  );
}

const NoIndicator = () => null;

/** The first of `rows` places to show, so that the cursor stays in view. */
export const firstShown = (cursor: number, length: number, rows: number): number =>
  clamp(cursor - Math.floor(rows / 2), 0, Math.max(0, length - rows));

/**
 * The cursor lives in the app's state, where keys that arrive together cannot outrun it.
 * So the list takes no input of its own, and is told where the cursor is.
 */
export function Menu({
  items,
  cursor,
  rows = items.length,
}: {
  items: readonly MenuItem[];
  cursor: number;
  rows?: number;
}) {
  const first = firstShown(cursor, items.length, rows);
  const shown = items
    .slice(first, first + rows)
    .map((item, value) => ({...item, label: '', value}));
  return (
    <SelectInput
      key={`${cursor - first} of ${shown.length}`}
      items={shown}
      initialIndex={cursor - first}
      isFocused={false}
      indicatorComponent={NoIndicator}
      itemComponent={Item}
    />
  );
}
