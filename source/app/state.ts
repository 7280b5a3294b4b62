import type {Look} from '../drawing/theme.js';
import type {Settings} from '../engine/settings.js';
import type {Key} from '../terminal/decoder.js';
import {answersTo, QUIT_KEY} from './keys.js';
import type {FlightScreen} from '../games/lander/screens/flight-state.js';
import type {PigScreen} from '../games/pig/screens/play-state.js';
import type {Command, Context} from './screen.js';
import {commonKeys, ownKeys, SCREEN_TYPES, type Screen, type ScreenAction} from '../ui/screens.js';

export interface AppState extends Context {
  screen: Screen;
  /** The screens that Esc goes back through, nearest last. */
  beneath: readonly Screen[];
  /** Move keys are dropped until this time. */
  quietAt: number;
  notice: {text: string; since: number} | undefined;
}

export type AppAction =
  | {type: 'screen'; action: ScreenAction}
  | {type: 'open'; screen: Screen}
  | {type: 'close' | 'hush'}
  | {type: 'set'; changes: Partial<Settings>}
  | {type: 'notify'; text: string | undefined}
  | {type: 'learn'; facts: Partial<Context>};

/** Milliseconds without a move key, after a turn or a game ends, before one counts again. */
const QUIET = 400;

/** Keyboards wait up to about this long before a held key first repeats. */
const REPEAT_DELAY = 750;

/** Whether the quiet since the last hand-over might only be a held key's wait to repeat. */
export const mayStillBeHeld = ({quietAt, hasReleases}: AppState, now: number): boolean =>
  !hasReleases && quietAt > 0 && now >= quietAt && now < quietAt - QUIET + REPEAT_DELAY;

export const isGame = (screen: Screen): screen is PigScreen | FlightScreen =>
  screen.kind === 'pig' || screen.kind === 'turns' || screen.kind === 'live';

/** A new game takes the place of the last one, and of all that was opened over it. */
function survivors(screens: readonly Screen[]): readonly Screen[] {
  const first = screens.findIndex((screen) => 'recording' in screen);
  return first < 0 ? screens : screens.slice(0, first);
}

export function reduceApp(state: AppState, action: AppAction): AppState {
  switch (action.type) {
    case 'screen': {
      const type = SCREEN_TYPES[state.screen.kind];
      const screen = type.reduce(state.screen, action.action, state);
      if (screen === state.screen) return state;
      const isHandover = type.handover?.(screen) !== type.handover?.(state.screen);
      return {...state, screen, quietAt: isHandover ? state.now + QUIET : state.quietAt};
    }
    case 'open': {
      const all = [...state.beneath, state.screen];
      const beneath = isGame(action.screen) ? survivors(all) : all;
      return {...state, screen: action.screen, beneath, quietAt: 0};
    }
    case 'close': {
      const screen = state.beneath.at(-1);
      return screen ? {...state, screen, beneath: state.beneath.slice(0, -1), quietAt: 0} : state;
    }
    case 'hush':
      return {...state, quietAt: state.now + QUIET};
    case 'set': {
      // A choice made in the app is newer than the flag that it contradicts.
      const {opponent, world} = action.changes;
      const presets = {
        ...state.presets,
        ...(opponent && {computers: undefined}),
        ...(world && {physics: undefined}),
      };
      return {...state, presets, settings: {...state.settings, ...action.changes}};
    }
    case 'notify':
      return {...state, notice: action.text ? {text: action.text, since: state.now} : undefined};
    case 'learn':
      return {...state, ...action.facts};
  }
}

export type Intent = ScreenAction | Command | {type: 'hush'};

/** What a key means now. */
export function intentsOf(state: AppState, key: Key): readonly Intent[] {
  const {screen, layout} = state;
  const isEarly = state.now < state.quietAt && key.phase !== 'release';
  if (
    isEarly &&
    SCREEN_TYPES[screen.kind].keys.some((each) => each.isMove && answersTo(each, key))
  ) {
    return [{type: 'hush'}];
  }
  const bindings = layout.isTooSmall
    ? [QUIT_KEY]
    : [...ownKeys(screen, state), ...commonKeys(screen)];
  const binding = bindings.find(
    (each) => answersTo(each, key) && (each.on ?? ['press']).includes(key.phase),
  );
  return binding ? [binding.act(screen, state, key)].flat() : [];
}

const STARK: Look = {colours: 0, ascii: true};

export const lookOf = (state: AppState): Look =>
  SCREEN_TYPES[state.screen.kind].isStark?.(state.screen, state) ? STARK : state.look;

/** When the top screen wants its next tick. A timer is part of its screen, and goes with it. */
export const dueAtOf = ({screen, layout}: AppState): number | undefined =>
  'dueAt' in screen && !layout.isTooSmall ? screen.dueAt : undefined;
