import {range} from '../../../common/numbers.js';
import {seededRandom} from '../../../common/random.js';
import {toned} from '../../../drawing/picture.js';
import type {Tone} from '../../../drawing/theme.js';
import type {Skin} from '../../../engine/settings.js';
import {Placed} from '../../../ui/components/styled.js';

interface Props {
  centre: number;
  floor: number;
  width: number;
  skin: Skin;
  frame: number;
}

const PUFFS = ['o', 'oO', 'oOo', '.oO', '.oo', '..o', '. .', '.'];

/** Rolls away from the pad on both sides, and thins out. */
export function Dust({centre, floor, width, frame, tone}: Props & {tone: Tone | undefined}) {
  const puff = PUFFS[frame];
  if (!puff) return null;
  const reach = Math.min(6 + frame, width - centre - 4);
  const mirrored = Array.from(puff).reverse().join('');
  return (
    <>
      <Placed
        x={centre - reach - puff.length + 1}
        y={floor - 1}
        picture={[[toned(tone, mirrored)]]}
      />
      <Placed x={centre + reach} y={floor - 1} picture={[[toned(tone, puff)]]} />
    </>
  );
}

const SHARDS = "*#+/\\'x,";
const SHARD_TONES = ['flame', 'gold', 'silver'] as const;

/** Shards fly on arcs of their own, and lie where they fall. */
export function Debris({centre, floor, width, skin, frame}: Props) {
  const random = seededRandom('debris');
  return range(14).map((shard) => {
    const life = random(5, 12);
    const progress = Math.min(1, (frame + 1) / life);
    const x = centre + Math.round((random(-90, 90) / 100) * (width - centre - 1) * progress);
    const rise = 4 * progress * (1 - progress) * (life / 14) * floor;
    const tone = skin === 'apollo' ? SHARD_TONES[shard % SHARD_TONES.length] : undefined;
    const glyph = progress < 1 ? SHARDS[shard % SHARDS.length]! : '.';
    return (
      <Placed
        key={shard}
        x={x}
        y={Math.max(0, floor - 1 - Math.round(rise))}
        picture={[[toned(tone, glyph)]]}
      />
    );
  });
}
