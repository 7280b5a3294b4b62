import {serializeRecording} from '../engine/format.js';
import {isBegun, type Recording} from '../engine/recording.js';
import {causeOf, isStream, writeText, type Warn} from './files.js';

/** Keeps the first game that is played in one file, for `--record`. */
export function recordTo(path: string, warn: Warn) {
  let latest: Recording | undefined;
  let hasWarned = false;
  // What has gone down a stream cannot be replaced, so one gets only the last word.
  const waitsForEnd = isStream(path);

  function write(): void {
    try {
      if (latest) writeText(path, serializeRecording(latest), false);
    } catch (error) {
      if (!hasWarned) warn(`Cannot record to ${path}: ${causeOf(error)}`);
      hasWarned = true;
    }
  }

  return {
    save(recording: Recording): void {
      if (latest && latest.id !== recording.id && isBegun(latest)) return;
      latest = recording;
      if (!waitsForEnd) write();
    },
    close(): void {
      if (waitsForEnd) write();
    },
  };
}
