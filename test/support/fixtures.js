import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT, scratchFolder} from './command.js';

export const fixturePath = (name) => join(ROOT, 'test/fixtures', name);
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export const PIG_DICE = '4,1,6,6,5,3,5,6,6,5,6,6,2,3,1,6,6,6,6,1,5,5,6,6,3,3,4,1,6,2,6,5';

export function fileWith(name, contents, folder = scratchFolder()) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** A data folder that holds these files among its games. */
export function homeWith(files) {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  for (const [id, text] of Object.entries(files)) fileWith(`${id}.json`, text, join(home, 'games'));
  return home;
}

/** A stored recording with some of its keys replaced. */
export const edited = (name, changes) =>
  JSON.stringify({...JSON.parse(fixture(`version-1/${name}.json`)), ...changes});

export const playedHome = () =>
  homeWith({
    pig: edited('pig', {started: '2026-03-03T10:00:00.000Z', marks: []}),
    lander: edited('lander', {started: '2026-03-02T10:00:00.000Z'}),
    live: edited('lander-live', {started: '2026-03-01T10:00:00.000Z'}),
  });
