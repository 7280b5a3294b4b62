import {startFlight} from '../../../records/presets.js';
import {newIdentity} from '../../../storage/identity.js';
import type {Call} from '../../../commands/flags.js';
import {openSession, play} from '../../../commands/session.js';

export async function run({flags}: Call): Promise<void> {
  const session = await openSession(flags);
  const {settings, presets} = session;
  await play(session, startFlight(newIdentity(), flags.live === true, settings, presets));
}
