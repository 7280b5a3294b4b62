import type {ReactNode} from 'react';
import type {Look} from '../drawing/theme.js';
import type {Roster} from '../games/pig/roster.js';
import type {Presets} from '../records/presets.js';
import type {Recording} from '../engine/recording.js';
import type {Settings} from '../engine/settings.js';
import type {Summary} from '../engine/summary.js';
import type {Key} from '../terminal/decoder.js';
import type {Layout} from './layout.js';
import type {Route} from '../ui/routes.js';

/** What every screen can see. Even the time is data, so that all reducers are pure. */
export interface Context {
  /** In milliseconds, on a monotonic clock. */
  now: number;
  today: string;
  layout: Layout;
  look: Look;
  hasReleases: boolean;
  settings: Settings;
  presets: Presets;
  roster: Roster;
  unfinished: Recording | undefined;
  summaries: readonly Summary[];
}

/** What a screen can ask of the app. */
export type Command =
  | {type: 'go'; route: Route}
  | {type: 'back' | 'quit'}
  | {type: 'set'; changes: Partial<Settings>}
  | {type: 'delete' | 'abandon'; id: string};

export const go = (route: Route): Command => ({type: 'go', route});
export const set = (changes: Partial<Settings>): Command => ({type: 'set', changes});
export const BACK: Command = {type: 'back'};

/** Sent to the top screen: its `dueAt` has come, or the player can no longer see it. */
export type Ambient = {type: 'tick'} | {type: 'away'};

/** One row of a key table, which feeds the handlers, the footer and the help alike. */
export interface Binding<S, A> {
  /** Names from the decoder. `text` stands for every key that types something. */
  keys: readonly string[];
  /** The keys as people read them. */
  shown: string;
  /** For the footer, where there is room. */
  label?: string;
  help?: string;
  /** Moves are dropped until the keyboard falls quiet after a turn or a game ends. */
  isMove?: boolean;
  /** A press, unless this says otherwise. */
  on?: ReadonlyArray<Key['phase']>;
  when?(screen: S, context: Context): boolean;
  act(screen: S, context: Context, key: Key): A | Command | ReadonlyArray<A | Command>;
}

export interface Topic {
  title: string;
  rules: readonly string[];
}

export interface ViewProps<S> {
  screen: S;
  context: Context;
}

/** A screen is four small things: state, a reducer, a key table and a view. */
export interface ScreenType<S, A> {
  topic: Topic;
  keys: ReadonlyArray<Binding<S, A>>;
  /** What is read from the archive each time that the screen comes to the top. */
  needs?: 'unfinished' | 'summaries';
  takesMouse?: boolean;
  /** Whether it is drawn in colourless ASCII, whatever the terminal can do. */
  isStark?(screen: S, context: Context): boolean;
  reduce(screen: S, action: A | Ambient, context: Context): S;
  /** Changes whenever a turn passes or a game ends. */
  handover?(screen: S): unknown;
  heading(screen: S, context: Context): readonly [title: string, aside?: string];
  View(this: void, props: ViewProps<S>): ReactNode;
}
