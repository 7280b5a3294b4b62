import {existsSync} from 'node:fs';
import {pathToFileURL} from 'node:url';
import {Worker} from 'node:worker_threads';
import {messageOf} from '../../../common/errors.js';
import {positionCount} from '../positions.js';
import {BotError, type Bot} from './bot-error.js';
import {watchForHang} from './watchdog.js';

export interface Assignment {
  url: string;
  goal: number;
  table: Uint8Array;
  /** The index of the position being asked about, or -1 while the module loads. */
  cursor: Int32Array;
}

export type Report = {fault: string; detail?: string} | undefined;

/** Asks a JavaScript bot about every position, in a thread of its own so that it can be stopped. */
export async function askModule(bot: Bot, path: string): Promise<Uint8Array> {
  if (!existsSync(path)) throw new BotError(bot, 'was not found: there is no such file');
  const table = new Uint8Array(new SharedArrayBuffer(positionCount(bot.goal)));
  const cursor = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  const workerData: Assignment = {url: pathToFileURL(path).href, goal: bot.goal, table, cursor};
  // What the bot prints is dropped, so that it cannot spoil a report or the screen.
  const options = {workerData, stdout: true, stderr: true};
  const worker = new Worker(new URL('bot-worker.js', import.meta.url), options);
  worker.stdout.resume();
  worker.stderr.resume();

  const asked = () => (Atomics.load(cursor, 0) < 0 ? undefined : Atomics.load(cursor, 0));
  const finished = new Promise<Report>((resolve) => {
    worker.on('message', resolve);
    worker.on('error', (error) => resolve({fault: 'threw', detail: messageOf(error)}));
    worker.on('exit', (code) => resolve({fault: `exited with code ${code}`}));
  });
  const watch = watchForHang(bot, asked);
  try {
    const fault = await Promise.race([finished, watch.hang]);
    if (fault) throw new BotError(bot, fault.fault, asked(), fault.detail);
    return table;
  } finally {
    watch.stop();
    void worker.terminate();
  }
}
