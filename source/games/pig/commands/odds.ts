import {LIMITS} from '../../../common/limits.js';
import {percent, points} from '../../../common/text.js';
import {DEFAULT_GOAL} from '../rules.js';
import {oddsAt} from '../solver.js';
import {answer} from '../../../commands/report.js';
import type {Call} from '../../../commands/command.js';
import {numberIn} from '../../../commands/values.js';

export function run({operands: [own = '', theirs = '', risked = '0'], flags}: Call): void {
  const {goal = DEFAULT_GOAL} = flags;
  const upTo = (max: number) => numberIn({min: 0, max, decimals: 0});
  const score = upTo(goal - 1)(own, 'SCORE');
  const opponent = upTo(goal - 1)(theirs, 'OPPONENT');
  const turn = upTo(LIMITS.goal.max * 2)(risked, 'TURN');
  const odds = oddsAt({score, opponent, turn, goal});
  const {roll, hold, best} = odds;
  answer(flags, odds, () => [
    [`At ${score} to ${opponent}, with a turn score of ${turn}, first to ${goal}:`],
    [`Roll  ${percent(roll, 2).padStart(7)} to win`],
    ...(hold === null
      ? [['A turn opens with a roll, so there is no choice yet.']]
      : [
          [`Hold  ${percent(hold, 2).padStart(7)} to win`],
          [`Best: ${best}, by ${points(Math.abs(roll - hold), 2)} points.`],
        ]),
  ]);
}
