import {UsageError} from '../../../common/errors.js';
import {MAX_PROGRAM_GOAL} from '../../../common/limits.js';
import {builtIn, fromTable, type Strategy} from '../strategies.js';

export const PROGRAM_PREFIX = 'exec:';
const PATIENCE = 30;

export const isProgram = (name: string): boolean => name.toLowerCase().startsWith(PROGRAM_PREFIX);

export function checkGoal(name: string, goal: number): void {
  if (isProgram(name) && goal > MAX_PROGRAM_GOAL) {
    throw new UsageError(`${name} is an exec: bot, so the goal is at most ${MAX_PROGRAM_GOAL}.`);
  }
}

/** Runs the user's code, so `name` must come from the command line and never from a file. */
export async function loadStrategy(name: string, goal: number): Promise<Strategy> {
  const ours = builtIn(name, goal);
  if (ours) return ours;
  checkGoal(name, goal);
  const patience = Number(process.env['PIGSFLY_BOT_TIMEOUT']);
  const bot = {name, goal, patience: patience > 0 ? patience : PATIENCE};
  const table = isProgram(name)
    ? await (await import('./program.js')).askProgram(bot, name.slice(PROGRAM_PREFIX.length))
    : await (await import('./module.js')).askModule(bot, name);
  return fromTable(table, goal);
}
