import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {CLI, environment, scratchFolder} from '../support/command.js';
import {KEYS, Terminal} from '../support/terminal.js';

function start(args) {
  const child = spawn(process.execPath, [CLI, ...args], {env: environment(scratchFolder())});
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'a game is saved, and then dies by %s',
  async (signal) => {
    const file = join(scratchFolder(), 'game.json');
    const child = start(['pig', '--mode', '1', '--dice', '4,5,6', '--record', file]);
    child.stdin.write('r r\n');
    let text = '';
    child.stdout.on('data', (data) => (text += data));
    await expect.poll(() => text).toContain('Rolled a 6');
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(JSON.parse(readFileSync(file, 'utf8')).actions).toEqual([4, 5, 6]);
  },
);

test('Ctrl+C in full screen stops a loop in the shell too', async () => {
  const shell = new Terminal('bash', ['--norc', '--noediting'], {
    env: {PS1: 'ready> ', HISTFILE: ''},
  });
  await shell.until('ready>');
  await shell.type(`for n in 1 2; do "${process.execPath}" "${CLI}"; done\r`).until('quit');
  await shell.type(KEYS.ctrlC).until(/\nready> *\s*$/);
  expect(await shell.type('echo "code $?"\r').until(/code \d/)).toContain('code 130');
});
