import {newFlight, setupFor} from '../lander/flight.js';
import {WORLDS, type World} from '../lander/worlds.js';
import {newGame} from '../pig/game.js';
import {playersFor, type Mode} from '../pig/modes.js';
import {recordFlight, recordPig, type Origin} from './recording.js';
import type {Settings} from './settings.js';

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

export function startPig(origin: Origin, mode: Mode, settings: Settings, presets: Presets) {
  const players = playersFor(mode, settings.names, presets.computers ?? [settings.opponent]);
  return recordPig(origin, newGame({goal: settings.goal, players, first: 0}), presets);
}

export const startFlight = (origin: Origin, live: boolean, settings: Settings, presets: Presets) =>
  recordFlight(origin, newFlight(setupFor(worldFor(settings, presets), live, presets.dt)));
