import {describeWorld} from '../games/lander/worlds.js';
import {tell, write} from '../plain/output.js';
import {dailyGame, dailyOf, dailyWorld, dateOf, PARTS, shareLines} from '../engine/daily.js';
import {summarize} from '../engine/summary.js';
import {newIdentity} from '../storage/identity.js';

import {isAtTerminal} from '../terminal/capabilities.js';
import {answer} from './report.js';
import type {Call} from './flags.js';
import {openSession, play, show} from './session.js';

export async function run({flags}: Call): Promise<void> {
  const session = await openSession(flags, true);
  if (session.isFullScreen && !flags.json) return show(session, {to: 'daily'});

  const archive = session.archive!;
  const date = dateOf(newIdentity().started);
  const world = dailyWorld(date);
  let summaries = archive.summaries();
  if (!isAtTerminal() && !flags.json) tell('Piped games are not saved, so this is only practice.');
  for (const part of flags.json ? [] : PARTS) {
    const daily = dailyOf(summaries, date);
    const attempt = daily[part];
    if (attempt?.finished) continue;
    const start =
      (attempt && archive.load(attempt.id)) ??
      dailyGame(newIdentity(), daily, part, session.settings.names);
    write(`Daily challenge: ${part === 'pig' ? 'Pig against optimal' : describeWorld(world)}\n\n`);
    const played = summarize(await play(session, start));
    summaries = [played, ...summaries.filter(({id}) => id !== played.id)];
    write('\n');
  }
  const daily = dailyOf(summaries, date);
  const share = shareLines(daily);
  answer(flags, {...daily, world, share}, () => share.map((line) => [line]));
}
