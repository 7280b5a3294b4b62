import {setImmediate as breathe} from 'node:timers/promises';
import {percent} from '../common/text.js';

const QUIET_START = 300;
const REDRAW_EVERY = 100;
/** Between lines, where standard error is a log and not a terminal. */
const LOG_EVERY = 5000;

/** Runs `steps` pieces of work, showing progress on standard error and letting Ctrl+C in between. */
export async function withProgress(
  label: string,
  steps: number,
  work: (step: number) => unknown,
): Promise<void> {
  const {stderr} = process;
  let due = performance.now() + (stderr.isTTY ? QUIET_START : LOG_EVERY);
  let shown = '';
  for (let step = 0; step < steps; step++) {
    await work(step);
    await breathe();
    if (performance.now() < due) continue;
    shown = `${label} ${percent((step + 1) / steps, 0)}`;
    stderr.write(stderr.isTTY ? `${shown}\r` : `${shown}\n`);
    due = performance.now() + (stderr.isTTY ? REDRAW_EVERY : LOG_EVERY);
  }
  if (stderr.isTTY && shown) stderr.write(`${' '.repeat(shown.length)}\r`);
}
