import {toArray} from '../common/chain.js';
import {gradeOf, perfectFlight, type Grade} from '../games/lander/debrief.js';
import {toNumber} from '../games/lander/decimal.js';
import {fuelUsed, type Flight, type Outcome} from '../games/lander/flight.js';
import {idOf, TURN_DT, type WorldId} from '../games/lander/worlds.js';
import {describeResult} from '../games/pig/commentary.js';
import {loneHuman, other, type PigState} from '../games/pig/state.js';
import {review} from '../games/pig/review.js';
import {SIDES} from '../games/pig/rules.js';
import {isFinished, type Mark, type Recording} from './recording.js';

interface Common {
  id: string;
  started: string;
  finished: boolean;
  marks: readonly Mark[];
  daily: string | null;
  title: string;
  result: string;
}

export interface PigSummary extends Common {
  game: 'pig';
  /** How often each face came up. */
  faces: number[];
  /** How the human did, in a finished game against the computer. */
  duel: {opponent: string; won: boolean; error: number; decisions: number} | null;
}

export interface LanderSummary extends Common {
  game: 'lander';
  /** Null unless it is a built-in world with its own figures and time step. */
  world: WorldId | null;
  live: boolean;
  outcome: Outcome | null;
  grade: Grade | null;
  fuel: number;
}

/** All that lists and records need from a recording. `history --json` prints these. */
export type Summary = PigSummary | LanderSummary;

export function titleOf(recording: Recording): string {
  if (recording.kind === 'lander') {
    const {world, live} = recording.flight.setup;
    return `${world.name}, ${live ? 'real time' : 'turn by turn'}`;
  }
  const {game} = recording;
  const sides = game.setup.players.map(({name, computer}) => computer ?? name);
  const human = loneHuman(game);
  return human === undefined ? `Pig, ${sides.join(' vs. ')}` : `Pig vs. ${sides[other(human)]}`;
}

function facesOf(game: PigState): number[] {
  const faces = Array<number>(SIDES).fill(0);
  for (const {rolls} of [...toArray(game.log), game]) for (const face of rolls) faces[face - 1]!++;
  return faces;
}

function duelOf(game: PigState): PigSummary['duel'] {
  const seat = loneHuman(game);
  if (seat === undefined || game.winner === undefined) return null;
  const {error, decisions} = review(game).players[seat];
  const opponent = game.setup.players[other(seat)].computer!;
  return {opponent, won: game.winner === seat, error, decisions};
}

function landingOf(flight: Flight) {
  const {setup, outcome = null} = flight;
  const grade = outcome && gradeOf(flight);
  const fuel = toNumber(fuelUsed(flight));
  const perfect = outcome === 'landed' && perfectFlight(setup);
  return {
    result: perfect
      ? `${grade}, fuel ${fuel}, par ${toNumber(fuelUsed(perfect))}`
      : (outcome ?? 'unfinished'),
    world: ((setup.live || setup.dt === TURN_DT) && idOf(setup.world)) || null,
    live: setup.live,
    outcome,
    grade,
    fuel,
  };
}

export function summarize(recording: Recording): Summary {
  const {id, started, marks, daily = null} = recording;
  const common = {
    finished: isFinished(recording),
    started,
    marks,
    daily,
    title: titleOf(recording),
  };
  if (recording.kind === 'lander') {
    return {id, game: 'lander', ...common, ...landingOf(recording.flight)};
  }
  const {game} = recording;
  const result = describeResult(game);
  return {id, game: 'pig', ...common, result, faces: facesOf(game), duel: duelOf(game)};
}

export const notesOf = ({daily, marks}: Summary): string =>
  [...(daily ? ['daily'] : []), ...marks].join(', ');
