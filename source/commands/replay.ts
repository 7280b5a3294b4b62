import {printTranscript} from '../plain/play.js';
import {openSaved} from './saved-game.js';
import type {Call} from './flags.js';
import {show} from './session.js';

export async function run(call: Call): Promise<void> {
  const {session, recording} = await openSaved(call);
  await (session.isFullScreen
    ? show(session, {to: 'replay', recording})
    : printTranscript(recording));
}
