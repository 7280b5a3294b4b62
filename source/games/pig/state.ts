import {append, toArray, type Chain} from '../../common/chain.js';
import {sum} from '../../common/numbers.js';
import type {Mover, Rules} from '../../engine/turns.js';
import {isFace, PIG, reachesGoal, turnAfter, type Choice, type Position} from './rules.js';

export interface Player {
  name: string;
  /** The strategy's name. A human has none. */
  computer?: string;
}

/** Where a game's rolls come from. It has no state, so a resumed game goes on where it was. */
export interface Dice {
  seed: string;
  /** Faces that come before the seed's own. */
  script?: readonly number[];
  /** Gives each turn its own rolls, so that one player's choices never shift the other's luck. */
  perTurn?: boolean;
}

export interface PigSetup {
  goal: number;
  players: readonly Player[];
  /** The seat that starts. */
  first: number;
  dice: Dice;
}

/** The faces that came up together. */
export type Roll = readonly number[];

/** A seat makes a choice, and chance makes a roll. */
export type PigAction = Choice | Roll;

export interface Turn {
  seat: number;
  rolls: readonly Roll[];
  held: boolean;
}

export interface PigState {
  setup: PigSetup;
  scores: readonly number[];
  seat: number;
  /** Whether chance is to move: as a turn opens, and after a choice to roll. */
  isRolling: boolean;
  rolls: readonly Roll[];
  turn: number;
  log: Chain<Turn>;
  turnCount: number;
  rollCount: number;
  holdCount: number;
  winner: number | undefined;
}

export const newGame = (setup: PigSetup): PigState => ({
  setup,
  scores: setup.players.map(() => 0),
  seat: setup.first,
  isRolling: true,
  rolls: [],
  turn: 0,
  log: undefined,
  turnCount: 0,
  rollCount: 0,
  holdCount: 0,
  winner: undefined,
});

export const seatsOf = ({setup}: PigState): number[] => [...setup.players.keys()];

export const nextSeat = ({players}: PigSetup, seat: number): number => (seat + 1) % players.length;

/** The best score but this seat's own. */
export const rivalScore = ({scores}: PigState, seat: number): number =>
  Math.max(...scores.filter((_, each) => each !== seat));

export const isOver = (state: PigState): boolean => state.winner !== undefined;

export const hasChoice = (state: PigState): boolean => !state.isRolling;

export const playerOf = (state: PigState, seat = state.seat): Player => state.setup.players[seat]!;

export const isHuman = (state: PigState, seat = state.seat): boolean =>
  playerOf(state, seat).computer === undefined;

/** The one human's seat, in a game against the computer. */
export function loneHuman(state: PigState): number | undefined {
  const humans = seatsOf(state).filter((seat) => isHuman(state, seat));
  return humans.length === 1 ? humans[0] : undefined;
}

export const positionOf = (state: PigState): Position => ({
  score: state.scores[state.seat]!,
  opponent: rivalScore(state, state.seat),
  turn: state.turn,
  goal: state.setup.goal,
});

export function toMove(state: PigState): Mover {
  if (isOver(state)) return 'nobody';
  return state.isRolling ? 'chance' : state.seat;
}

export const isLegal = (state: PigState, action: PigAction): boolean =>
  typeof action === 'string'
    ? toMove(state) === state.seat
    : toMove(state) === 'chance' && action.length === 1 && action.every(isFace);

/** Pig's reducer. An action that is not legal changes nothing. */
export function apply(state: PigState, action: PigAction): PigState {
  if (!isLegal(state, action)) return state;
  if (action === 'hold') return endTurn(state);
  if (action === 'roll') return {...state, isRolling: true};
  const rolled = {
    ...state,
    isRolling: false,
    rolls: [...state.rolls, action],
    turn: action.reduce(turnAfter, state.turn),
    rollCount: state.rollCount + 1,
  };
  return action.includes(PIG) ? endTurn(rolled) : rolled;
}

export const RULES: Rules<PigState, PigAction> = {toMove, apply};

function endTurn(state: PigState): PigState {
  const {setup, seat, rolls, turn, scores} = state;
  return {
    ...state,
    scores: scores.with(seat, scores[seat]! + turn),
    seat: nextSeat(setup, seat),
    isRolling: true,
    rolls: [],
    turn: 0,
    log: append(state.log, {seat, rolls, held: turn > 0}),
    turnCount: state.turnCount + 1,
    holdCount: state.holdCount + Number(turn > 0),
    winner: reachesGoal(scores[seat]!, turn, setup.goal) ? seat : undefined,
  };
}

/** What a finished turn banked, or what its last roll lost. */
export const stakeOf = ({rolls}: Turn): number => sum(rolls.flat().filter((face) => face !== PIG));

export const turnsOf = (state: PigState): Turn[] => [
  ...toArray(state.log),
  {seat: state.seat, rolls: state.rolls, held: false},
];

export function actionsOf(state: PigState): PigAction[] {
  const actions: PigAction[] = [];
  for (const {rolls, held} of turnsOf(state)) {
    for (const [index, roll] of rolls.entries()) {
      if (index > 0) actions.push('roll');
      actions.push(roll);
    }
    if (held) actions.push('hold');
  }
  return actions;
}

/** The game as it began, and then after each roll and each hold. */
export function historyOf(state: PigState): PigState[] {
  let current = newGame(state.setup);
  const history = [current];
  for (const action of actionsOf(state)) {
    current = apply(current, action);
    if (action !== 'roll') history.push(current);
  }
  return history;
}
