import {createHash} from 'node:crypto';
import {estimateOf, meanOf, reachOf, type Estimate} from '../../../common/estimate.js';
import {range} from '../../../common/numbers.js';
import {perform} from '../../../plain/output.js';
import {CORES, inParallel} from '../../../players/cores.js';
import {Fault} from '../../../players/fault.js';
import {timeoutOf} from '../../../players/program.js';
import type {Report} from '../../../terminal/progress.js';
import {solving} from '../solver.js';
import {isLive, type Contender, type Live} from './contender.js';
import {BotError} from './copy.js';
import type {Contest} from './question.js';
import {askOf} from './real-game.js';
import {sit, type Meeting, type Pair} from './sitting.js';
import {reachableTable} from './table.js';

const SITTINGS_IN_A_ROUND = 12;
/** Play stops once every live bot's mean is known this well, or when the time is up. */
const WANTED_REACH = 0.005;
const SECONDS = 15;
/** A bot's games in a sitting. One that is asked ahead costs much to start, and little to play. */
const GAMES = {usual: 100, batch: 2000};
/** A bot slower than this plays all the sittings of a round at once, since it may only be waiting. */
const SLOW_PACE = 0.0005;
const SLOW_SITTING_SECONDS = 4;
const QUESTIONS_A_POINT = 0.3;
/** How many times its time limit a bot may need for two games with each rival. */
const LONGEST_SITTING = 10;
/** What is never seen in n games has a chance under 3 / n, 95 times in 100. */
const RULE_OF_THREE = 3;

const secondsAGame = ({pace, bot}: Live): number => pace * QUESTIONS_A_POINT * bot.goal;

/** How many games each pair plays in a sitting, and how many sittings go on at once. */
export function planFor(live: readonly Live[], rivals: number) {
  const slowest = Math.max(...live.filter(({pace}) => pace > SLOW_PACE).map(secondsAGame), 0);
  const most = live.every(({isBatch}) => isBatch) ? GAMES.batch : GAMES.usual;
  const games = Math.min(most, SLOW_SITTING_SECONDS / slowest);
  return {
    games: 2 * Math.max(1, Math.round(games / rivals / 2)),
    width: slowest > 0 ? SITTINGS_IN_A_ROUND : CORES + 1,
  };
}

function tooSlow(live: Live, rivals: number): BotError | undefined {
  if (2 * rivals * secondsAGame(live) <= LONGEST_SITTING * timeoutOf(live.bot)) return undefined;
  const fault = `is too slow to play, at ${live.pace.toFixed(2)} s a decision`;
  const advice = 'Take out any sleep, or raise --timeout.';
  return new BotError(live.bot, new Fault('silence', fault, '', advice));
}

/** Those who play alike share their games, so that luck cannot part them. */
async function standInsFor(field: readonly Contender[], contest: Contest) {
  const firsts = new Map<string, Contender>();
  const standIns = new Map<Contender, Contender>();
  for (const each of field) {
    if (isLive(each) || field.length === 2) continue;
    const ask = askOf(each.strategy);
    const table = await reachableTable(async (some) => Uint8Array.from(some, ask), contest);
    const key = createHash('sha256').update(table).digest('hex');
    if (!firsts.has(key)) firsts.set(key, each);
    standIns.set(each, firsts.get(key)!);
  }
  return (contender: Contender) => standIns.get(contender) ?? contender;
}

/** In the rounds of a round robin, so that most bots have a game at any moment. */
function pairsIn(field: readonly Contender[]): Pair[] {
  const all = field.flatMap((a, at) =>
    field.slice(at + 1).map((b) => ({a, b, round: (at + field.indexOf(b)) % field.length})),
  );
  return all
    .filter(({a, b}) => isLive(a) || isLive(b))
    .sort((x, y) => x.round - y.round)
    .map(({a, b}) => [a, b]);
}

