import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import manifest from '../../package.json' with {type: 'json'};
import type {Summary} from '../records/summary.js';
import {writeText} from './files.js';

type Entries = Array<[key: string, summary: Summary]>;

/** Any damage, edit or other release spoils the seal, and the cache is then made again. */
const sealOf = (body: string): string =>
  createHash('sha256').update(manifest.version).update(body).digest('hex');

function readEntries(path: string): Entries {
  try {
    const [seal, body = ''] = readFileSync(path, 'utf8').split('\n');
    return seal === sealOf(body) ? (JSON.parse(body) as Entries) : [];
  } catch {
    return [];
  }
}

/** Saves judging every recording again for each list. It can be deleted at any time. */
export class SummaryCache {
  readonly #path: string;
  readonly #known: Map<string, Summary>;
  readonly #used: Entries = [];
  #hasNews = false;

  constructor(path: string) {
    this.#path = path;
    this.#known = new Map(readEntries(path));
  }

  get(key: string, make: () => Summary | undefined): Summary | undefined {
    const summary = this.#known.get(key) ?? make();
    if (!summary) return undefined;
    this.#hasNews ||= !this.#known.has(key);
    this.#used.push([key, summary]);
    return summary;
  }

  save(): void {
    if (!this.#hasNews && this.#used.length === this.#known.size) return;
    const body = JSON.stringify(this.#used);
    try {
      writeText(this.#path, `${sealOf(body)}\n${body}`, false);
    } catch {
      // Without a cache the next list is slower, and nothing else.
    }
  }
}
