import {range} from '../../../common/numbers.js';
import {seededRandom} from '../../../common/random.js';
import type {Grid} from '../../../drawing/grid.js';
import type {Tone} from '../../../drawing/theme.js';
import type {Skin} from '../settings.js';

interface Spot {
  centre: number;
  floor: number;
  width: number;
  skin: Skin;
  frame: number;
}

const PUFFS = ['o', 'oO', 'oOo', '.oO', '.oo', '..o', '. .', '.'];

/** Rolls away from the pad on both sides, and thins out. */
export function drawDust(grid: Grid, {centre, floor, width, frame}: Spot, tone?: Tone): void {
  const puff = PUFFS[frame];
  if (!puff) return;
  const reach = Math.min(6 + frame, width - centre - 4);
  const mirrored = Array.from(puff).reverse().join('');
  grid.put(centre - reach - puff.length + 1, floor - 1, mirrored, tone);
  grid.put(centre + reach, floor - 1, puff, tone);
}

const SHARDS = "*#+/\\'x,";
const SHARD_TONES = ['flame', 'gold', 'silver'] as const;

/** Shards fly on arcs of their own, and lie where they fall. */
export function drawDebris(grid: Grid, {centre, floor, width, skin, frame}: Spot): void {
  const random = seededRandom('debris');
  for (const shard of range(14)) {
    const life = random(5, 12);
    const progress = Math.min(1, (frame + 1) / life);
    const x = centre + Math.round((random(-90, 90) / 100) * (width - centre - 1) * progress);
    const rise = 4 * progress * (1 - progress) * (life / 14) * floor;
    const tone = skin === 'apollo' ? SHARD_TONES[shard % SHARD_TONES.length] : undefined;
    const glyph = progress < 1 ? SHARDS[shard % SHARDS.length]! : '.';
    grid.put(x, Math.max(0, floor - 1 - Math.round(rise)), glyph, tone);
  }
}
