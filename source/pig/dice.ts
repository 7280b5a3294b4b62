import {seededGenerator, seededRandom} from '../common/random.js';
import type {Game} from './game.js';
import {SIDES} from './rules.js';

/** Where a game's rolls come from. It has no state, so a resumed game goes on where it was. */
export interface Dice {
  seed: string;
  /** Rolls that come before the seed's own. */
  script?: readonly number[];
  /** Gives each turn its own rolls, so that one player's choices never shift the other's luck. */
  perTurn?: boolean;
}

export function nextFace({seed, script = [], perTurn}: Dice, game: Game): number {
  const place = perTurn ? `${game.turnCount}/${game.rolls.length}` : game.rollCount - script.length;
  return script[game.rollCount] ?? seededRandom(`${seed}/${place}`)(1, SIDES);
}

const BATCH = 4096;
const TRIPLES = SIDES ** 3;

/** Every throw of three dice, with a face in each of three bytes. */
const THROWS = Int32Array.from({length: 256}, (_, index) => {
  const face = (place: number) => (Math.floor(index / SIDES ** place) % SIDES) + 1;
  return face(0) | (face(1) << 8) | (face(2) << 16);
});

/** A die for simulations. It rolls ahead: a random byte under 216 is three dice, any other is dropped. */
export class FastDie {
  readonly #generator;
  readonly #faces = new Uint8Array(BATCH + 16);
  readonly #view = new DataView(this.#faces.buffer);
  #left = 0;

  constructor(seed: string) {
    this.#generator = seededGenerator(seed);
  }

  roll(): number {
    if (this.#left === 0) this.#refill();
    return this.#faces[--this.#left]!;
  }

  #refill(): void {
    const view = this.#view;
    let filled = 0;
    while (filled < BATCH) {
      const bits = this.#generator.next();
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (bits >>> shift) & 255;
        view.setInt32(filled, THROWS[byte]!, true);
        // Keeps the three faces or not, without a branch to mispredict.
        filled += 3 & ((byte - TRIPLES) >> 31);
      }
    }
    this.#left = filled;
  }
}
