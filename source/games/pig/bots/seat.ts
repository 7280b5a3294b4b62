import type {Handling} from '../../../players/program.js';
import type {AskBot} from '../roster.js';
import {positionOf} from '../state.js';
import {fromTable} from '../strategies.js';
import {Copy, withCopy, type Bot} from './copy.js';
import {examine} from './examine.js';
import {greet, openingQuestion} from './manner.js';
import {decisionOf, questionAt, type Contest} from './question.js';
import {askOf, type Ask} from './real-game.js';
import {openVoice} from './voice.js';

/** How to get a copy for one more seat. A copy lasts until the command ends. */
async function openerFor(bot: Bot): Promise<() => Promise<Ask>> {
  // The greeting goes to a copy of its own, so that one that plays hears only its games.
  const greeting = await withCopy({...bot, stderr: false}, (copy) => greet(copy, openingQuestion(bot)));
  if (greeting !== undefined) return async () => (await Copy.start(bot)).ask;
  const finding = await examine(bot);
  const ask =
    'table' in finding
      ? askOf(fromTable(finding.table, bot.goal, bot.variant))
      : (await openVoice(bot, finding.isBatch)).ask;
  return async () => ask;
}

/** Runs the user's code, so `name` must come from the command line and never from a file. */
export async function seatBot(name: string, contest: Contest, handling: Handling): Promise<AskBot> {
  const open = await openerFor({name, source: name, ...contest, ...handling});
  const seats = new Map<number, Promise<Ask>>();
  // A game that is started again may ask before the last one has had its answer.
  let last: Promise<unknown> = Promise.resolve();
  return (state) => {
    const {score, opponent, turn} = positionOf(state);
    if (!seats.has(state.seat)) seats.set(state.seat, open());
    const answer = Promise.all([seats.get(state.seat)!, last]).then(([ask]) =>
      ask(questionAt(score, opponent, turn)),
    );
    last = answer;
    return answer.then((given) => decisionOf(given, contest.variant));
  };
}
