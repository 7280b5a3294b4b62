import type {Choice} from './rules.js';
import {bestChance, costOf, oddsAt} from './solver.js';
import {hasChoice, historyOf, positionOf, type PigState, type Roll} from './state.js';

export type Severity = 'doubtful' | 'bad' | 'blunder';

export interface Move {
  before: PigState;
  choice: Choice;
  roll: Roll | undefined;
  /** The win chance that the choice gave away. */
  error: number;
  /** The win chance that the die gave or took. */
  luck: number;
  /** Player 1's chance after the move. */
  chance: number;
}

export interface Performance {
  luck: number;
  error: number;
  decisions: number;
}

export interface Review {
  state: PigState;
  /** Player 1's chance before the first roll. */
  start: number;
  moves: Move[];
  players: Performance[];
}

function chanceFor(seat: number, state: PigState): number {
  if (state.winner !== undefined) return Number(state.winner === seat);
  const chance = bestChance(oddsAt(positionOf(state)));
  return state.seat === seat ? chance : 1 - chance;
}

/** The roll or hold that led from one position to the next. */
export function judge(before: PigState, after: PigState): Move {
  const odds = oddsAt(positionOf(before));
  const outcome = chanceFor(before.seat, after);
  const choice = after.rollCount > before.rollCount ? 'roll' : 'hold';
  return {
    before,
    choice,
    roll: choice === 'roll' ? (after.rolls.at(-1) ?? after.log?.last.rolls.at(-1)) : undefined,
    error: costOf(odds, choice),
    luck: choice === 'hold' ? 0 : outcome - odds.roll,
    chance: before.seat === 0 ? outcome : 1 - outcome,
  };
}

export function review(state: PigState): Review {
  const history = historyOf(state);
  const players = state.scores.map(() => ({luck: 0, error: 0, decisions: 0}));
  const moves = history.slice(1).map((after, index) => judge(history[index]!, after));
  for (const {before, luck, error} of moves) {
    const player = players[before.seat]!;
    player.luck += luck;
    player.error += error;
    player.decisions += Number(hasChoice(before));
  }
  return {state, start: chanceFor(0, history[0]!), moves, players};
}

export function severityOf(error: number): Severity | undefined {
  if (error >= 0.06) return 'blunder';
  if (error >= 0.03) return 'bad';
  return error >= 0.015 ? 'doubtful' : undefined;
}

export const isMistake = ({error}: Move): boolean => severityOf(error) !== undefined;

export const errorRate = ({error, decisions}: Omit<Performance, 'luck'>): number =>
  decisions === 0 ? 0 : error / decisions;

/** Each band, with the error per decision that it stays under. Luck has no say. */
const SKILLS = [
  ['flawless', 1e-12],
  ['master', 0.0005],
  ['expert', 0.0012],
  ['solid', 0.003],
  ['casual', 0.007],
  ['beginner', Infinity],
] as const;

export const skillOf = (performance: Omit<Performance, 'luck'>): string =>
  performance.decisions === 0
    ? 'untested'
    : SKILLS.find(([, limit]) => errorRate(performance) < limit)![0];
