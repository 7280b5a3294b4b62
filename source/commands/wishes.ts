import {UsageError} from '../common/errors.js';
import {capital} from '../common/text.js';
import {altitudeProblem, WORLD_FIGURES} from '../games/lander/worlds.js';
import {worldFor, type Presets} from '../records/presets.js';
import {DEFAULT_SETTINGS, type Settings} from '../engine/settings.js';
import type {Flags} from './flags.js';

/** Lays the flags over the remembered settings, and checks that they agree with each other. */
export function wishesOf(flags: Flags, saved: Partial<Settings> = {}) {
  const base = {...DEFAULT_SETTINGS, ...saved};
  const {names = base.names, goal = base.goal, world = base.world, skin = base.skin} = flags;
  const settings: Settings = {...base, names, goal, world, skin};
  const figures = WORLD_FIGURES.filter((figure) => flags[figure] !== undefined);
  const presets: Presets = {
    computers: flags.computer,
    seed: flags.seed,
    script: flags.dice,
    physics: Object.fromEntries(figures.map((figure) => [figure, flags[figure]])),
    dt: flags.dt,
    autopilot: flags.autopilot,
  };

  if (flags.live && flags.dt !== undefined) {
    throw new UsageError('--dt is for turn by turn; with --live a step is always 0.02 s.');
  }
  if ((flags.computer?.length ?? 0) > 2) {
    throw new UsageError('Give --computer once for both seats, or twice for one each.');
  }
  const problem = altitudeProblem(worldFor(settings, presets));
  if (problem) throw new UsageError(`${capital(problem)}. Set --height or --ground.`);
  return {settings, presets};
}
