import {reachesGoal} from './rules.js';
import type {Strategy} from './strategies.js';
import {progressChance, TurnSpread} from './turn-spread.js';

export interface Match {
  /** A's chance when A starts. */
  first: number;
  /** A's chance when B starts. */
  second: number;
  mean: number;
  /** The length of an average game. */
  meanRolls: number;
}

/** One side's win chance and the rolls still to come, at the start of each of its turns. */
const newSide = (strategy: Strategy, goal: number) => ({
  spread: new TurnSpread(strategy, goal),
  wins: new Float64Array(goal * goal),
  rolls: new Float64Array(goal * goal),
});

type Side = ReturnType<typeof newSide>;

/** What a turn is worth on the occasions when it banks something. */
function whenBanking(mover: Side, waiter: Side, score: number, opponent: number) {
  const {held, length, goal, meanRolls} = mover.spread.from(score, opponent);
  let wins = 0;
  let rolls = meanRolls;
  for (let turn = 1; turn < length; turn++) {
    const chance = held[turn]!;
    if (reachesGoal(score, turn, goal)) {
      wins += chance;
    } else {
      const next = opponent * goal + score + turn;
      wins += chance * (1 - waiter.wins[next]!);
      rolls += chance * waiter.rolls[next]!;
    }
  }
  return {wins, rolls};
}

/** A pig hands over the same scores, so each pair of scores is two linear equations. */
function solvePair(a: Side, b: Side, scoreA: number, scoreB: number): void {
  const turnA = whenBanking(a, b, scoreA, scoreB);
  const turnB = whenBanking(b, a, scoreB, scoreA);
  const bustA = 1 - a.spread.banks;
  const bustB = 1 - b.spread.banks;
  const progress = progressChance(a.spread, b.spread);
  const atA = scoreA * a.spread.goal + scoreB;
  const atB = scoreB * a.spread.goal + scoreA;
  a.wins[atA] = (turnA.wins + bustA * (b.spread.banks - turnB.wins)) / progress;
  b.wins[atB] = turnB.wins + bustB * (1 - a.wins[atA]);
  a.rolls[atA] = (turnA.rolls + bustA * turnB.rolls) / progress;
  b.rolls[atB] = turnB.rolls + bustB * a.rolls[atA];
}

/** An exact match, which pauses after each of its `goal` rows so that it can be watched or stopped. */
export function* matchByRows(
  strategyA: Strategy,
  strategyB: Strategy,
  goal: number,
): Generator<void, Match> {
  const a = newSide(strategyA, goal);
  const b = newSide(strategyB, goal);
  for (let scoreA = goal - 1; scoreA >= 0; scoreA--) {
    for (let scoreB = goal - 1; scoreB >= 0; scoreB--) solvePair(a, b, scoreA, scoreB);
    yield;
  }
  const first = a.wins[0]!;
  const second = 1 - b.wins[0]!;
  return {first, second, mean: (first + second) / 2, meanRolls: (a.rolls[0]! + b.rolls[0]!) / 2};
}

export function match(a: Strategy, b: Strategy, goal: number): Match {
  const rows = matchByRows(a, b, goal);
  for (;;) {
    const {done, value} = rows.next();
    if (done) return value;
  }
}
