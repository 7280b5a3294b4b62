import {readdirSync, rmSync} from 'node:fs';
import {basename, join} from 'node:path';
import {messageOf} from '../common/errors.js';
import {MAX_RECORDING_BYTES} from '../common/limits.js';
import type {Task} from '../common/task.js';
import {parseRecording, serializeRecording} from '../engine/format.js';
import {isBegun, isFinished, type Recording} from '../engine/recording.js';
import {parseSettings, serializeSettings, storedPart, type Settings} from '../engine/settings.js';
import {summarize, type Summary} from '../engine/summary.js';
import {GAMES} from '../games/index.js';
import {causeOf, dataFolder, readText, statOf, TOO_LARGE, writeText, type Warn} from './files.js';
import {newIdentity} from './identity.js';
import {keyOf, readCache, replaceCache} from './summary-cache.js';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

/** All that a player has stored. A fault in one file gets one warning, and stops nothing. */
export class Archive {
  readonly #warn: Warn;
  readonly #folder: string;
  readonly #games: string;
  /** An empty file for each unfinished game, so that the menu need not look at the rest. */
  readonly #unfinished: string;
  readonly #cache: string;
  readonly #warned = new Set<string>();
  /** For each game in play, its file's id and what this copy of the app last saw there. */
  readonly #open = new Map<string, {id: string; text: string}>();

  constructor(warn: Warn, folder = dataFolder()) {
    this.#warn = warn;
    this.#folder = folder;
    this.#games = join(folder, 'games');
    this.#unfinished = join(folder, 'unfinished');
    this.#cache = join(folder, 'summaries.cache');
  }

  pathOf(id: string): string {
    return join(this.#games, `${id}.json`);
  }

  has(id: string): boolean {
    return statOf(this.pathOf(id)) !== undefined;
  }

  ids(): string[] {
    return namesIn(this.#games).flatMap((name) =>
      name.endsWith('.json') ? name.slice(0, -'.json'.length) : [],
    );
  }

  /** Newest first. */
  *summaries(): Task<Summary[]> {
    const cached = readCache(this.#cache);
    const current = new Map<string, Summary>();
    for (const id of this.ids()) {
      const path = this.pathOf(id);
      const stats = statOf(path);
      if (!stats) continue;
      const key = keyOf(id, stats);
      const recording =
        !cached.has(key) && this.#read(path, (text) => parseRecording(text, id, GAMES), stats);
      const summary = recording ? yield* summarize(recording) : cached.get(key);
      if (summary) current.set(key, summary);
      yield;
    }
    const isStale =
      current.size !== cached.size || [...current.keys()].some((key) => !cached.has(key));
    if (isStale) replaceCache(this.#cache, current);
    const summaries = [...current.values()];
    return summaries.sort((a, b) => Number(a.started < b.started) - Number(a.started > b.started));
  }

  load(id: string): Recording | undefined {
    return this.#read(this.pathOf(id), (text) => {
      const recording = parseRecording(text, id, GAMES);
      if (!isFinished(recording)) this.#open.set(id, {id, text});
      return recording;
    });
  }

  lastUnfinished(): Recording | undefined {
    for (const id of namesIn(this.#unfinished).sort().reverse()) {
      const recording = this.load(id);
      if (recording && !isFinished(recording)) return recording;
    }
    return undefined;
  }

  save(recording: Recording): void {
    if (!isBegun(recording)) return;
    this.#write(() => {
      const text = serializeRecording(recording);
      if (text.length > MAX_RECORDING_BYTES) throw new Error(`this game ${TOO_LARGE}`);
      const known = this.#open.get(recording.id);
      if (known?.text === text) return;
      let id = known?.id ?? recording.id;
      // If another copy of the app has played on in this file, both versions are kept.
      if (this.#read(this.pathOf(id), String) !== known?.text) id = newIdentity().id;
      const finished = isFinished(recording);
      const marker = join(this.#unfinished, id);
      if (!finished && !statOf(marker)) writeText(marker, '', false);
      writeText(this.pathOf(id), text, finished);
      this.#open.set(recording.id, {id, text});
      if (finished) this.abandon(recording.id);
    });
  }

  /** Keeps the game, but stops offering to continue it. */
  abandon(id: string): void {
    const marker = join(this.#unfinished, this.#open.get(id)?.id ?? id);
    this.#write(() => statOf(marker) && rmSync(marker, {force: true}));
  }

  remove(id: string): void {
    this.#open.delete(id);
    this.abandon(id);
    this.#write(() => rmSync(this.pathOf(id), {force: true}));
  }

  settings(): Partial<Settings> {
    return storedPart(this.#readSettings() ?? {}, GAMES);
  }

  /** Merges into what is on disk now, so that copies of the app keep each other's changes. */
  remember(changes: Partial<Settings>): void {
    const path = this.#settingsPath;
    const saved = statOf(path) ? this.#readSettings() : {};
    if (saved)
      this.#write(() =>
        writeText(path, serializeSettings({...saved, ...storedPart(changes, GAMES)})),
      );
  }

  #readSettings(): Partial<Settings> | undefined {
    return this.#read(this.#settingsPath, (text) => parseSettings(text, GAMES));
  }

  get #settingsPath(): string {
    return join(this.#folder, 'settings.json');
  }

  #read<T>(path: string, parse: (text: string) => T, stats = statOf(path)): T | undefined {
    try {
      const text = readText(path, stats);
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      this.#warnOnce(path, `${basename(path)} ${messageOf(error)}. It is left as it is: ${path}`);
      return undefined;
    }
  }

  #write(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.#warnOnce('write', `Cannot save (${causeOf(error)}) in ${this.#folder}`);
    }
  }

  #warnOnce(topic: string, message: string): void {
    if (!this.#warned.has(topic)) this.#warn(message);
    this.#warned.add(topic);
  }
}
