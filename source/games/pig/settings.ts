import * as v from 'valibot';
import {LIMITS} from '../../common/limits.js';
import type {Game} from '../../engine/game.js';
import {limited, shortName} from '../../engine/json.js';
import {DEFAULT_NAMES} from './modes.js';
import {Roster} from './roster.js';
import {DEFAULT_GOAL} from './rules.js';
import {DEFAULT_STRATEGY, isBuiltIn} from './strategies.js';

declare module '../../engine/settings.js' {
  interface Settings {
    names: readonly string[];
    opponent: string;
    goal: number;
    /** The rest are for this run only. */
    roster: Roster;
    computers?: readonly string[];
    script?: readonly number[];
  }
}

export const settings: Game['settings'] = {
  defaults: {
    names: DEFAULT_NAMES,
    opponent: DEFAULT_STRATEGY,
    goal: DEFAULT_GOAL,
    roster: new Roster(),
  },
  stored: {
    names: v.strictTuple([shortName, shortName]),
    opponent: v.pipe(v.string(), v.check(isBuiltIn, 'expected a built-in strategy')),
    goal: limited(LIMITS.goal),
  },
};

/** A choice made in the app is newer than the flag that it contradicts. */
export const withOpponent = (opponent: string) => ({opponent, computers: undefined});
