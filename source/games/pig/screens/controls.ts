import type {KeysOf} from '../../../app/controls.js';

export const CONTROLS = {
  roll: ['r'],
  hold: ['h'],
  handful: Array.from('123456789'),
  opponent: ['o'],
};

declare module '../../../app/controls.js' {
  interface KeyMap extends KeysOf<typeof CONTROLS> {}
}
