import {clamp} from '../common/numbers.js';
import type {Key} from '../terminal/decoder.js';
import {BACK, go, type Ambient, type Binding, type Context} from './screen.js';

export const HELD = ['press', 'repeat'] as const;
export const CONFIRM = ['enter', 'space'];

export const HELP_KEY: Binding<unknown, never> = {
  keys: ['?'],
  shown: '?',
  label: 'help',
  help: 'Rules and keys',
  act: () => go({to: 'help'}),
};

export const BACK_KEY: Binding<unknown, never> = {
  keys: ['escape'],
  shown: 'esc',
  label: 'back',
  help: 'Go back; a game is saved as it stands',
  act: () => BACK,
};

export const QUIT_KEY: Binding<unknown, never> = {
  keys: ['q'],
  shown: 'q',
  label: 'quit',
  help: 'Quit',
  act: () => ({type: 'quit'}),
};

export const answersTo = ({keys}: {keys: readonly string[]}, key: Pick<Key, 'name' | 'text'>) =>
  keys.includes(key.name) || (key.text !== undefined && keys.includes('text'));

export interface Focus {
  type: 'focus';
  cursor: number;
}

export const withCursor = <S extends {cursor: number}>(screen: S, action: Focus | Ambient): S =>
  action.type === 'focus' ? {...screen, cursor: action.cursor} : screen;

const PAGE = 10;
const STRIDES: Record<string, number> = {
  up: -1,
  k: -1,
  down: 1,
  j: 1,
  pageup: -PAGE,
  pagedown: PAGE,
  home: -Infinity,
  end: Infinity,
};

/** Up and down a list of `length` places. A menu goes round at its ends; a page does not. */
export function cursorKeys<S extends {cursor: number}>(
  length: (screen: S, context: Context) => number,
  label: 'choose' | 'scroll' = 'choose',
): Binding<S, Focus> {
  return {
    keys: Object.keys(STRIDES),
    shown: '↑↓',
    label,
    help: label === 'choose' ? 'Choose' : 'Scroll',
    on: HELD,
    when: (screen, context) => length(screen, context) > 1,
    act(screen, context, {name}) {
      const places = length(screen, context);
      const stride = STRIDES[name]!;
      const target = Math.min(screen.cursor, places - 1) + stride;
      const goesRound = label === 'choose' && Math.abs(stride) === 1;
      return {
        type: 'focus',
        cursor: goesRound ? (target + places) % places : clamp(target, 0, places - 1),
      };
    },
  };
}
