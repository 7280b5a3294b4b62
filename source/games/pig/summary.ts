import type {Task} from '../../common/task.js';
import {describeResult} from './commentary.js';
import {choicesOf, isEstimate, solvingFor} from './review.js';
import {SIDES, type Decision, type Position} from './rules.js';
import {
  loneHuman,
  nextSeat,
  playerOf,
  positionOf,
  rulesPart,
  turnsOf,
  variantOf,
  type PigState,
} from './state.js';
import type {VariantName} from './variants.js';

export interface Mistake extends Position {
  choice: Decision;
}

const COSTLY = 0.01;
const MOST_MISTAKES = 5;

/** How the human did, in a finished game against the computer. */
export interface Duel {
  /** Left out for classic Pig. */
  rules?: VariantName;
  /** Left out for two. With more, the opponent is the next to play, and the error an estimate. */
  seats?: number;
  opponent: string;
  won: boolean;
  error: number;
  decisions: number;
  /** The costliest, for the trainer. Left out where there are none, or they are estimates. */
  mistakes?: Mistake[];
}

export interface PigDetails {
  result: string;
  /** How often each face of a die came up. */
  faces: number[];
  duel: Duel | null;
}

const opponentOf = (state: PigState, human: number): string =>
  playerOf(state, nextSeat(state.setup, human)).computer!;

export function titleOf(state: PigState): string {
  const {title} = variantOf(state.setup);
  const sides = state.setup.players.map(({name, computer}) => computer ?? name);
  const human = loneHuman(state);
  if (sides.length > 2) return `${title}, ${sides.length} seats`;
  return human === undefined
    ? `${title}, ${sides.join(' vs. ')}`
    : `${title} vs. ${opponentOf(state, human)}`;
}

/** Whether it was classic Pig, for two. */
export const isClassic = ({rules, seats}: Duel): boolean => !rules && !seats;

function facesOf(state: PigState): number[] {
  const faces = Array<number>(SIDES).fill(0);
  if (variantOf(state.setup).sides !== SIDES) return faces;
  for (const {rolls} of turnsOf(state)) {
    for (const roll of rolls) for (const face of roll) faces[face - 1]!++;
  }
  return faces;
}

function* duelOf(state: PigState): Task<Duel | null> {
  const seat = loneHuman(state);
  if (seat === undefined || state.winner === undefined) return null;
  yield* solvingFor(state.setup);
  const {error, decisions, slips} = choicesOf(state, seat);
  const mistakes = slips
    .filter((slip) => slip.error >= COSTLY && !isEstimate(state))
    .sort((a, b) => b.error - a.error)
    .slice(0, MOST_MISTAKES)
    .map(({before, choice}) => ({...positionOf(before), choice}));
  const table = {
    ...rulesPart(state.setup.rules),
    ...(isEstimate(state) && {seats: state.scores.length}),
  };
  return {
    ...table,
    opponent: opponentOf(state, seat),
    won: state.winner === seat,
    error,
    decisions,
    ...(mistakes.length > 0 && {mistakes}),
  };
}

export function* summarize(state: PigState): Task<PigDetails> {
  return {result: describeResult(state), faces: facesOf(state), duel: yield* duelOf(state)};
}
