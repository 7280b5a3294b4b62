import {clamp} from '../common/numbers.js';
import {PACES, type Pace} from '../engine/settings.js';
import {set, type Binding} from './screen.js';

/** Milliseconds between the computer's moves. */
export const MOVE_TIME: Record<Pace, number> = {
  slowest: 2000,
  slow: 1200,
  normal: 650,
  fast: 250,
  fastest: 40,
};

export const SPEED_KEYS = ['+', '=', '-', '_'];

export const speedChange = (key: string): number => (key === '+' || key === '=' ? 1 : -1);

export const paceKey: Binding<unknown, never> = {
  keys: SPEED_KEYS,
  shown: '+ -',
  label: 'pace',
  help: 'Speed the computer up, or slow it down',
  act: (_screen, {settings}, {name}) =>
    set({
      pace: PACES[clamp(PACES.indexOf(settings.pace) + speedChange(name), 0, PACES.length - 1)],
    }),
};
