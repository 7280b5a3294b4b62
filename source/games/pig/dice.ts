import {seededRandom} from '../../common/random.js';
import {SIDES} from './rules.js';
import type {PigState, Roll} from './state.js';

/** Chance's move. */
export function nextRoll({setup, turnCount, rolls, rollCount}: PigState): Roll {
  const {seed, script = [], perTurn} = setup.dice;
  const place = perTurn ? `${turnCount}/${rolls.length}` : rollCount - script.length;
  return [script[rollCount] ?? seededRandom(`${seed}/${place}`)(1, SIDES)];
}
