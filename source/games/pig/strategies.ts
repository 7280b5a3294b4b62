import {positionOf, type PigState} from './state.js';
import {HOLD, indexOf, positionCount, ROLL} from './positions.js';
import {DEFAULT_GOAL, LEAST_TURN, reachesGoal} from './rules.js';
import {solve} from './solver.js';

/** Whether to roll, for one goal. It is asked only while the turn is short of that goal. */
export type Strategy = (score: number, opponent: number, turn: number) => boolean;

export const DEFAULT_STRATEGY = 'hold-20';

/** The opponents on offer in the app, weakest first. */
export const OPPONENTS = [
  {name: 'hold-10', level: 'Easy', about: 'Timid: banks every 10 points'},
  {name: 'hold-20', level: 'Medium', about: 'The textbook rule: holds at 20'},
  {name: 'keep-pace', level: 'Hard', about: 'Bolder when behind, races at the end'},
  {name: 'optimal', level: 'Perfect', about: 'Never makes a mistake'},
] as const;

const holdAt =
  (limit: number): Strategy =>
  (_score, _opponent, turn) =>
    turn < limit;

const keepPace =
  (goal: number): Strategy =>
  (score, opponent, turn) =>
    Math.max(score, opponent) >= goal - 29 || turn < 21 + Math.round((opponent - score) / 8);

/** Remembers each choice as it comes up, since working one out takes a sweep over the turn. */
function optimal(goal: number): Strategy {
  let table: Uint8Array | undefined;
  return (score, opponent, turn) => {
    table ??= new Uint8Array(positionCount(goal));
    const index = indexOf(score, opponent, turn, goal);
    table[index] ||= solve(goal).odds(score, opponent, turn).best === 'roll' ? ROLL : HOLD;
    return table[index] === ROLL;
  };
}

export const fromTable =
  (table: Uint8Array, goal: number): Strategy =>
  (score, opponent, turn) =>
    table[indexOf(score, opponent, turn, goal)] === ROLL;

/** The strategy of this name, if it is one of ours. This never runs anyone's code. */
export function builtIn(name: string, goal: number): Strategy | undefined {
  if (name === 'optimal') return optimal(goal);
  if (name === 'keep-pace') return keepPace(goal);
  const limit = holdLimitOf(name);
  return limit === undefined ? undefined : holdAt(limit);
}

export const holdLimitOf = (name: string): number | undefined =>
  /^hold-\d+$/.test(name) ? Number(name.slice('hold-'.length)) : undefined;

export const isBuiltIn = (name: string): boolean => builtIn(name, DEFAULT_GOAL) !== undefined;

/** Every computer holds on reaching the goal. */
export const rollsOn = (
  strategy: Strategy,
  score: number,
  opponent: number,
  turn: number,
  goal: number,
): boolean => !reachesGoal(score, turn, goal) && strategy(score, opponent, turn);

export function wantsRoll(strategy: Strategy, game: PigState): boolean {
  const {score, opponent, turn, goal} = positionOf(game);
  return rollsOn(strategy, score, opponent, turn, goal);
}

/** The turn score at which a strategy first holds. */
export function firstHold(strategy: Strategy, score: number, opponent: number, goal: number) {
  let turn = LEAST_TURN;
  while (rollsOn(strategy, score, opponent, turn, goal)) turn++;
  return turn;
}
