import {checkGoal, loadStrategy} from '../bots/load.js';
import {UsageError} from '../../../common/errors.js';
import {count, percent, points, printable} from '../../../common/text.js';
import {bold, table, type Picture} from '../../../drawing/picture.js';
import {lossOf, worstLeaks, type Leak} from '../leaks.js';
import {matchByRows} from '../match.js';
import {DEFAULT_GOAL} from '../rules.js';
import {sampleOf, simulator, type Sample} from '../simulate.js';
import {endlessProblem} from '../roster.js';
import {isBuiltIn} from '../strategies.js';
import {warn} from '../../../plain/output.js';
import {entropy} from '../../../storage/identity.js';
import {withProgress} from '../../../terminal/progress.js';
import {answer} from '../../../commands/report.js';
import type {Call} from '../../../commands/command.js';
import {strategyName} from './flags.js';

const LEAKS_SHOWN = 8;
const ROLLS_IN_A_BATCH = 2_000_000;

function simulate(playGames: (games: number) => number, games: number, meanRolls: number) {
  const batch = Math.ceil(ROLLS_IN_A_BATCH / meanRolls);
  function* batches() {
    let wins = 0;
    for (let left = games; left > 0; left -= batch)
      yield (wins += playGames(Math.min(batch, left)));
    return sampleOf(wins, games);
  }
  return withProgress('Playing', Math.ceil(games / batch), batches());
}

const drawSample = ({games, mean, low, high}: Sample): Picture => [
  [],
  [
    `In ${count(games, 'game')} it won ${percent(mean, 2)} ` +
      `(95% interval ${percent(low, 2)} to ${percent(high, 2)}).`,
  ],
];

function drawLeaks({bot, decisions}: {bot: string; decisions: Leak[]}): Picture {
  if (decisions.length === 0) return [[], [`${bot} makes no mistakes in this match.`]];
  const rows = decisions.map((leak) => [
    ...[leak.score, leak.opponent, leak.turn].map(String),
    `${leak.choice}s`,
    points(leak.cost, 2),
    leak.frequency.toPrecision(3),
    points(lossOf(leak), 4),
  ]);
  const heading = ['Score', 'Opponent', 'Turn', 'It', 'Cost', 'Times a game', 'Loss a game'];
  return [
    [],
    [bold(`The costliest decisions of ${bot}`), ', in points of win chance'],
    ...table([heading, ...rows], 'rrrlrrr'),
  ];
}

export async function run({operands, flags}: Call): Promise<void> {
  const {goal = DEFAULT_GOAL, games, seed = entropy()} = flags;
  const names = operands.map(strategyName);
  for (const name of names) checkGoal(name, goal);
  const [nameA = '', nameB = ''] = names.map(printable);
  const [a, b] = [await loadStrategy(names[0]!, goal), await loadStrategy(names[1]!, goal)];

  const {first, second, mean, meanRolls} = await withProgress(
    'Matching',
    goal,
    matchByRows(a, b, goal),
  );
  const endless = endlessProblem(nameA, nameB, meanRolls);
  if (endless && games) throw new UsageError(`${endless}\nWithout --games, the answer is exact.`);
  if (endless) warn(endless);
  const simulated = games
    ? await simulate(simulator(a, b, goal, seed), games, meanRolls)
    : undefined;
  const costliest = [
    {bot: nameA, own: a, rival: b},
    {bot: nameB, own: b, rival: a},
  ]
    .filter(({bot}) => !isBuiltIn(bot))
    .map(({bot, own, rival}) => ({bot, decisions: worstLeaks(own, rival, goal, LEAKS_SHOWN)}));

  const data = {
    first,
    second,
    mean,
    simulated,
    costliest: costliest.length > 0 ? costliest : undefined,
  };
  answer(flags, data, () => [
    [bold(`${nameA} against ${nameB}`), `, first to ${goal}`],
    [`Starting      ${percent(first, 4).padStart(9)}`],
    [`Going second  ${percent(second, 4).padStart(9)}`],
    [`Mean          ${percent(mean, 4).padStart(9)}`],
    ...(simulated ? drawSample(simulated) : []),
    ...costliest.flatMap(drawLeaks),
  ]);
}
