import {serializeRecording} from '../records/format.js';
import type {Recording} from '../records/recording.js';
import {causeOf, writeText, type Warn} from './files.js';

/** Keeps the first game that it is shown in one file, for `--record`. */
export function recordTo(path: string, warn: Warn): (recording: Recording) => void {
  let id: string | undefined;
  let hasWarned = false;
  return (recording) => {
    id ??= recording.id;
    if (recording.id !== id) return;
    try {
      writeText(path, serializeRecording(recording), false);
    } catch (error) {
      if (!hasWarned) warn(`Cannot record to ${path}: ${causeOf(error)}`);
      hasWarned = true;
    }
  };
}
