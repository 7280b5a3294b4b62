import {UsageError} from '../../../common/errors.js';
import {MAX_PROGRAM_GOAL} from '../../../common/limits.js';
import {seededRandom} from '../../../common/random.js';
import {Fault} from '../../../players/fault.js';
import {timeoutOf} from '../../../players/program.js';
import {positionCount} from '../positions.js';
import {builtIn} from '../strategies.js';
import {BotError, kindOf, withCopy, type Bot, type Copy} from './copy.js';
import {culpritOf} from './culprit.js';
import {greet, inBulk, takesBulk} from './manner.js';
import {placeInTable, type Answer, type Contest, type Question} from './question.js';
import {askOf, questionsInPlay} from './real-game.js';
import {backwardsThrough, everyQuestion, reachableTable, type AskAll} from './table.js';

// docs/bots.md explains these steps, and what each of them catches.

/** A bot that has no table. `pace` is its seconds a decision. */
export interface Unsteady {
  reason: 'varies' | 'slow';
  pace: number;
  /** It answers only once its input has ended. */
  isBatch: boolean;
}

export type Finding = {table: Uint8Array} | Unsteady;

const TRIAL = {questions: 600, seconds: 0.5};
const REHEARSAL_QUESTIONS = 50_000;
const RESTARTS = {times: 7, questions: 200, seconds: 2};
/** A bot is too slow if it is slower than this pace, and would also need this long in all. */
const SLOW = {pace: 0.0001, seconds: 30};
/** About how many turn scores a sensible bot reaches from one pair of scores. */
const USUAL_TURNS = 20;
const LARGEST_SLICE = 8192;

class TooSlow extends Error {}

const rivalsIn = ({goal, variant}: Contest) =>
  [variant.medium, 'keep-pace', variant.easy].map((name) => builtIn(name, goal, variant)!);

/** The first `count` questions of real games, for a player who gives these answers. */
function scriptOf(answer: (question: Question) => Answer, count: number, contest: Contest) {
  const play = questionsInPlay(rivalsIn(contest), contest, seededRandom('rehearsal'));
  const script = [play.next().value];
  while (script.length < count) script.push(play.next(answer(script.at(-1)!)).value);
  return script;
}

const isSame = (a: Uint8Array, b: Uint8Array): boolean => Buffer.compare(a, b) === 0;

async function agrees(askAll: AskAll, questions: Question[], table: Uint8Array, contest: Contest) {
  const answers = await askAll(questions);
  return questions.every((question, at) => answers[at] === table[placeInTable(question, contest)]);
}

/** Whether the table also holds in game after game, and with every position asked again. */
async function holdsUp(table: Uint8Array, askAll: AskAll, contest: Contest): Promise<boolean> {
  const games = scriptOf(
    (each) => table[placeInTable(each, contest)]!,
    REHEARSAL_QUESTIONS,
    contest,
  );
  if (!(await agrees(askAll, games, table, contest))) return false;
  for (const questions of backwardsThrough(table, contest)) {
    if (!(await agrees(askAll, questions, table, contest))) return false;
  }
  return true;
}

interface Trial {
  answers: Map<Question, Answer>;
  varies: boolean;
  /** Seconds to its first answer, and for each one after. */
  startUp: number;
  pace: number;
}

/** A few real games, one question at a time. There are none if it waits for the end of its input. */
async function tryOut(copy: Copy): Promise<Trial | undefined> {
  const play = questionsInPlay(rivalsIn(copy.bot), copy.bot, seededRandom('trial'));
  let question = play.next().value;
  let answer = await greet(copy, question);
  if (answer === undefined) return undefined;
  const answers = new Map([[question, answer]]);
  const startUp = copy.process.clock;
  let [asked, varies] = [0, false];
  while (asked < TRIAL.questions && copy.process.clock - startUp < TRIAL.seconds) {
    question = play.next(answer).value;
    answer = await copy.ask(question);
    varies ||= (answers.get(question) ?? answer) !== answer;
    answers.set(question, answer);
    asked++;
  }
  return {answers, varies, startUp, pace: (copy.process.clock - startUp) / asked};
}

/** Asks one copy in growing slices, and gives up as soon as the whole would take too long. */
function pacedAsker(bot: Bot, largest: number) {
  const table = Math.min(positionCount(bot.goal, bot.variant), USUAL_TURNS * bot.goal ** 2);
  const slowest = Math.max(SLOW.seconds, timeoutOf(bot)) / (2 * table + REHEARSAL_QUESTIONS);
  let [asked, seconds] = [0, 0];
  return (copy: Copy, onFailure: (slice: Question[]) => void): AskAll => {
    let size = 1;
    return async (questions) => {
      const answers = new Uint8Array(questions.length);
      for (let from = 0; from < questions.length;) {
        const slice = questions.slice(from, from + size);
        const started = copy.process.clock;
        onFailure(slice);
        answers.set(await copy.askAll(slice), from);
        // The first answer includes the time to start.
        if (started > 0) seconds += copy.process.clock - started;
        asked += slice.length;
        if (seconds > 2 && seconds / asked > Math.max(SLOW.pace, slowest)) throw new TooSlow();
        from += slice.length;
        size = Math.min(largest, 2 * size);
      }
      return answers;
    };
  };
}