export interface Samples {
  /** Played by each pair. */
  games: number;
  failures: Map<Contender, BotError>;
  /** The mean chance of `a` against these rivals, where one of each pair is live. */
  estimate(a: Contender, rivals: readonly Contender[], when?: 'first' | 'second'): Estimate;
}

/** Plays real games between each live bot and all the others. Each sitting is one measurement. */
export async function sample(
  field: readonly Contender[],
  contest: Contest,
  seed: string,
  report: Report,
): Promise<Samples> {
  await perform(solving(contest.goal, contest.variant));
  const standIn = await standInsFor(field, contest);
  const players = [...new Set(field.map(standIn))];
  const failures = new Map<Contender, BotError>();
  for (const each of field.filter(isLive)) {
    const failure = tooSlow(each, players.length - 1);
    if (failure) failures.set(each, failure);
  }
  const isIn = (each: Contender) => !failures.has(each);
  const pairs = pairsIn(players.filter(isIn));
  const {games, width} = planFor(field.filter(isLive).filter(isIn), players.length - 1);
  const sittings: Array<Array<Meeting | undefined>> = [];

  function measurements(a: Contender, b: Contender, when?: 'first' | 'second'): number[] {
    const at = pairs.findIndex((pair) => pair.includes(standIn(a)) && pair.includes(standIn(b)));
    return sittings.map((meetings) => {
      const {first, second} = meetings[at]!;
      const own =
        pairs[at]![0] === standIn(a) ? {first, second} : {first: 1 - second, second: 1 - first};
      return when ? own[when] : (own.first + own.second) / 2;
    });
  }

  const estimate: Samples['estimate'] = (a, rivals, when) => {
    const byRival = rivals.map((rival) => measurements(a, rival, when));
    const values = sittings.map((_, at) => meanOf(byRival.map((each) => each[at]!)));
    const played = sittings.length * games * new Set(rivals.map(standIn)).size;
    return estimateOf(values, RULE_OF_THREE / (when ? played / 2 : played));
  };

  function widestReach(): number {
    const left = field.filter(isIn);
    const reachFor = (bot: Live) => reachOf(estimate(bot, left.toSpliced(left.indexOf(bot), 1)));
    return left.length < 2 ? 0 : Math.max(0, ...left.filter(isLive).map(reachFor));
  }

  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  const inARound = SITTINGS_IN_A_ROUND * games * pairs.length;
  let played = 0;
  const onGame = () => report(Math.min(++played / inARound, seconds() / SECONDS));
  for (let rounds = 1; ; rounds++) {
    const seeds = range(SITTINGS_IN_A_ROUND).map((at) => `${seed} ${sittings.length + at}`);
    const sitOnce = (own: string) => sit(pairs, {contest, games, seed: own, failures, onGame});
    sittings.push(...(await inParallel(seeds, sitOnce, width)));
    const hasTime = (seconds() / rounds) * (rounds + 1) < SECONDS;
    if (!hasTime || widestReach() <= WANTED_REACH) break;
  }
  return {games: sittings.length * games, failures, estimate};
}

/** The plain count of the first one's wins in so many real games. */
export async function winsIn(
  total: number,
  pair: Pair,
  contest: Contest,
  seed: string,
  report: Report,
) {
  const {games, width} = planFor(pair.filter(isLive), 1);
  const failures = new Map<Contender, BotError>();
  let [wins, taken, played] = [0, 0, 0];
  const onGame = () => report(++played / total);
  async function lane(): Promise<void> {
    while (taken < total && failures.size === 0) {
      const sitting = {contest, games: Math.min(games, total - taken), failures, onGame};
      taken += sitting.games;
      const [meeting] = await sit([pair], {...sitting, seed: `${seed} games ${taken}`});
      wins += meeting?.wins ?? 0;
    }
  }
  await Promise.all(range(width).map(lane));
  for (const failure of failures.values()) throw failure;
  return wins;
}
