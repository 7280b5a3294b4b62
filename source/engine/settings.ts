import type {WorldId} from '../games/lander/worlds.js';
import type {Pair} from '../games/pig/state.js';
import {DEFAULT_NAMES} from '../games/pig/modes.js';
import {DEFAULT_GOAL} from '../games/pig/rules.js';
import {DEFAULT_STRATEGY} from '../games/pig/strategies.js';

export const PACES = ['slowest', 'slow', 'normal', 'fast', 'fastest'] as const;
export type Pace = (typeof PACES)[number];

export const SKINS = ['apollo', 'mono'] as const;
export type Skin = (typeof SKINS)[number];

export interface Settings {
  names: Pair<string>;
  opponent: string;
  goal: number;
  pace: Pace;
  coach: boolean;
  world: WorldId;
  skin: Skin;
  reducedMotion: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  names: DEFAULT_NAMES,
  opponent: DEFAULT_STRATEGY,
  goal: DEFAULT_GOAL,
  pace: 'normal',
  coach: false,
  world: 'classic',
  skin: 'apollo',
  reducedMotion: false,
};
