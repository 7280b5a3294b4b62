import {range} from '../../common/numbers.js';
import {dieArt} from '../../drawing/art.js';
import type {Grid} from '../../drawing/grid.js';
import {PIG} from './rules.js';
import type {Variant} from './variants.js';

/** A die or a coin at one size. It is blank before it has been thrown. */
type Art = (face: number | undefined) => readonly string[];

const framed = (rows: readonly string[]): string[] => [
  `╭${'─'.repeat(rows[0]!.length)}╮`,
  ...rows.map((row) => `│${row}│`),
  `╰${'─'.repeat(rows[0]!.length)}╯`,
];

function hugeDie(face: number | undefined): string[] {
  const pipRows = dieArt(face, false).slice(1, -1);
  const across = (row: string, pip: string) =>
    `  ${[2, 4, 6].map((at) => (row[at] === ' ' ? '    ' : pip)).join('   ')}  `;
  const blank = across(' '.repeat(7), '');
  return framed(pipRows.flatMap((row) => [across(row, ' ▄▄ '), across(row, '▀██▀'), blank]));
}

/** From the largest to the smallest. */
const DICE: readonly Art[] = [
  hugeDie,
  (face) => dieArt(face, true),
  (face) => dieArt(face, false),
  (face) => framed([` ${face ?? ' '} `]),
  (face) => [`[${face ?? ' '}]`],
  (face) => [String(face ?? '·')],
];

const LARGE_COIN = [
  '    ╭───────╮    ',
  '  ╭─╯       ╰─╮  ',
  ' ╭╯ ......... ╰╮ ',
  ' │  .........  │ ',
  ' ╰╮ ......... ╭╯ ',
  '  ╰─╮       ╭─╯  ',
  '    ╰───────╯    ',
];
const SMALL_COIN = [' ╭─────╮ ', '╭╯     ╰╮', '│ ..... │', '╰╮     ╭╯', ' ╰─────╯ '];

/** The two ends of a pig: tails is 1, and heads 2. */
const LARGE_STAMPS = [
  ['  ( @ )  ', '   " "   ', '  TAILS  '],
  [' ^ o o ^ ', '  ( : )  ', '  HEADS  '],
];
const SMALL_STAMPS = [['TAILS'], ['HEADS']];

const coin =
  (rim: readonly string[], stamps: readonly string[][]): Art =>
  (face) =>
    rim.map((row, index) =>
      row.replace(
        /\.+/,
        (space) => stamps[(face ?? 0) - 1]?.[index - 2] ?? ' '.repeat(space.length),
      ),
    );

const COINS: readonly Art[] = [coin(LARGE_COIN, LARGE_STAMPS), coin(SMALL_COIN, SMALL_STAMPS)];

export interface Area {
  width: number;
  height: number;
}

/** The largest size at which `count` fit in an area, and the room that they then take. */
export function arrange(variant: Variant, count: number, {width, height}: Area) {
  const sizes = (variant.sides === 2 ? COINS : DICE).map((art) => {
    const blank = art(undefined);
    const [step, tall] = [blank[0]!.length + 1, blank.length];
    const rows = Math.ceil(count / Math.max(0, Math.floor((width + 1) / step)));
    const columns = Math.ceil(count / rows);
    return {art, step, tall, columns, width: columns * step - 1, height: rows * tall};
  });
  return sizes.find((size) => size.height <= height) ?? sizes.at(-1)!;
}

export interface Throw {
  variant: Variant;
  /** Blank where they have not been thrown. */
  faces: ReadonlyArray<number | undefined>;
  /** Whether its 1s lost the turn. */
  isLost: boolean;
  /** The frame of the tumble, while it lasts. */
  tumble?: number;
}

/** A coin in the air turns edge on, about its middle row. */
function flipped(rows: readonly string[], frame: number): readonly string[] {
  const middle = rows.length >> 1;
  const edge = ` ${'═'.repeat(rows[0]!.length - 2)} `;
  if (frame % 2 === 1) return range(rows.length).map((row) => (row === middle - 1 ? edge : ''));
  return rows.map((row, index) =>
    Math.abs(index - middle) === middle ? '' : row.replaceAll(/[^╭╮╰╯─│]/g, ' '),
  );
}

export function drawDice(grid: Grid, {variant, faces, isLost, tumble}: Throw, area: Area): void {
  const {art, step, tall, columns, height} = arrange(variant, faces.length, area);
  const top = Math.max(0, (area.height - height) >> 1);
  for (const [index, face] of faces.entries()) {
    const [x, y] = [(index % columns) * step, top + Math.floor(index / columns) * tall];
    if (tumble === undefined) {
      const tone =
        face === undefined ? 'muted' : face === PIG ? (isLost ? 'bad' : 'good') : undefined;
      art(face).forEach((row, down) => grid.put(x, y + down, row, tone));
    } else {
      const rows = art((((face ?? 0) + (tumble + 1) * 2 + index) % variant.sides) + 1);
      const isCoin = variant.sides === 2;
      const shake = isCoin ? 0 : (tumble + 1) % 2;
      (isCoin ? flipped(rows, tumble) : rows).forEach((row, down) =>
        grid.put(x + shake, y + down, row, 'muted'),
      );
    }
  }
}
