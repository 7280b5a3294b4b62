import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {follow} from '../../source/games/lander/flight.js';
import {stateLine} from '../../source/games/lander/readout.js';
import {gameAfter} from '../../source/games/pig/state.js';
import {parseRecording, serializeRecording} from '../../source/engine/format.js';
import {recordFlight, recordPig} from '../../source/engine/recording.js';
import {parseSettings} from '../../source/engine/settings-format.js';
import {summarize} from '../../source/engine/summary.js';
import {edited, fixture} from '../support/fixtures.js';
import {pigActions, pigSetups, runLists, smallFlights} from '../support/games.js';

const stored = (name) => fixture(`version-1/${name}.json`);
const parse = (text) => parseRecording(text, 'id');

// These files stand for what players have stored. They are never edited or made again.
describe('files of version 1', () => {
  test('Pig', () => {
    expect(parse(stored('pig')).game).toMatchObject({scores: [23, 102], winner: 1});
    expect(parse(stored('pig-unfinished'))).toMatchObject({
      game: {turn: 12, winner: undefined},
      dice: {seed: 'fixture'},
      marks: ['seeded', 'scripted'],
    });
  });

  test('flights', () => {
    expect(stateLine(parse(stored('lander')).flight.craft)).toBe('HEIGHT -1 VELOCITY 0 FUEL 17');
    expect(stateLine(parse(stored('lander-live')).flight.craft)).toMatchInlineSnapshot(
      `"HEIGHT -0.19 VELOCITY -21.08 FUEL 11.44"`,
    );
  });

  test('settings', () => {
    expect(parseSettings(stored('settings'))).toMatchObject({
      names: ['Ann', 'Bo'],
      opponent: 'keep-pace',
      goal: 90,
      pace: 'fast',
      coach: true,
      world: 'ceres',
      skin: 'mono',
      reducedMotion: true,
    });
  });
});

describe('the reader', () => {
  const identity = {id: 'id', started: '2026-01-01T00:00:00.000Z', entropy: 'e'};
  const recordings = fc.oneof(
    fc
      .tuple(pigSetups, pigActions)
      .map(([setup, actions]) => recordPig(identity, gameAfter(setup, actions))),
    fc
      .tuple(smallFlights, runLists)
      .map(([start, runs]) => recordFlight(identity, follow(start, runs))),
  );

  test('gets back what was written', () => {
    fc.assert(
      fc.property(recordings, (recording) => {
        expect(parse(serializeRecording(recording))).toEqual(recording);
      }),
    );
  });

  test('is not put off by CRLF, a byte-order mark or other indentation', () => {
    const resaved = `\uFEFF${JSON.stringify(JSON.parse(stored('pig')), undefined, '\t').replaceAll('\n', '\r\n')}\r\n\r\n`;
    expect(parse(resaved)).toEqual(parse(stored('pig')));
  });

  test.each([
    ['', 'is empty'],
    [stored('pig').slice(0, 200), 'is cut short'],
    [edited('pig', {version: 2}), 'newer version'],
    [edited('pig', {setup: {rules: 'two-dice'}}), 'does not know the rules "two-dice"'],
    [edited('pig', {actions: [4, 7]}), 'impossible action, number 2'],
    [edited('pig', {actions: [4, 1, 'hold']}), 'number 3: a hold before any roll'],
    [edited('pig', {actions: [...Array(17).fill(6), 'hold', 3]}), 'number 19: the game was over'],
    [
      edited('lander', {
        actions: [
          ['coast', 3],
          ['burn', -1],
        ],
      }),
      'impossible action, number 2',
    ],
    [edited('lander', {actions: [['coast', 1e9]]}), 'number 1: the flight was over'],
  ])('names the fault in bad file %#', (text, fault) => {
    expect(() => parse(text)).toThrow(fault);
  });

  function outcomeOf(text) {
    try {
      summarize(parse(text));
      return 'opens';
    } catch (error) {
      return error.message;
    }
  }

  const OPENS_OR_EXPLAINS = /^(opens|is |has |was )[^\0-\u001F]*$/;

  test('opens or explains any file with damaged text', () => {
    const damage = fc.tuple(
      recordings,
      fc.nat(),
      fc.nat(5),
      fc.string({unit: 'binary-ascii', maxLength: 3}),
    );
    fc.assert(
      fc.property(damage, ([recording, place, cut, added]) => {
        const text = serializeRecording(recording);
        const at = place % text.length;
        expect(outcomeOf(text.slice(0, at) + added + text.slice(at + cut))).toMatch(
          OPENS_OR_EXPLAINS,
        );
      }),
      {numRuns: 1000},
    );
  });

  test('opens or explains any file with a value replaced', () => {
    fc.assert(
      fc.property(
        recordings,
        fc.nat(25),
        fc.jsonValue({maxDepth: 1}),
        (recording, place, value) => {
          let index = 0;
          const text = JSON.stringify(JSON.parse(serializeRecording(recording)), (_key, old) =>
            index++ === place ? value : old,
          );
          expect(outcomeOf(text)).toMatch(OPENS_OR_EXPLAINS);
        },
      ),
      {numRuns: 1000},
    );
  });
});
