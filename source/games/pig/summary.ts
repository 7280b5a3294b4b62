import type {Task} from '../../common/task.js';
import {describeResult} from './commentary.js';
import {review} from './review.js';
import {SIDES} from './rules.js';
import {solving} from './solver.js';
import {loneHuman, nextSeat, playerOf, turnsOf, type PigState} from './state.js';

/** How the human did, in a finished game against the computer. */
export interface Duel {
  opponent: string;
  won: boolean;
  error: number;
  decisions: number;
}

export interface PigDetails {
  result: string;
  /** How often each face came up. */
  faces: number[];
  duel: Duel | null;
}

const opponentOf = (state: PigState, human: number): string =>
  playerOf(state, nextSeat(state.setup, human)).computer!;

export function titleOf(state: PigState): string {
  const sides = state.setup.players.map(({name, computer}) => computer ?? name);
  const human = loneHuman(state);
  return human === undefined
    ? `Pig, ${sides.join(' vs. ')}`
    : `Pig vs. ${opponentOf(state, human)}`;
}

function facesOf(state: PigState): number[] {
  const faces = Array<number>(SIDES).fill(0);
  for (const {rolls} of turnsOf(state)) {
    for (const roll of rolls) for (const face of roll) faces[face - 1]!++;
  }
  return faces;
}

function* duelOf(state: PigState): Task<Duel | null> {
  const seat = loneHuman(state);
  if (seat === undefined || state.winner === undefined) return null;
  yield* solving(state.setup.goal);
  const {error, decisions} = review(state).players[seat]!;
  return {opponent: opponentOf(state, seat), won: state.winner === seat, error, decisions};
}

export function* summarize(state: PigState): Task<PigDetails> {
  return {result: describeResult(state), faces: facesOf(state), duel: yield* duelOf(state)};
}
