import {checkGoal, loadStrategy} from '../bots/load.js';
import {messageOf, UsageError} from '../../../common/errors.js';
import {sum} from '../../../common/numbers.js';
import {percent, points, printable} from '../../../common/text.js';
import {bold, table, type Picture} from '../../../drawing/picture.js';
import {matchByRows} from '../match.js';
import {DEFAULT_GOAL} from '../rules.js';
import {endlessProblem} from '../roster.js';
import type {Strategy} from '../strategies.js';
import {warn} from '../../../plain/output.js';
import {withProgress} from '../../../terminal/progress.js';
import {answer} from '../../../commands/report.js';
import type {Call} from '../../../commands/command.js';
import {strategyName} from './flags.js';

/** With more entrants than this, a column for each no longer fits a terminal. */
const WIDEST_GRID = 8;

/** Means that are closer than this differ only by rounding, and share a rank. */
const TIE = 1e-12;

interface Entrant {
  name: string;
  strategy: Strategy;
  /** The mean chance against each of the others. */
  against: Record<string, number>;
}

async function* enter(names: readonly string[], goal: number) {
  const entrants: Entrant[] = [];
  const failed: Array<{name: string; error: string}> = [];
  for (const name of names) {
    try {
      entrants.push({name, strategy: await loadStrategy(name, goal), against: {}});
    } catch (error) {
      failed.push({name, error: messageOf(error)});
      warn(`${messageOf(error)}\nIt is left out of the tournament.`);
    }
    yield;
  }
  return {entrants, failed};
}

function* playAll(entrants: readonly Entrant[], goal: number) {
  for (const [index, a] of entrants.entries()) {
    for (const b of entrants.slice(index + 1)) {
      const {mean, meanRolls} = yield* matchByRows(a.strategy, b.strategy, goal);
      const endless = endlessProblem(a.name, b.name, meanRolls);
      if (endless) warn(endless);
      a.against[b.name] = mean;
      b.against[a.name] = 1 - mean;
    }
  }
}

function rank(entrants: readonly Entrant[]) {
  return entrants
    .map(({name, against}) => ({
      name,
      mean: sum(Object.values(against)) / (entrants.length - 1),
      against,
    }))
    .sort((a, b) => b.mean - a.mean)
    .map((entrant, _index, all) => ({
      rank: all.findIndex(({mean}) => mean < entrant.mean + TIE) + 1,
      ...entrant,
    }));
}

function draw(ranking: ReturnType<typeof rank>, goal: number): Picture {
  const rivals = ranking.length <= WIDEST_GRID ? ranking : [];
  const rows = ranking.map(({rank: place, name, mean, against}) => [
    String(place),
    printable(name),
    percent(mean, 2),
    ...rivals.map((rival) => (rival.name === name ? '-' : points(against[rival.name]!))),
  ]);
  const heading = ['#', 'Strategy', 'Wins', ...rivals.map((rival) => `v ${rival.rank}`)];
  return [
    [bold('Every pair, exactly'), `, first to ${goal}, each starting half the games`],
    ...table([heading, ...rows], 'rl'.padEnd(heading.length, 'r')),
  ];
}

export async function run({operands, flags}: Call): Promise<void> {
  const {goal = DEFAULT_GOAL} = flags;
  const names = [...new Set(operands.map(strategyName))];
  if (names.length < 2) throw new UsageError('A tournament needs two different strategies.');
  for (const name of names) checkGoal(name, goal);
  const {entrants, failed} = await withProgress('Asking bots', names.length, enter(names, goal));
  if (entrants.length < 2) throw new Error('Fewer than two strategies are left to play.');
  const pairs = (entrants.length * (entrants.length - 1)) / 2;
  await withProgress('Matching', pairs * goal, playAll(entrants, goal));
  const ranking = rank(entrants);
  answer(flags, {goal, ranking, failed}, () => draw(ranking, goal));
}
