import {percent} from '../common/text.js';
import {breathe} from '../plain/output.js';

const QUIET_START = 300;
const REDRAW_EVERY = 100;
/** Between lines, where standard error is a log and not a terminal. */
const LOG_EVERY = 5000;

/** Runs work that pauses `steps` times, showing progress on standard error and letting Ctrl+C in. */
export async function withProgress<T>(
  label: string,
  steps: number,
  work: Generator<unknown, T> | AsyncGenerator<unknown, T>,
): Promise<T> {
  const {stderr} = process;
  let due = performance.now() + (stderr.isTTY ? QUIET_START : LOG_EVERY);
  let shown = '';
  for (let step = 1; ; step++) {
    const {done, value} = await work.next();
    await breathe();
    if (done) {
      if (stderr.isTTY && shown) stderr.write(`${' '.repeat(shown.length)}\r`);
      return value;
    }
    if (performance.now() < due) continue;
    shown = `${label} ${percent(step / steps, 0)}`;
    stderr.write(stderr.isTTY ? `${shown}\r` : `${shown}\n`);
    due = performance.now() + (stderr.isTTY ? REDRAW_EVERY : LOG_EVERY);
  }
}
