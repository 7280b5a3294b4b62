import {readFileSync, type Stats} from 'node:fs';
import manifest from '../../package.json' with {type: 'json'};
import {hash} from '../common/random.js';
import type {Summary} from '../engine/summary.js';
import {writeText} from './files.js';

// Saves judging every recording again for each list, and can be deleted at any time. A line is
// a key, a seal and a summary. Damage, an edit or another release spoils the seal.

export const keyOf = (id: string, {size, mtimeMs}: Stats): string => `${id} ${size} ${mtimeMs}`;

const sealOf = (json: string): string => `${manifest.version} ${hash(json)}`;

function lineOf(key: string, summary: Summary): string {
  const json = JSON.stringify(summary);
  return `${key}\t${sealOf(json)}\t${json}\n`;
}

/** Without a cache the next list is slower, and nothing else. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function readCache(path: string): Map<string, Summary> {
  const entries = new Map<string, Summary>();
  for (const line of attempt(() => readFileSync(path, 'utf8').split('\n')) ?? []) {
    const [key = '', seal, json = ''] = line.split('\t');
    if (seal === sealOf(json)) entries.set(key, JSON.parse(json) as Summary);
  }
  return entries;
}

export function replaceCache(path: string, entries: ReadonlyMap<string, Summary>): void {
  const lines = Array.from(entries, ([key, summary]) => lineOf(key, summary));
  attempt(() => writeText(path, lines.join(''), false));
}
