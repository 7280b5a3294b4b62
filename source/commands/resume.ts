import {UsageError} from '../common/errors.js';
import {quote} from '../common/text.js';
import {isFinished, marked, withComputers, type Recording} from '../engine/recording.js';
import type {Archive} from '../storage/archive.js';
import {openSaved} from './saved-game.js';
import type {Call} from './flags.js';
import {play} from './session.js';

function lastUnfinished(archive: Archive): Recording {
  const listed = () => archive.summaries().find(({finished}) => !finished);
  const recording = archive.lastUnfinished() ?? archive.load(listed()?.id ?? '');
  if (!recording) throw new Error('There is no unfinished game to resume.');
  return recording;
}

export async function run(call: Call): Promise<void> {
  const {session, recording: found} = await openSaved(call, lastUnfinished);
  // A file from elsewhere stays as it is, so it can be gone on with any number of times.
  const saved = session.archive!.has(found.id) ? found : marked(found, 'retried');
  if (isFinished(saved)) throw new Error('That game is over; replay or review can show it.');
  const {computer} = call.flags;
  const recording = saved.kind === 'pig' && computer ? withComputers(saved, computer) : saved;
  const bot = recording.kind === 'pig' && session.roster.missing(recording.game.setup);
  if (bot && !session.isFullScreen) {
    throw new UsageError(
      `This game was against the bot ${quote(bot)}, and a recording never starts one.\n` +
        'Name it again with --computer, or name a built-in opponent.',
    );
  }
  await play(session, recording);
}
