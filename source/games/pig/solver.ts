import {finish, type Task} from '../../common/task.js';
import {reachesGoal, SIDES, type Choice, type Position} from './rules.js';

/** The chance to win after each choice, with best play from then on. */
export interface Odds {
  roll: number;
  /** There is no holding before the turn's first roll. */
  hold: number | null;
  best: Choice;
}

const TOLERANCE = 1e-14;
const SIXTH = 1 / SIDES;

/**
 * Best play for one goal. Only the chances at the start of a turn are kept: any other
 * position is one sweep over the turn away from those.
 */
export class Solution {
  readonly #goal: number;
  /** The mover's chance at the start of a turn, at `score * goal + opponent`. */
  readonly #starts: Float64Array;
  /** The chance after choosing to roll, by turn score, in the turn that was swept last. */
  readonly #rolling: Float64Array;
  #swept = -1;
  /** The closest call between rolling and holding in the last sweep. */
  #closest = 0;

  constructor(goal: number) {
    this.#goal = goal;
    this.#starts = new Float64Array(goal * goal);
    this.#rolling = new Float64Array(goal);
  }

  /** Scores never fall, so a pair needs only higher pairs and its own mirror. */
  *fill(): Task<this> {
    for (let high = this.#goal - 1; high >= 0; high--) {
      for (let low = high; low >= 0; low--) this.#solvePair(high, low);
      yield;
    }
    return this;
  }

  odds(score: number, opponent: number, turn: number): Odds {
    const goal = this.#goal;
    const reply = this.#starts[opponent * goal + score]!;
    if (reachesGoal(score, turn, goal)) return {roll: 1 - reply * SIXTH, hold: 1, best: 'hold'};
    if (this.#swept !== score * goal + opponent) {
      this.#sweep(score, opponent, reply);
      this.#swept = score * goal + opponent;
    }
    const roll = this.#rolling[turn]!;
    if (turn === 0) return {roll, hold: null, best: 'roll'};
    const hold = 1 - this.#starts[opponent * goal + score + turn]!;
    return {roll, hold, best: roll > hold ? 'roll' : 'hold'};
  }

  /**
   * Each side's chance is piecewise linear in the other's, so Newton's method lands on the
   * answer exactly: it is there once a step is too small to change any choice.
   */
  #solvePair(a: number, b: number): void {
    const goal = this.#goal;
    const starts = this.#starts;
    let x = this.#guess(a, b);
    let y = this.#guess(b, a);
    for (;;) {
      const bustA = this.#sweep(a, b, y);
      const missA = this.#rolling[0]! - x;
      const closestA = this.#closest;
      const bustB = this.#sweep(b, a, x);
      const missB = this.#rolling[0]! - y;
      const stepA = (missA - bustA * missB) / (1 - bustA * bustB);
      const stepB = missB - bustB * stepA;
      x += stepA;
      y += stepB;
      if (Math.abs(stepB) < closestA + TOLERANCE && Math.abs(stepA) < this.#closest + TOLERANCE)
        break;
    }
    starts[a * goal + b] = x;
    starts[b * goal + a] = y;
  }

  /** Extends the plane through three solved neighbours. */
  #guess(score: number, opponent: number): number {
    const goal = this.#goal;
    if (Math.max(score, opponent) === goal - 1) return 0.5;
    const at = score * goal + opponent;
    return this.#starts[at + 1]! + this.#starts[at + goal]! - this.#starts[at + goal + 1]!;
  }

  /**
   * Fills `#rolling`, given the opponent's chance after a pig, and returns how often the turn
   * ends in one. The five turn scores that a roll can reach slide through local variables.
   */
  #sweep(score: number, opponent: number, reply: number): number {
    const starts = this.#starts;
    const rolling = this.#rolling;
    const afterHold = opponent * this.#goal + score;
    // prettier-ignore
    let win1 = 1, win2 = 1, win3 = 1, win4 = 1, win5 = 1, win6 = 1;
    // prettier-ignore
    let bust1 = 0, bust2 = 0, bust3 = 0, bust4 = 0, bust5 = 0, bust6 = 0;
    let closest = 1;
    for (let turn = this.#goal - score - 1; turn >= 0; turn--) {
      const roll = (1 - reply + win6 + win5 + win4 + win3 + win2) * SIXTH;
      const bust = (1 + bust6 + bust5 + bust4 + bust3 + bust2) * SIXTH;
      const hold = turn === 0 ? -1 : 1 - starts[afterHold + turn]!;
      rolling[turn] = roll;
      if (Math.abs(roll - hold) < closest) closest = Math.abs(roll - hold);
      // prettier-ignore
      { win6 = win5; win5 = win4; win4 = win3; win3 = win2; win2 = win1; }
      // prettier-ignore
      { bust6 = bust5; bust5 = bust4; bust4 = bust3; bust3 = bust2; bust2 = bust1; }
      win1 = roll > hold ? roll : hold;
      bust1 = roll > hold ? bust : 0;
    }
    this.#closest = closest;
    return bust1;
  }
}

const solutions = new Map<number, Solution>();

/** Solves in slices. After it, `solve` answers at once. */
export function* solving(goal: number): Task<Solution> {
  if (!solutions.has(goal)) solutions.set(goal, yield* new Solution(goal).fill());
  return solutions.get(goal)!;
}

export const solve = (goal: number): Solution => solutions.get(goal) ?? finish(solving(goal));

export const oddsAt = ({score, opponent, turn, goal}: Position): Odds =>
  solve(goal).odds(score, opponent, turn);

export const bestChance = ({roll, hold}: Odds): number => Math.max(roll, hold ?? 0);

/** The win chance that a choice gives away. */
export const costOf = (odds: Odds, choice: Choice): number =>
  bestChance(odds) - (odds[choice] ?? 0);
