import type {Pair} from '../games/pig/state.js';
import type {Mode} from '../games/pig/modes.js';
import type {Part} from '../engine/daily.js';
import type {Recording} from '../engine/recording.js';

/** What can be done with a recording: go on with it, look at it, or start anew from it. */
export type Use = 'game' | 'replay' | 'review' | 'branch' | 'again';

/** Where to go, as data. Screens name each other only through these. */
export type Route =
  | {to: 'pig-menu' | 'help' | 'history' | 'stats' | 'daily' | 'options' | 'opponents'}
  | {to: 'worlds'; thenFly?: {live: boolean}}
  | {to: 'new-pig'; mode: Mode}
  | {to: 'new-flight'; live: boolean}
  | {to: 'daily-game'; part: Part}
  | {to: 'saved'; id: string; use: Use}
  | {to: Use; recording: Recording; tally?: Pair<number>};
