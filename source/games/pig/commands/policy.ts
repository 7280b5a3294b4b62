import type {Call} from '../../../commands/command.js';
import {answer} from '../../../commands/report.js';
import {sum} from '../../../common/numbers.js';
import {printable} from '../../../common/text.js';
import {bold} from '../../../drawing/picture.js';
import {perform} from '../../../plain/output.js';
import {policyAnswer} from '../answers.js';
import {loadStrategy} from '../bots/load.js';
import {describeTerms} from '../commentary.js';
import {policyMap, turnChart} from '../policy-map.js';
import {solving} from '../solver.js';
import {builtIn, isSolved} from '../strategies.js';
import {checkStrategy, strategyName, termsOf} from './flags.js';

const describeTurns = (turns: number): string =>
  turns < 1e9 ? turns.toFixed(3) : turns.toExponential(3);

export async function run({operands: [given = 'optimal'], flags}: Call): Promise<void> {
  const {goal, variant} = termsOf(flags);
  const name = strategyName(given);
  checkStrategy(name, variant);
  if (isSolved(name)) await perform(solving(goal, variant));
  const strategy = builtIn(name, goal, variant) ?? (await loadStrategy(name, goal));
  const policy = policyAnswer(strategy, goal, variant);
  const turn = Object.entries(policy.turn).map(
    ([points, chance]) => [Number(points), chance] as const,
  );
  const who = printable(name);
  const mean = sum(turn.map(([points, chance]) => points * chance));
  answer(flags, {strategy: name, goal, ...policy}, () => [
    [
      bold(policy.dice ? `How many dice ${who} throws` : `Where ${who} first holds`),
      `, ${describeTerms(goal, variant)}`,
    ],
    ...policyMap(policy.dice ?? policy.holds, goal, variant),
    [],
    [bold('What its opening turn banks'), `: ${mean.toFixed(3)} on average`],
    ...turnChart(turn),
    [],
    [`Alone, it reaches ${goal} in ${describeTurns(policy.meanTurns)} turns on average.`],
  ]);
}
