import {BACK_KEY, HELP_KEY, QUIT_KEY} from '../app/keys.js';
import {live, turns} from '../games/lander/views/flight.js';
import type {FlightAction, FlightScreen} from '../games/lander/screens/flight-state.js';
import {daily, type DailyScreen} from './menus/daily.js';
import {help, type HelpScreen} from './menus/help.js';
import {history, type HistoryAction, type HistoryScreen} from './menus/history.js';
import {home, type HomeScreen} from './menus/home.js';
import {
  opponents,
  type OpponentsAction,
  type OpponentsScreen,
} from '../games/pig/views/opponents.js';
import {options, type OptionsAction, type OptionsScreen} from './menus/options.js';
import {stats, type StatsScreen} from './menus/stats.js';
import {worlds, type WorldsScreen} from '../games/lander/views/worlds.js';
import {pig} from '../games/pig/views/play.js';
import type {PigAction, PigScreen} from '../games/pig/screens/play-state.js';
import {review, type ReviewScreen} from '../games/pig/views/review.js';
import {replay, type ReplayAction, type ReplayScreen} from './replay.js';
import type {Ambient, Binding, Context, ScreenType} from '../app/screen.js';

export type Screen =
  | HomeScreen
  | PigScreen
  | FlightScreen
  | ReviewScreen
  | ReplayScreen
  | HelpScreen
  | HistoryScreen
  | StatsScreen
  | DailyScreen
  | OptionsScreen
  | OpponentsScreen
  | WorldsScreen;

export type ScreenAction =
  | Ambient
  | PigAction
  | FlightAction
  | ReplayAction
  | HistoryAction
  | OptionsAction
  | OpponentsAction;

export const SCREEN_TYPES: Record<Screen['kind'], ScreenType<Screen, ScreenAction>> = {
  home,
  pig,
  turns,
  live,
  review,
  replay,
  help,
  history,
  stats,
  daily,
  options,
  opponents,
  worlds,
};

export type AnyBinding = Binding<Screen, ScreenAction>;

/** The keys that work everywhere. A screen's own keys come before them. */
export function commonKeys(screen: Screen): AnyBinding[] {
  if (screen.kind === 'help') return [BACK_KEY, QUIT_KEY];
  return screen.kind === 'home' && !screen.isPigOnly
    ? [HELP_KEY, QUIT_KEY]
    : [HELP_KEY, BACK_KEY, QUIT_KEY];
}

export const ownKeys = (screen: Screen, context: Context): AnyBinding[] =>
  SCREEN_TYPES[screen.kind].keys.filter((binding) => binding.when?.(screen, context) ?? true);
