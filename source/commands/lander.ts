import {startFlight} from '../records/presets.js';
import {newOrigin} from '../storage/origin.js';
import type {Call} from './flags.js';
import {openSession, play} from './session.js';

export async function run({flags}: Call): Promise<void> {
  const session = await openSession(flags);
  const {settings, presets} = session;
  await play(session, startFlight(newOrigin(), flags.live === true, settings, presets));
}
