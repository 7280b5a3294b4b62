import {loadStrategy} from '../games/pig/bots/load.js';
import {UsageError} from '../common/errors.js';
import {par} from '../games/lander/par.js';
import {Roster} from '../games/pig/roster.js';
import {warn} from '../plain/output.js';
import {playPlain} from '../plain/play.js';
import type {Presets} from '../records/presets.js';
import {isLive, marked, type Recording} from '../engine/recording.js';
import type {Settings} from '../engine/settings.js';
import type {Archive} from '../storage/archive.js';
import {Autosave} from '../app/autosave.js';
import {canFillScreen, isAtTerminal, lookFor} from '../terminal/capabilities.js';
import type {Route} from '../ui/routes.js';
import type {Flags} from './flags.js';
import {wishesOf} from './wishes.js';

/** What the commands that play have in common: one run, in full screen or as plain text. */
export interface Session {
  flags: Flags;
  isFullScreen: boolean;
  settings: Settings;
  presets: Presets;
  roster: Roster;
  /** A piped game has none, unless its command is about saved games. */
  archive: Archive | undefined;
  autosave: Autosave;
  /** Held back while the app is up, which shows them itself. */
  warnings: string[];
}

export async function openSession(flags: Flags, usesArchive = isAtTerminal()): Promise<Session> {
  const isFullScreen = canFillScreen(flags);
  const warnings: string[] = [];
  const report = isFullScreen ? (message: string) => void warnings.push(message) : warn;
  const archive = usesArchive
    ? new (await import('../storage/archive.js')).Archive(report)
    : undefined;
  const record = flags.record
    ? (await import('../storage/record-file.js')).recordTo(flags.record, report)
    : undefined;
  const autosave = new Autosave((recording) => {
    // Of piped games, only one that is already among the saved ones is kept up to date there.
    if (isAtTerminal() || archive?.has(recording.id)) archive?.save(recording);
    record?.save(recording);
  });
  process.on('exit', () => {
    autosave.flush();
    record?.close();
    for (const message of warnings) warn(message);
  });
  // Remembered options never change plain mode's text.
  const wishes = wishesOf(flags, isFullScreen ? archive?.settings() : {});
  return {flags, isFullScreen, ...wishes, roster: new Roster(), archive, autosave, warnings};
}

export async function loadBots({flags, roster, settings}: Session, goal = settings.goal) {
  for (const name of (flags.mode !== 1 && flags.computer) || []) {
    if (!roster.find(name, goal)) roster.add(name, goal, await loadStrategy(name, goal));
  }
}

/** Runs the app until the player leaves, which ends the process. */
export async function show(session: Session, route?: Route): Promise<never> {
  const {runApp} = await import('../ui/run.js');
  return runApp({...session, archive: session.archive!, look: lookFor(session.flags)}, route);
}

function check({roster, isFullScreen}: Session, recording: Recording): void {
  if (recording.kind === 'pig') {
    const endless = roster.endless(recording.game.setup);
    if (endless) throw new UsageError(endless);
  } else if (isLive(recording) && !isFullScreen) {
    throw new UsageError('Real time needs a full-screen terminal; without one, play turn by turn.');
  }
}

function autopilotFor({presets}: Session, recording: Recording) {
  if (!presets.autopilot || recording.kind !== 'lander') return undefined;
  const best = par(recording.flight);
  if (!best)
    throw new Error('Nothing lands with this engine and tank, so the autopilot has no plan.');
  return best.runs;
}

/** Plays a new or unfinished game, and returns it as it ended. */
export async function play(session: Session, start: Recording): Promise<Recording> {
  check(session, start);
  const autopilot = autopilotFor(session, start);
  if (session.isFullScreen) return show(session, {to: 'game', recording: start});
  const {roster, autosave} = session;
  let last = autopilot ? marked(start, 'autopilot') : start;
  autosave.note(last);
  await playPlain(last, {
    roster,
    autopilot,
    onMove: (recording) => autosave.note((last = recording)),
  });
  autosave.flush();
  return last;
}
