import {
  marked,
  newRecording,
  type Identity,
  type Mark,
  type Recording,
} from '../../engine/recording.js';
import type {Settings} from '../../engine/settings.js';
import {pig} from './game.js';
import {computerFor, playersFor, type Mode} from './modes.js';
import {newGame, nextSeat, type Dice, type PigSetup, type PigState} from './state.js';

export type PigRecording = Recording<PigState>;

function start(
  identity: Identity,
  setup: Omit<PigSetup, 'dice'>,
  {seed, script = []}: Partial<Dice>,
): PigRecording {
  const marks: Mark[] = [];
  if (seed !== undefined) marks.push('seeded');
  if (script.length > 0) marks.push('scripted');
  const dice = {seed: seed ?? identity.entropy, script};
  return newRecording(identity, pig, newGame({...setup, dice}), marks);
}

export function startMode(identity: Identity, mode: Mode, settings: Settings): PigRecording {
  const {goal, names, opponent, computers = [opponent]} = settings;
  return start(identity, {goal, players: playersFor(mode, names, computers), first: 0}, settings);
}

/** The same setup again. The next player starts, and a seed or script runs on. */
export function rematch(identity: Identity, {state, marks}: PigRecording): PigRecording {
  const {setup, rollCount} = state;
  return start(
    identity,
    {...setup, first: nextSeat(setup, setup.first)},
    {
      seed: marks.includes('seeded') ? `${setup.dice.seed}+` : undefined,
      script: setup.dice.script?.slice(rollCount),
    },
  );
}

/** Puts other strategies in the computers' seats, by the rule of `--computer`. */
export function withComputers(state: PigState, names: readonly string[] = []): PigState {
  const players = state.setup.players.map((player, seat) => {
    const computer = player.computer && (computerFor(seat, names) ?? player.computer);
    return computer === player.computer ? player : {...player, computer};
  });
  const isSame = players.every((player, seat) => player === state.setup.players[seat]);
  return isSame ? state : {...state, setup: {...state.setup, players}};
}

/** The same for a game under way, which then sets no records. */
export function substitute(recording: PigRecording, names?: readonly string[]): PigRecording {
  const state = withComputers(recording.state, names);
  return state === recording.state ? recording : marked({...recording, state}, 'retried');
}
