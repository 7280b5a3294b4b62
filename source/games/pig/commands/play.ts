import {MODE_NAMES, MODES} from '../modes.js';
import {chooseFrom} from '../../../plain/menu.js';
import {startPig} from '../../../records/presets.js';
import {newIdentity} from '../../../storage/identity.js';
import type {Call} from '../../../commands/flags.js';
import {loadBots, openSession, play, show} from '../../../commands/session.js';

export async function run({flags}: Call): Promise<void> {
  const session = await openSession(flags);
  await loadBots(session);
  if (session.isFullScreen && !flags.mode) return show(session, {to: 'pig-menu'});
  const entries = MODES.map((each) => MODE_NAMES[each]);
  const mode = flags.mode ?? MODES[(await chooseFrom('The Game of Pig', entries)) - 1]!;
  await play(session, startPig(newIdentity(), mode, session.settings, session.presets));
}
