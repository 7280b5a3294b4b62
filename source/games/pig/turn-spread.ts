import {LEAST_TURN, SIDES} from './rules.js';
import {rollsOn, type Strategy} from './strategies.js';

/** All the ways that one turn of a strategy can go. It is refilled for each pair of scores. */
export class TurnSpread {
  /** The chance of passing through each turn score, up to `length`. */
  readonly reached: Float64Array;
  /** The chance of holding at each turn score, up to `length`. */
  readonly held: Float64Array;
  length = 0;
  /** The chance of holding at all: summed, since `1 - bust` would lose a tiny one. */
  banks = 0;
  meanRolls = 0;

  constructor(
    readonly strategy: Strategy,
    readonly goal: number,
  ) {
    this.reached = new Float64Array(goal + SIDES);
    this.held = new Float64Array(goal + SIDES);
  }

  from(score: number, opponent: number): this {
    const {reached, held, strategy, goal} = this;
    reached.fill(0, 0, this.length);
    reached[0] = 1;
    let length = 1;
    let banks = 0;
    let meanRolls = 0;
    for (let turn = 0; turn < length; turn++) {
      const chance = reached[turn]!;
      if (turn === 0 || (chance > 0 && rollsOn(strategy, score, opponent, turn, goal))) {
        const share = chance / SIDES;
        for (let face = LEAST_TURN; face <= SIDES; face++) reached[turn + face]! += share;
        length = turn + SIDES + 1;
        meanRolls += chance;
        held[turn] = 0;
      } else {
        held[turn] = chance;
        banks += chance;
      }
    }
    this.length = length;
    this.banks = banks;
    this.meanRolls = meanRolls;
    return this;
  }
}

/** The chance that a turn each does not end in two pigs, which would change nothing. */
export const progressChance = (a: TurnSpread, b: TurnSpread): number =>
  a.banks + b.banks - a.banks * b.banks;
