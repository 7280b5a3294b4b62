import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {CLI, json, ROOT, run, runProgram, scratchFolder} from '../support/command.js';
import {fixture, PIG_DICE} from '../support/fixtures.js';

const GAMES = {pig: `pig --dice ${PIG_DICE}`, lander: 'lander --dt 1'};
const [PIG_IN, PIG_OUT] = [fixture('transcripts/pig.in'), fixture('transcripts/pig.out')];

describe.each(Object.keys(GAMES))('plain %s', (game) => {
  const [input, stdout] = ['in', 'out'].map((end) => fixture(`transcripts/${game}.${end}`));

  test.each([
    ['as it is', input],
    ['with CRLF, spaces and a byte-order mark', `\uFEFF${input.replaceAll('\n', ' \r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${input}`, 'utf16le')],
    ['with no last newline', input.slice(0, -1)],
  ])('prints the transcript, given its input %s', async (_name, text) => {
    expect(await run(GAMES[game], {input: text})).toEqual({stdout, stderr: '', code: 0});
  });

  test('fails in one line when the input ends early', async () => {
    expect(await run(GAMES[game], {input: input.slice(0, 4)})).toMatchObject({
      code: 1,
      stderr: 'pigsfly: The input ended before the game did.\n',
    });
  });

  test('is saved only by --record, and replays to the same text', async () => {
    const home = scratchFolder();
    const file = join(home, 'new folder', 'game.json');
    await run([...GAMES[game].split(' '), '--record', file], {input, home});
    expect(await json('history', {home})).toEqual([]);
    expect((await run(['replay', file])).stdout).toBe(
      stdout.replace(/^The Game of Pig.*?\n\n/s, ''),
    );
  });
});

test('Pig takes words in any case and spacing, and names', async () => {
  const input = PIG_IN.slice(2).replaceAll('r\n', 'ROLL \t').replaceAll('h\n', '\n\nstop\n');
  const {stdout} = await run(`${GAMES.pig} --mode=2 --names Ann,Bo`, {input});
  const expected = PIG_OUT.split('\n')
    .slice(7)
    .join('\n')
    .replaceAll('Player 1', 'Ann')
    .replaceAll('Player 2', 'Bo');
  expect(stdout).toBe(expected.replaceAll(') r\n', ') ROLL\n').replaceAll(') h\n', ') stop\n'));
});

test('a wrong answer gets one line on standard error, and another try', async () => {
  const menu = await run('', {input: `9\n4\n${'\n'.repeat(99)}`});
  expect(menu.stderr).toBe('"9" is not on the menu: answer 1, 2, 3 or 4.\n');
  expect(menu.stdout).toMatch(/play\? 9\nWhat kind.*Crashed and Burned!\n$/s);
  const flight = await run(GAMES.lander, {input: `up\n${fixture('transcripts/lander.in')}`});
  expect(flight).toMatchObject({
    stdout: fixture('transcripts/lander.out'),
    stderr: expect.stringMatching(/^"up" is not a move.*\n$/),
  });
});

test('a seed repeats a game, and no seed does not', async () => {
  const [a, b, c, d] = await Promise.all(
    ['--seed 007', '--seed=007', '', ''].map((flags) => run(`pig --mode 3 ${flags}`)),
  );
  expect(a.stdout).toBe(b.stdout);
  expect(c.stdout).not.toBe(d.stdout);
});

test('a closed pipe ends quietly', async () => {
  const script =
    '{ "$0" "$1" lander --autopilot --dt 0.01 --height 1000; echo "exit $?" >&2; } | head -1';
  expect((await runProgram('sh', ['-c', script, process.execPath, CLI])).stderr).toBe('exit 0\n');
});

test('the landing in media/ is what the program prints', async () => {
  expect((await run('lander --autopilot --dt 1')).stdout).toBe(
    readFileSync(join(ROOT, 'media/landing.txt'), 'utf8'),
  );
});