async function examineLive(bot: Bot, {answers, varies, startUp, pace}: Trial): Promise<Finding> {
  const unsteady = (reason: Unsteady['reason']) => ({reason, pace, isBatch: false});
  if (varies) return unsteady('varies');
  const secondsFor = (count: number) => startUp + count * pace;
  const tried = [...answers.keys()];
  const isBulk = await takesBulk(bot, tried.slice(0, 4), secondsFor(4));
  const runner = isBulk ? inBulk(bot) : bot;
  const askerFor = pacedAsker(bot, isBulk ? LARGEST_SLICE : 1);
  let slice: Question[] = [];
  const inCopy = <T>(work: (askAll: AskAll) => Promise<T>) =>
    withCopy(runner, (copy) => work(askerFor(copy, (sent) => (slice = sent))));
  try {
    const table = await inCopy((askAll) => reachableTable(askAll, bot));
    const fits = (question: Question) =>
      table[placeInTable(question, bot)] === answers.get(question);
    if (!tried.every(fits)) return unsteady('varies');
    if (!(await inCopy((askAll) => holdsUp(table, askAll, bot)))) return unsteady('varies');
    const some = tried.slice(0, RESTARTS.questions);
    for (let left = startUp < RESTARTS.seconds ? RESTARTS.times : 0; left > 0; left--) {
      if (!(await inCopy((askAll) => agrees(askAll, some, table, bot)))) return unsteady('varies');
    }
    return {table};
  } catch (error) {
    if (error instanceof TooSlow) return unsteady('slow');
    if (!(error instanceof BotError) || kindOf(error) === 'start') throw error;
    const culprit = await culpritOf(error, slice, secondsFor);
    if (culprit) throw culprit;
    // It may only be that it needs its questions in the order of a game. Real games will tell.
    return unsteady('varies');
  }
}

/** Asks a bot that answers only once its input has ended. Each list takes a fresh copy. */
export const batchAsker =
  (bot: Bot, startUp = 0): AskAll =>
  (questions) =>
    withCopy(inBulk(bot), async (copy) => {
      const answers = await copy.askLast(questions).catch(async (error: BotError) => {
        copy.end();
        const secondsFor = (count: number) => startUp + count * SLOW.pace;
        const culprit = await culpritOf(error, questions, secondsFor);
        throw culprit ?? new BotError(bot, error.fault);
      });
      await copy.expectEnd();
      return answers;
    });

/** Whether its answers are the same in the same order, yet change with the order. */
async function remembers(askAll: AskAll, questions: Question[]): Promise<boolean> {
  const steadily = async (list: Question[]) => {
    const answers = await askAll(list);
    return isSame(answers, await askAll(list)) ? answers : undefined;
  };
  const forwards = await steadily(questions);
  const backwards = forwards && (await steadily(questions.toReversed()));
  return backwards !== undefined && !isSame(forwards!, backwards.reverse());
}

async function examineBatch(bot: Bot): Promise<Finding> {
  if (bot.goal > MAX_PROGRAM_GOAL) {
    const limit = `so the goal is at most ${MAX_PROGRAM_GOAL}`;
    throw new UsageError(`The bot ${bot.name} answers only once its input has ended, ${limit}.`);
  }
  const games = scriptOf(askOf(rivalsIn(bot)[0]!), REHEARSAL_QUESTIONS, bot);
  const started = performance.now();
  await batchAsker(bot, timeoutOf(bot))(games.slice(0, 1));
  const askAll = batchAsker(bot, (performance.now() - started) / 1000);
  const table = await askAll(everyQuestion(bot));
  if (await holdsUp(table, askAll, bot)) return {table};
  if (!(await remembers(askAll, games))) return {reason: 'varies', pace: 0, isBatch: true};
  const fault = 'remembers earlier questions, but answers only once its input has ended';
  const advice = 'To be played in real games, it must answer each line as it comes, and flush.';
  throw new BotError(bot, new Fault('answer', fault, '', advice));
}

/** Finds out whether a bot's answers depend on the position alone, and if so what they are. */
export async function examine(bot: Bot): Promise<Finding> {
  if (positionCount(bot.goal, bot.variant) === 0) {
    return withCopy(bot, async () => ({table: new Uint8Array()}));
  }
  const trial = await withCopy(bot, tryOut);
  return trial ? examineLive(bot, trial) : examineBatch(bot);
}
