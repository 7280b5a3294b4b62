import {newFlight, setupFor} from '../games/lander/flight.js';
import {WORLDS, type World} from '../games/lander/worlds.js';
import {newGame} from '../games/pig/state.js';
import {playersFor, type Mode} from '../games/pig/modes.js';
import {recordFlight, recordPig, type Identity} from '../engine/recording.js';
import type {Settings} from '../engine/settings.js';

/** What the command line adds to the settings, for one run. */
export interface Presets {
  computers?: readonly string[];
  seed?: string;
  script?: readonly number[];
  physics?: Partial<World>;
  dt?: number;
  autopilot?: boolean;
}

export const worldFor = (settings: Settings, presets: Presets): World => ({
  ...WORLDS[settings.world],
  ...presets.physics,
});

export function startPig(identity: Identity, mode: Mode, settings: Settings, presets: Presets) {
  const players = playersFor(mode, settings.names, presets.computers ?? [settings.opponent]);
  return recordPig(identity, newGame({goal: settings.goal, players, first: 0}), presets);
}

export const startFlight = (
  identity: Identity,
  live: boolean,
  settings: Settings,
  presets: Presets,
) => recordFlight(identity, newFlight(setupFor(worldFor(settings, presets), live, presets.dt)));
