import {WORLD_IDS, WORLDS, type World, type WorldId} from '../games/lander/worlds.js';

/**
 * Each tone for 16 colours, and as an index into 256. Those for text are mid-tones, which read on
 * dark and light backgrounds alike. Body text has no tone, and colour is never the only signal.
 */
export const TONES = {
  accent: ['magenta', 168],
  rival: ['blue', 32],
  good: ['green', 35],
  warn: ['yellow', 172],
  bad: ['red', 196],
  muted: ['gray', 244],
  pink: ['magenta', 211],
  silver: ['gray', 248],
  gold: ['yellow', 178],
  flame: ['red', 202],
  ice: ['cyan', 74],
  sand: ['yellow', 137],
  rust: ['red', 166],
  grass: ['green', 70],
  violet: ['magenta', 103],
} as const;

export type Tone = keyof typeof TONES;

/** How output is drawn: with no colour, 16 or 256, and perhaps in ASCII alone. */
export interface Look {
  colours: 0 | 16 | 256;
  ascii: boolean;
}

export const SEAT_TONES = ['accent', 'rival'] as const;

const PALETTES: Record<WorldId, {ground: Tone; sky: Tone}> = {
  classic: {ground: 'violet', sky: 'ice'},
  ceres: {ground: 'sand', sky: 'muted'},
  europa: {ground: 'ice', sky: 'sand'},
  moon: {ground: 'silver', sky: 'rival'},
  mars: {ground: 'rust', sky: 'gold'},
  earth: {ground: 'grass', sky: 'ice'},
};

/** By name, so that a world keeps its colours when its figures are changed. */
export const paletteOf = ({name}: World) =>
  PALETTES[WORLD_IDS.find((id) => WORLDS[id].name === name) ?? 'classic'];

/** Every glyph that is drawn, by the ASCII character that stands in for it. All are one cell wide. */
const STAND_INS = {
  '-': '─╌·',
  '=': '━═▓▄▃▂',
  '|': '│┃┊',
  '+': '╭╮╰╯┼┤├┬┴└▒',
  '#': '█▇▆▅',
  '"': '▀',
  '.': '░…',
  _: '▁',
  o: '●',
  '*': '★',
  '>': '❯▶→»',
  '<': '←',
  '^': '↑▲',
  v: '↓',
};

export const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) =>
    Array.from(glyphs, (glyph) => [glyph, ascii] as const),
  ),
);

const UNKNOWN = new RegExp(`[^\\0-\\x7F${Object.values(STAND_INS).join('')}]`);

/** Whether each character is known to be one cell, so that no Unicode tables are needed. */
export const isSimple = (text: string): boolean => !UNKNOWN.test(text);
