import * as v from 'valibot';
import {LIMITS} from '../common/limits.js';
import {WORLD_IDS} from '../games/lander/worlds.js';
import {isBuiltIn} from '../games/pig/strategies.js';
import {FORMAT_VERSION, limited, parseJson, shortName} from './json.js';
import {PACES, SKINS, type Settings} from './settings.js';

// Loose, so that keys from another release survive a save by this one.
const settingsFile = v.looseObject({
  version: v.literal(FORMAT_VERSION),
  names: v.optional(v.strictTuple([shortName, shortName])),
  opponent: v.optional(v.pipe(v.string(), v.check(isBuiltIn, 'expected a built-in strategy'))),
  goal: v.optional(limited(LIMITS.goal)),
  pace: v.optional(v.picklist(PACES)),
  coach: v.optional(v.boolean()),
  world: v.optional(v.picklist(WORLD_IDS)),
  skin: v.optional(v.picklist(SKINS)),
  reducedMotion: v.optional(v.boolean()),
});

export const parseSettings = (text: string): Partial<Settings> => parseJson(text, settingsFile);

export const serializeSettings = (settings: Partial<Settings>): string =>
  `${JSON.stringify({version: FORMAT_VERSION, ...settings}, undefined, 2)}\n`;
