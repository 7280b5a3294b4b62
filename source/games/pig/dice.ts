import {seededRandom} from '../../common/random.js';
import type {PigState} from './state.js';
import {SIDES} from './rules.js';

/** Where a game's rolls come from. It has no state, so a resumed game goes on where it was. */
export interface Dice {
  seed: string;
  /** Rolls that come before the seed's own. */
  script?: readonly number[];
  /** Gives each turn its own rolls, so that one player's choices never shift the other's luck. */
  perTurn?: boolean;
}

export function nextFace({seed, script = [], perTurn}: Dice, game: PigState): number {
  const place = perTurn ? `${game.turnCount}/${game.rolls.length}` : game.rollCount - script.length;
  return script[game.rollCount] ?? seededRandom(`${seed}/${place}`)(1, SIDES);
}
