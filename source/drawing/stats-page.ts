import {sum} from '../common/numbers.js';
import {capital, count, grouped, percent, points} from '../common/text.js';
import {describeBest, type Stats} from '../records/stats.js';
import {bar} from './gauges.js';
import {beside, bold, clip, muted, table, toned, type Picture} from './picture.js';

const COLUMN = 40;
const LEVELS = '▁▂▃▄▅▆▇█';
const ASCII_LEVELS = '_.-~=+*#';

function wins({opponents}: Stats['pig']): Picture {
  if (opponents.length === 0) return [[muted('Finish a game against the computer.')]];
  const rows = opponents.map(({opponent, games, wins: won}) => [
    clip(opponent, 14),
    grouped(won),
    grouped(games),
    percent(won / games, 0),
  ]);
  return table([['Opponent', 'Won', 'Played', 'Rate'], ...rows], 'lrrr');
}

function trend({errorPerDecision: rates}: Stats['pig'], isAscii: boolean): Picture {
  if (rates.length === 0) return [[muted('No decisions yet.')]];
  if (rates.length === 1) return [[`${points(rates[0]!, 2)} points, in one game`]];
  const worst = Math.max(...rates);
  const levels = isAscii ? ASCII_LEVELS : LEVELS;
  const spark = rates.map(
    (rate) => levels[Math.round((rate / (worst || 1)) * (levels.length - 1))],
  );
  return [
    [muted('old '), toned('accent', spark.join('')), muted(' new')],
    [`From ${points(rates[0]!, 2)} to ${points(rates.at(-1)!, 2)} points`],
    [muted('Lower is better; 0 is perfect.')],
  ];
}

function histogram({faces}: Stats['pig']): Picture {
  const [most, total] = [Math.max(1, ...faces), Math.max(1, sum(faces))];
  return faces.map((times, index) => [
    `${index + 1} `,
    ...bar(18, times / most, 'rival'),
    ` ${percent(times / total).padStart(5)} `,
    muted(grouped(times)),
  ]);
}

export function statsPage({games, pig, lander}: Stats, width: number, isAscii: boolean): Picture {
  const records = lander.map(({world, turns, live}) => [
    capital(world),
    describeBest(turns),
    describeBest(live),
  ]);
  const left = [[bold('Pig: wins')], ...wins(pig), [], [bold('Pig: the die')], ...histogram(pig)];
  const right = [
    [bold('Lander: best grade and fuel')],
    ...table([['World', 'Turn by turn', 'Real time'], ...records], 'lll'),
    [],
    [bold('Pig: your error per decision')],
    ...trend(pig, isAscii),
  ];
  return [
    ...(width >= COLUMN + 34 ? beside(left, right, COLUMN) : [...left, [], ...right]),
    [],
    [muted(`${count(games, 'game')} saved.`)],
    [muted('Marked games set no records.')],
  ];
}
