import type {KeysOf} from '../../../app/controls.js';

export const CONTROLS = {roll: ['r'], hold: ['h'], opponent: ['o']};

declare module '../../../app/controls.js' {
  interface KeyMap extends KeysOf<typeof CONTROLS> {}
}
