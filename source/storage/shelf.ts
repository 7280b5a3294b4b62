import {sep} from 'node:path';
import {messageOf} from '../common/errors.js';
import type {Task} from '../common/task.js';
import {parseRecording} from '../engine/format.js';
import {summarize, type Summary} from '../engine/summary.js';
import {GAMES} from '../games/index.js';
import {namesIn, readText, statOf} from './files.js';
import {addToCache, BATCH, readCache, replaceCache, type Entry} from './summary-cache.js';

/** Every list looks at this many of the newest files again. Older ones are looked at once a run. */
export const WATCHED = 500;

/** The cache is written afresh once it is this much larger than it need be. */
const MOST_WASTE = 1.25;

/** Reports a fault in a file, and gives nothing for it. */
export type Guard = <T>(path: string, read: () => T) => T | undefined;

/** A folder of recordings, and the list of them. */
export class Shelf {
  readonly #folder: string;
  readonly #cachePath: string;
  readonly #guard: Guard;
  /** The last list, newest first. */
  #last: Entry[] | undefined;
  /** What is in it and need not be looked at again, by id. */
  #settled = new Map<string, Entry>();

  constructor(folder: string, cachePath: string, guard: Guard) {
    this.#folder = folder;
    this.#cachePath = cachePath;
    this.#guard = guard;
  }

  pathOf(id: string): string {
    return `${this.#folder}${sep}${id}.json`;
  }

  ids(): string[] {
    try {
      const names = namesIn(this.#folder).filter((name) => name.endsWith('.json'));
      return names.map((name) => name.slice(0, -'.json'.length));
    } catch (error) {
      throw new Error(`The saved games in ${this.#folder} ${messageOf(error)}.`);
    }
  }

  /** Makes the next list look at a file that has just been written, however old its game is. */
  touch(id: string): void {
    this.#settled.delete(id);
  }

  /** Newest first. Throws if the folder cannot be read. */
  *summaries(): Task<Summary[]> {
    const ids = this.ids();
    const cache = this.#last ? undefined : yield* readCache(this.#cachePath);
    const recent = new Map(this.#last?.slice(0, WATCHED).map((entry) => [entry.summary.id, entry]));
    for (const id of recent.keys()) this.#settled.delete(id);

    const unsettled = ids.filter((id) => !this.#settled.has(id));
    for (let start = 0; start < unsettled.length; start += BATCH) {
      yield* this.#settle(unsettled.slice(start, start + BATCH), cache?.entries ?? recent);
    }
    const entries = ids.map((id) => this.#settled.get(id)).filter((entry) => entry !== undefined);
    if (cache && cache.size > entries.length * MOST_WASTE)
      yield* replaceCache(this.#cachePath, entries);

    this.#last = entries.sort((a, b) => b.time - a.time);
    return entries.map(({summary}) => summary);
  }

  /** Judges the files that have changed. Each step is quicker done for a whole batch at once. */
  *#settle(ids: readonly string[], known: ReadonlyMap<string, Entry>): Task<void> {
    const changed = [];
    for (const id of ids) {
      const path = this.pathOf(id);
      const stats = statOf(path);
      const stamp = stats ? `${stats.size} ${stats.mtimeMs}` : '';
      const entry = known.get(id);
      if (entry?.stamp === stamp) this.#settled.set(id, entry);
      else changed.push({id, path, stamp, text: this.#guard(path, () => readText(path, stats))});
    }
    yield;

    const played = [];
    for (const {id, path, stamp, text} of changed) {
      const recording =
        text !== undefined && this.#guard(path, () => parseRecording(text, id, GAMES));
      if (recording) played.push({stamp, recording});
      yield;
    }

    const judged: Entry[] = [];
    for (const {stamp, recording} of played) {
      judged.push({
        stamp,
        time: Date.parse(recording.started),
        summary: yield* summarize(recording),
      });
      yield;
    }
    for (const entry of judged) this.#settled.set(entry.summary.id, entry);
    addToCache(this.#cachePath, judged);
  }
}
