import {append, toArray, type Chain} from '../../common/chain.js';
import {sum} from '../../common/numbers.js';
import {isFace, PIG, reachesGoal, turnAfter, type Position} from './rules.js';

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export type Pair<T> = readonly [T, T];

export interface Player {
  name: string;
  /** The strategy's name. A human has none. */
  computer?: string;
}

export interface PigSetup {
  goal: number;
  players: Pair<Player>;
  first: Seat;
}

/** A roll, as the face that came up, or a hold. */
export type Action = number | 'hold';

export interface Turn {
  seat: Seat;
  rolls: readonly number[];
  held: boolean;
}

export interface PigState {
  setup: PigSetup;
  scores: Pair<number>;
  seat: Seat;
  rolls: readonly number[];
  turn: number;
  log: Chain<Turn>;
  turnCount: number;
  rollCount: number;
  winner: Seat | undefined;
}

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const bySeat = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)];

export const newGame = (setup: PigSetup): PigState => ({
  setup,
  scores: [0, 0],
  seat: setup.first,
  rolls: [],
  turn: 0,
  log: undefined,
  turnCount: 0,
  rollCount: 0,
  winner: undefined,
});

export const isOver = (game: PigState): boolean => game.winner !== undefined;

/** A turn opens with a roll that nobody chooses. */
export const hasChoice = (game: PigState): boolean => game.turn > 0;

export const isHuman = (game: PigState, seat: Seat = game.seat): boolean =>
  game.setup.players[seat].computer === undefined;

/** The one human's seat, in a game against the computer. */
export function loneHuman(game: PigState): Seat | undefined {
  const humans = SEATS.filter((seat) => isHuman(game, seat));
  return humans.length === 1 ? humans[0] : undefined;
}

export const isLegal = (game: PigState, action: Action): boolean =>
  !isOver(game) && (action === 'hold' ? hasChoice(game) : isFace(action));

export const positionOf = ({scores, seat, turn, setup}: PigState): Position => ({
  score: scores[seat],
  opponent: scores[other(seat)],
  turn,
  goal: setup.goal,
});

/** Pig's reducer. An action that is not legal changes nothing. */
export function play(game: PigState, action: Action): PigState {
  if (!isLegal(game, action)) return game;
  if (action === 'hold') return endTurn(game);
  // Spelled out, since a spread takes several times as long and every saved game is folded.
  const rolled: PigState = {
    setup: game.setup,
    scores: game.scores,
    seat: game.seat,
    rolls: [...game.rolls, action],
    turn: turnAfter(game.turn, action),
    log: game.log,
    turnCount: game.turnCount,
    rollCount: game.rollCount + 1,
    winner: undefined,
  };
  return action === PIG ? endTurn(rolled) : rolled;
}

function endTurn(game: PigState): PigState {
  const {seat, rolls, turn, scores} = game;
  return {
    setup: game.setup,
    scores: bySeat((each) => scores[each] + (each === seat ? turn : 0)),
    seat: other(seat),
    rolls: [],
    turn: 0,
    log: append(game.log, {seat, rolls, held: turn > 0}),
    turnCount: game.turnCount + 1,
    rollCount: game.rollCount,
    winner: reachesGoal(scores[seat], turn, game.setup.goal) ? seat : undefined,
  };
}

/** What a finished turn banked, or what its last roll lost. */
export const stakeOf = ({rolls}: Turn): number => sum(rolls.filter((face) => face !== PIG));

export function actionsOf(game: PigState): Action[] {
  const actions: Action[] = [];
  for (const {rolls, held} of toArray(game.log)) {
    actions.push(...rolls);
    if (held) actions.push('hold');
  }
  return [...actions, ...game.rolls];
}

export const gameAfter = (setup: PigSetup, actions: readonly Action[]): PigState =>
  actions.reduce(play, newGame(setup));
