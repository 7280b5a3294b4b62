import {spawn, type ChildProcess} from 'node:child_process';
import {Readable} from 'node:stream';
import {messageOf} from '../../../common/errors.js';
import {linesOf} from '../../../common/lines.js';
import {quote} from '../../../common/text.js';
import {allPositions, HOLD, positionCount, ROLL} from '../positions.js';

import {BotError, type Bot} from './bot-error.js';
import {watchForHang} from './watchdog.js';

const ANSWERS = new Map([
  ['r', ROLL],
  ['roll', ROLL],
  ['h', HOLD],
  ['hold', HOLD],
]);

const BATCH_LENGTH = 65_536;
const HAS_GROUPS = process.platform !== 'win32';

function* questions(goal: number): Generator<string> {
  let batch = '';
  for (const {score, opponent, turn} of allPositions(goal)) {
    batch += `${score} ${opponent} ${turn} ${goal}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** Stops the shell, and all that it started. */
function stop(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill();
  } catch {
    // It has already gone.
  }
}

/** Asks a program about every position in one go, and returns its table of choices. */
export async function askProgram(bot: Bot, command: string): Promise<Uint8Array> {
  const table = new Uint8Array(positionCount(bot.goal));
  const child = spawn(command, {shell: true, detached: HAS_GROUPS});
  const ended = new Promise<string | undefined>((resolve) => {
    child.on('error', (error) => resolve(`could not start (${error.message})`));
    child.on('close', (code, signal) => {
      resolve(code === 0 ? undefined : `exited with ${signal ?? `code ${code}`}`);
    });
  });
  let complaints = '';
  child.stderr.on('data', (data) => (complaints = (complaints + String(data)).slice(-2000)));
  // A bot that stops reading is judged by its answers.
  Readable.from(questions(bot.goal)).pipe(child.stdin.on('error', () => {}));

  let answered = 0;
  async function listen(): Promise<Uint8Array> {
    for await (const line of linesOf(child.stdout)) {
      const word = line.trim();
      if (word === '') continue;
      const choice = ANSWERS.get(word.toLowerCase());
      if (!choice) throw new BotError(bot, `answered ${quote(word)}`, answered, 'expected r or h.');
      if (answered === table.length)
        throw new BotError(bot, 'gave more answers than were asked for');
      table[answered++] = choice;
    }
    const failure = (await ended) ?? (answered < table.length && 'exited without answering');
    if (failure) throw new BotError(bot, failure, answered, lastComplaint(complaints));
    return table;
  }

  const watch = watchForHang(bot, () => answered);
  const stopChild = () => stop(child);
  process.on('exit', stopChild);
  try {
    return await Promise.race([listen(), watch.hang]);
  } catch (error) {
    throw error instanceof BotError
      ? error
      : new BotError(bot, 'failed', answered, messageOf(error));
  } finally {
    watch.stop();
    process.off('exit', stopChild);
    stopChild();
  }
}

/** The line of a bot's standard error that most likely names the fault. */
function lastComplaint(text: string): string | undefined {
  const lines = text.trim().split('\n');
  return (
    lines.findLast((line) => /^\S.*(error|exception)|^(error|exception)/i.test(line)) ??
    lines.at(-1)
  );
}
