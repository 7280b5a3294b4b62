import {appendFileSync, mkdirSync, readFileSync, statSync} from 'node:fs';
import {dirname, resolve} from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import {messageOf} from '../common/errors.js';
import {MAX_RECORDING_BYTES} from '../common/limits.js';
import {encodingOf} from '../common/lines.js';
import {grouped} from '../common/text.js';

export type Warn = (message: string) => void;

export const dataFolder = (): string =>
  resolve(process.env['PIGSFLY_HOME'] || envPaths('pigsfly', {suffix: ''}).data);

export const TOO_LARGE = `is larger than the limit of ${grouped(MAX_RECORDING_BYTES)} bytes`;

/** A system error's cause in words, without its code and call. */
export const causeOf = (error: unknown): string =>
  messageOf(error).replace(/^[A-Z]+: ([^,]+),.*$/s, '$1');

export function statOf(path: string) {
  try {
    return statSync(path, {throwIfNoEntry: false});
  } catch {
    return undefined;
  }
}

/** Nothing if there is no such file. Throws an error whose message can follow the file's name. */
export function readText(path: string, stats = statOf(path)): string | undefined {
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error('is not a file');
  if (stats.size > MAX_RECORDING_BYTES) throw new Error(TOO_LARGE);
  try {
    const bytes = readFileSync(path);
    const encoding = encodingOf(bytes);
    return encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    throw new Error(`cannot be read: ${causeOf(error)}`);
  }
}

/** A device, a pipe or a link to an open file, such as /dev/stdout. A rename would destroy it. */
export const isStream = (path: string): boolean =>
  statOf(path)?.isFile() === false || /^\/(dev\/(std|fd\/)|proc\/[^/]+\/fd\/)/.test(resolve(path));

/** Node's own recursive `mkdir` spins for ever where a folder can never be made, as under /proc. */
function makeFolder(path: string): void {
  if (statOf(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another copy of the app may have just made it.
    if (!statOf(path)) throw error;
  }
}

/**
 * A reader sees the old file or the new one, whenever the process dies. `durable` also waits
 * for the disk, which is too slow to do in the middle of a game.
 */
export function writeText(path: string, text: string, durable = true): void {
  if (isStream(path)) return appendFileSync(path, text);
  makeFolder(dirname(resolve(path)));
  writeFileAtomic.sync(path, text, {fsync: durable});
}
