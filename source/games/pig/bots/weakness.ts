import {lossOf, type Leak} from '../leaks.js';
import {bestDecision, solve} from '../solver.js';
import type {Contest} from './question.js';

export interface Weakness {
  /** Such as "too timid when behind". */
  pattern: string;
  /** The win chance that it gives away in a game. */
  loss: number;
}

/** The first of these that holds most of the loss names it. Scores are shares of the goal. */
const SITUATIONS: Array<[string, (at: {own: number; rival: number; reached: number}) => boolean]> =
  [
    ['near the goal', ({reached}) => reached >= 0.8],
    ['when the opponent is about to win', ({rival}) => rival >= 0.7],
    ['when behind', ({own, rival}) => own < rival],
    ['when ahead', ({own, rival}) => own > rival],
    ['throughout', () => true],
  ];

const MOST = 0.7;
const NEGLIGIBLE = 0.0005;

/** The pattern in a strategy's mistakes, if they add up to anything. */
export function weaknessIn(leaks: Iterable<Leak>, {goal, variant}: Contest): Weakness | undefined {
  const losses = {timid: SITUATIONS.map(() => 0), bold: SITUATIONS.map(() => 0)};
  for (const leak of leaks) {
    const {score, opponent, turn, choice} = leak;
    const isTimid =
      typeof choice === 'number'
        ? choice < Number(bestDecision(solve(goal, variant).odds(score, opponent, turn)))
        : choice === 'hold';
    const at = {own: score / goal, rival: opponent / goal, reached: (score + turn) / goal};
    SITUATIONS.forEach(([, applies], index) => {
      if (applies(at)) losses[isTimid ? 'timid' : 'bold'][index]! += lossOf(leak);
    });
  }
  const way = losses.timid.at(-1)! >= losses.bold.at(-1)! ? 'timid' : 'bold';
  const whole = losses[way].at(-1)!;
  if (whole < NEGLIGIBLE) return undefined;
  const index = losses[way].findIndex((loss) => loss >= MOST * whole);
  return {pattern: `too ${way} ${SITUATIONS[index]![0]}`, loss: losses[way][index]!};
}
