import {check} from '../../../classroom/check.js';
import type {Call} from '../../../commands/command.js';
import {settingsFor} from '../../../commands/session.js';
import {landerAssignment} from '../check/assignment.js';
import {setupFor} from '../flight.js';
import {worldFor} from '../settings.js';

export const run = (call: Call): Promise<void> =>
  check(call, landerAssignment(setupFor(worldFor(settingsFor(call)), false, call.flags.dt)));
