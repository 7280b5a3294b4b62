import {LEAST_TURN, reachesGoal, type Choice} from './rules.js';
import {costOf, solve} from './solver.js';
import type {Strategy} from './strategies.js';
import {progressChance, TurnSpread} from './turn-spread.js';

/** A decision in which a strategy gives away win chance. */
export interface Leak {
  score: number;
  opponent: number;
  turn: number;
  choice: Choice;
  /** Win chance lost each time. */
  cost: number;
  /** Times that it comes up in an average game. */
  frequency: number;
}

export const lossOf = ({cost, frequency}: Leak): number => cost * frequency;

// Anything smaller is rounding, between two choices that are equally good.
const LEAST_COST = 1e-12;

/** A's costliest decisions against B, weighted by how often they arise when each starts half the games. */
export function worstLeaks(a: Strategy, b: Strategy, goal: number, most: number): Leak[] {
  const spreadA = new TurnSpread(a, goal);
  const spreadB = new TurnSpread(b, goal);
  const arrivalsA = new Float64Array(goal * goal).fill(0.5, 0, 1);
  const arrivalsB = arrivalsA.slice();
  let worst: Leak[] = [];

  function handOver(from: TurnSpread, turns: number, score: number, opponent: number) {
    const arrivals = from === spreadA ? arrivalsB : arrivalsA;
    for (let turn = LEAST_TURN; turn < from.length && !reachesGoal(score, turn, goal); turn++) {
      arrivals[opponent * goal + score + turn]! += turns * from.held[turn]!;
    }
  }

  function weigh(turns: number, score: number, opponent: number) {
    for (let turn = LEAST_TURN; turn < spreadA.length && !reachesGoal(score, turn, goal); turn++) {
      const choice = spreadA.held[turn]! > 0 ? 'hold' : 'roll';
      const cost = costOf(solve(goal).odds(score, opponent, turn), choice);
      const frequency = turns * spreadA.reached[turn]!;
      const toBeat = worst.length < most ? 0 : lossOf(worst.at(-1)!);
      if (cost > LEAST_COST && cost * frequency > toBeat) {
        worst = [...worst, {score, opponent, turn, choice, cost, frequency} satisfies Leak]
          .sort((x, y) => lossOf(y) - lossOf(x))
          .slice(0, most);
      }
    }
  }

  for (let scoreA = 0; scoreA < goal; scoreA++) {
    for (let scoreB = 0; scoreB < goal; scoreB++) {
      const intoA = arrivalsA[scoreA * goal + scoreB]!;
      const intoB = arrivalsB[scoreB * goal + scoreA]!;
      if (intoA + intoB === 0) continue;
      const bustA = 1 - spreadA.from(scoreA, scoreB).banks;
      const bustB = 1 - spreadB.from(scoreB, scoreA).banks;
      const turnsA = (intoA + intoB * bustB) / progressChance(spreadA, spreadB);
      handOver(spreadA, turnsA, scoreA, scoreB);
      handOver(spreadB, intoB + turnsA * bustA, scoreB, scoreA);
      weigh(turnsA, scoreA, scoreB);
    }
  }
  return worst;
}
