import {newFlight, rewind, type Flight} from '../games/lander/flight.js';
import type {Dice} from '../games/pig/dice.js';
import {
  actionsOf,
  bySeat,
  gameAfter,
  isOver,
  newGame,
  other,
  type PigState,
} from '../games/pig/state.js';
import {computerFor} from '../games/pig/modes.js';

/** The reasons why a game sets no records. */
export const MARKS = ['coached', 'autopilot', 'retried', 'seeded', 'scripted'] as const;
export type Mark = (typeof MARKS)[number];

/** What a new game needs from the world outside. */
export interface Identity {
  id: string;
  started: string;
  entropy: string;
}

interface Label {
  id: string;
  started: string;
  marks: readonly Mark[];
  /** The date of the challenge that this game answers. */
  daily?: string;
}

export interface PigRecording extends Label {
  kind: 'pig';
  game: PigState;
  dice: Dice;
}

export interface LanderRecording extends Label {
  kind: 'lander';
  flight: Flight;
}

/** A game that has been checked and played up to its last action. */
export type Recording = PigRecording | LanderRecording;

export function recordPig(
  {id, started, entropy}: Identity,
  game: PigState,
  {seed, script = []}: Partial<Dice> = {},
): PigRecording {
  const marks: Mark[] = [];
  if (seed !== undefined) marks.push('seeded');
  if (script.length > 0) marks.push('scripted');
  return {kind: 'pig', id, started, marks, game, dice: {seed: seed ?? entropy, script}};
}

export const recordFlight = ({id, started}: Identity, flight: Flight): LanderRecording => ({
  kind: 'lander',
  id,
  started,
  marks: [],
  flight,
});

export const marked = <R extends Recording>(recording: R, mark: Mark): R =>
  recording.marks.includes(mark) ? recording : {...recording, marks: [...recording.marks, mark]};

export const isFinished = (recording: Recording): boolean =>
  recording.kind === 'pig' ? isOver(recording.game) : recording.flight.outcome !== undefined;

export const isLive = (recording: Recording): boolean =>
  recording.kind === 'lander' && recording.flight.setup.live;

export const isBegun = (recording: Recording): boolean =>
  (recording.kind === 'pig' ? recording.game.rollCount : recording.flight.steps) > 0;

/** In rolls and holds, or in steps. */
export const lengthOf = (recording: Recording): number =>
  recording.kind === 'pig' ? actionsOf(recording.game).length : recording.flight.steps;

export const cutTo = (recording: Recording, length: number): Recording =>
  recording.kind === 'pig'
    ? {
        ...recording,
        game: gameAfter(recording.game.setup, actionsOf(recording.game).slice(0, length)),
      }
    : {...recording, flight: rewind(recording.flight, length)};

/** A new game that goes on from where this one stands, with fresh dice. */
export const branch = (identity: Identity, from: Recording): Recording =>
  marked(
    from.kind === 'pig' ? recordPig(identity, from.game) : recordFlight(identity, from.flight),
    'retried',
  );

/** The same setup again. In Pig the other player starts, and a seed or script runs on. */
export function again(identity: Identity, last: Recording): Recording {
  if (last.kind === 'lander') return recordFlight(identity, newFlight(last.flight.setup));
  const {game, dice, marks} = last;
  return recordPig(identity, newGame({...game.setup, first: other(game.setup.first)}), {
    seed: marks.includes('seeded') ? `${dice.seed}+` : undefined,
    script: dice.script?.slice(game.rollCount),
  });
}

/** Puts other strategies in the computers' seats, by the rule of `--computer`. */
export function withComputers(recording: PigRecording, names: readonly string[]): PigRecording {
  const {game} = recording;
  const players = bySeat((seat) => {
    const player = game.setup.players[seat];
    return player.computer ? {...player, computer: computerFor(seat, names)} : player;
  });
  const isSame = players.every(
    (each, seat) => each.computer === game.setup.players[seat]?.computer,
  );
  if (isSame) return recording;
  return marked({...recording, game: {...game, setup: {...game.setup, players}}}, 'retried');
}
