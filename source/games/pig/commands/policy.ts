import {loadStrategy} from '../bots/load.js';
import {range} from '../../../common/numbers.js';
import {printable} from '../../../common/text.js';
import {bold} from '../../../drawing/picture.js';
import {policyMap} from '../policy-map.js';
import {DEFAULT_GOAL} from '../rules.js';
import {firstHold} from '../strategies.js';
import {answer} from '../../../commands/report.js';
import type {Call} from '../../../commands/command.js';
import {strategyName} from './flags.js';

export async function run({operands: [given = 'optimal'], flags}: Call): Promise<void> {
  const {goal = DEFAULT_GOAL} = flags;
  const name = strategyName(given);
  const strategy = await loadStrategy(name, goal);
  const holds = range(goal).map((score) =>
    range(goal).map((opponent) => firstHold(strategy, score, opponent, goal)),
  );
  answer(flags, {strategy: name, goal, holds}, () => [
    [bold(`Where ${printable(name)} first holds`), `, first to ${goal}`],
    ...policyMap(holds, goal),
  ]);
}
