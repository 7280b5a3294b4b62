import type {Tone} from '../../drawing/theme.js';
import {WORLD_IDS, WORLDS, type World, type WorldId} from './worlds.js';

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
