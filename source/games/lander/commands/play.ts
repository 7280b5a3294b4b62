import type {Call} from '../../../commands/command.js';
import {openSession, play} from '../../../commands/session.js';
import {newIdentity} from '../../../storage/identity.js';
import {startFlight} from '../game.js';

export async function run(call: Call): Promise<void> {
  const session = await openSession(call);
  await play(session, startFlight(newIdentity(), call.flags.live === true, session.settings));
}
