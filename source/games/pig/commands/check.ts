import {check} from '../../../classroom/check.js';
import type {Call} from '../../../commands/command.js';
import {settingsFor} from '../../../commands/session.js';
import {UsageError} from '../../../common/errors.js';
import {quote} from '../../../common/text.js';
import {pigAssignment} from '../check/assignment.js';
import {builtIn, DEFAULT_STRATEGY} from '../strategies.js';

export function run(call: Call): Promise<void> {
  const {goal, names, computers = [DEFAULT_STRATEGY]} = settingsFor(call);
  const unfit = computers.find((name) => !builtIn(name, goal));
  if (unfit) {
    throw new UsageError(`--computer is hold-N, keep-pace or optimal here, not ${quote(unfit)}.`);
  }
  return check(call, pigAssignment({goal, names, computers, mode: call.flags.mode}));
}
