import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {finish} from '../../source/common/task.js';
import {newRecording} from '../../source/engine/recording.js';
import {pig} from '../../source/games/pig/game.js';
import {Archive} from '../../source/storage/archive.js';
import {newIdentity} from '../../source/storage/identity.js';
import {scratchFolder} from '../support/command.js';
import {edited, fileWith, fixture, homeWith, playedHome} from '../support/fixtures.js';
import {gameAfter, movesOf, pigSetup, play} from '../support/games.js';

function open(home = scratchFolder()) {
  const warnings = [];
  return {archive: new Archive((message) => warnings.push(message), home), warnings, home};
}

const begun = () => newRecording(newIdentity(), pig, gameAfter(pigSetup(10), [6]));
const after = (recording, ...actions) => ({
  ...recording,
  state: actions.reduce(play, recording.state),
});

test('offers a game until it is finished', () => {
  const {archive, home} = open();
  const recording = begun();
  archive.save(recording);
  expect(open(home).archive.lastUnfinished()).toEqual(recording);
  archive.save(after(recording, 6, 'hold'));
  expect(open(home).archive.lastUnfinished()).toBeUndefined();
  expect(finish(archive.summaries())).toMatchObject([{id: recording.id, finished: true}]);
});

test('keeps both versions when two copies of the app go on with one game', () => {
  const {archive, home} = open();
  archive.save(begun());
  const copies = [open(home).archive, open(home).archive];
  const games = copies.map((copy) => copy.lastUnfinished());
  copies[0].save(after(games[0], 2));
  copies[1].save(after(games[1], 3));
  copies[1].save(after(games[1], 3, 4));
  const saved = archive.ids().map((id) => movesOf(archive.load(id).state).join());
  expect(saved.toSorted((a, b) => a.localeCompare(b))).toEqual(['6,2', '6,3,4']);
});

test('names each bad file once, leaves it alone, and lists the rest', () => {
  const bad = {
    empty: '',
    cut: fixture('version-1/pig.json').slice(0, 90),
    newer: edited('pig', {version: 9}),
  };
  const {archive, warnings} = open(homeWith({...bad, good: fixture('version-1/pig.json')}));
  finish(archive.summaries());
  expect(finish(archive.summaries())).toMatchObject([{id: 'good'}]);
  expect(warnings).toHaveLength(3);
  for (const [id, text] of Object.entries(bad)) {
    expect(warnings.join()).toContain(`${id}.json`);
    expect(readFileSync(archive.pathOf(id), 'utf8')).toBe(text);
  }
});

test('never trusts its cache over the recordings', () => {
  const {archive, home} = open(playedHome());
  const truth = finish(archive.summaries());
  const cache = join(home, 'summaries.cache');
  writeFileSync(cache, readFileSync(cache, 'utf8').replace('"won":false', '"won":true'));
  expect(finish(archive.summaries())).toEqual(truth);
  writeFileSync(archive.pathOf('pig'), edited('pig', {actions: [4]}));
  expect(finish(archive.summaries()).find(({id}) => id === 'pig').finished).toBe(false);
});

test('warns once where it cannot write', () => {
  const {archive, warnings} = open(join(fileWith('file', ''), 'home'));
  archive.save(begun());
  archive.save(begun());
  archive.remember({goal: 50});
  expect(warnings).toEqual([expect.stringContaining('Cannot save')]);
});

test("copies of the app keep each other's settings", () => {
  const {archive, home} = open();
  open(home).archive.remember({goal: 50});
  archive.remember({coach: true});
  expect(archive.settings()).toMatchObject({goal: 50, coach: true});
});

test.each(['{"version": 2}', '{"version": 1, "opponent": "exec:rm"}', '{"vers'])(
  'leaves the settings %s as they are',
  (text) => {
    const {archive, home, warnings} = open();
    const path = fileWith('settings.json', text, home);
    expect(archive.settings()).toEqual({});
    archive.remember({goal: 50});
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect(warnings).toEqual([expect.stringContaining('settings.json')]);
  },
);
