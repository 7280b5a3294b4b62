import {
  actionsOf,
  bySeat,
  hasChoice,
  newGame,
  play,
  positionOf,
  type Action,
  type PigState,
  type Pair,
  type Seat,
} from './state.js';
import type {Choice} from './rules.js';
import {bestChance, costOf, oddsAt} from './solver.js';

export type Severity = 'doubtful' | 'bad' | 'blunder';

export interface Move {
  before: PigState;
  action: Action;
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
  game: PigState;
  /** Player 1's chance before the first roll. */
  start: number;
  moves: Move[];
  players: Pair<Performance>;
}

export const choiceOf = (action: Action): Choice => (action === 'hold' ? 'hold' : 'roll');

function chanceFor(seat: Seat, game: PigState): number {
  if (game.winner !== undefined) return Number(game.winner === seat);
  const chance = bestChance(oddsAt(positionOf(game)));
  return game.seat === seat ? chance : 1 - chance;
}

export function judge(before: PigState, action: Action, after = play(before, action)): Move {
  const odds = oddsAt(positionOf(before));
  const outcome = chanceFor(before.seat, after);
  return {
    before,
    action,
    error: costOf(odds, choiceOf(action)),
    luck: action === 'hold' ? 0 : outcome - odds.roll,
    chance: before.seat === 0 ? outcome : 1 - outcome,
  };
}

export function review(game: PigState): Review {
  let before = newGame(game.setup);
  const start = chanceFor(0, before);
  const players = bySeat(() => ({luck: 0, error: 0, decisions: 0}));
  const moves = actionsOf(game).map((action) => {
    const after = play(before, action);
    const move = judge(before, action, after);
    const player = players[before.seat];
    player.luck += move.luck;
    player.error += move.error;
    player.decisions += Number(hasChoice(before));
    before = after;
    return move;
  });
  return {game, start, moves, players};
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
