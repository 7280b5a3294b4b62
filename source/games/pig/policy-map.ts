import {range} from '../../common/numbers.js';
import {reachesGoal} from './rules.js';
import {beside, merged, muted, toned, type Picture} from '../../drawing/picture.js';

const BANDS = [
  {below: 15, label: 'under 15', cell: toned('rival', '·')},
  {below: 20, label: '15-19', cell: toned('rival', '░')},
  {below: 25, label: '20-24', cell: toned('good', '▒')},
  {below: 35, label: '25-34', cell: toned('warn', '▓')},
  {below: Infinity, label: '35 or more', cell: toned('bad', '█')},
];

const RACING = {label: 'only at the goal', cell: muted('»')};
const ROWS = 20;
const COLUMNS = 50;
const TICK_EVERY = 10;

/** Where a strategy first holds, from a table by score and then opponent's score. */
export function policyMap(holds: ReadonlyArray<readonly number[]>, goal: number): Picture {
  const rowStep = Math.ceil(goal / ROWS);
  const scoreAt = (column: number) => Math.floor((column * goal) / COLUMNS);
  const legend = [
    [],
    ['Holds at a turn of'],
    ...[...BANDS, RACING].map(({label, cell}) => [
      {...cell, text: cell.text.repeat(2)},
      ` ${label}`,
    ]),
  ];
  const opponents = range(Math.ceil(goal / rowStep))
    .map((row) => row * rowStep)
    .reverse();

  const rows = opponents.map((opponent) => {
    const cells = range(COLUMNS).map((column) => {
      const hold = holds[scoreAt(column)]![opponent]!;
      if (reachesGoal(scoreAt(column), hold, goal)) return RACING.cell;
      return BANDS.find(({below}) => hold < below)!.cell;
    });
    return [muted(`${String(opponent).padStart(4)} ┤`), ...merged(cells)];
  });
  const ticks = range(COLUMNS / TICK_EVERY).map((tick) =>
    String(tick > 0 && goal < COLUMNS / TICK_EVERY ? '' : scoreAt(tick * TICK_EVERY)).padEnd(
      TICK_EVERY,
    ),
  );
  const map = [[muted('opponent')], ...rows, [muted(`      ${ticks.join('').slice(0, -5)}score`)]];
  return beside(map, legend, COLUMNS + 9);
}
