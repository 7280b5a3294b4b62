import {MODE_NAMES, MODES} from '../games/pig/modes.js';
import {chooseFrom} from '../plain/menu.js';
import {startFlight, startPig} from '../records/presets.js';
import {newIdentity} from '../storage/identity.js';
import type {Call} from './flags.js';
import {loadBots, openSession, play, show} from './session.js';

export async function run({flags}: Call): Promise<void> {
  const session = await openSession(flags);
  const {settings, presets} = session;
  await loadBots(session);
  if (session.isFullScreen) return show(session);
  const entries = [...MODES.map((mode) => MODE_NAMES[mode]), 'Lander, turn by turn'];
  const mode = MODES[(await chooseFrom('Pigs Fly: the Game of Pig, and a lander', entries)) - 1];
  await play(
    session,
    mode
      ? startPig(newIdentity(), mode, settings, presets)
      : startFlight(newIdentity(), false, settings, presets),
  );
}
