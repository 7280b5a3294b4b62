import {execSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {run, runProgram} from '../../test/support/command.js';
import {launch, Terminal} from '../../test/support/terminal.js';
import {megabytes, ms, race, report, timed} from './report.js';

const BARE = ['-e', 'console.log("ready")'];
const ROUNDS = 21;

async function untilShown(open, text) {
  let terminal;
  const time = await timed(() => (terminal = open()).until(text));
  await terminal.kill('SIGKILL').exited();
  return time;
}

export const menu = (home) => untilShown(() => launch('', {home}), 'quit');

function reportRatio(measure, time, bare, limit) {
  report(measure, {
    figure: `${(time / bare).toFixed(2)}x (${ms(time)})`,
    target: `<= ${limit}x`,
    isMet: time / bare <= limit,
    baseline: `bare node ${ms(bare)}`,
  });
}

export async function start() {
  const input = readFileSync('test/fixtures/transcripts/lander.in');
  const times = await race(ROUNDS, {
    bareTerminal: () => untilShown(() => new Terminal(process.execPath, BARE), 'ready'),
    menu,
    bare: () => timed(() => runProgram(process.execPath, BARE)),
    odds: () => timed(() => run('odds 42 57 14')),
    pig: () => timed(() => run('pig --mode 3 --seed bench')),
    lander: () => timed(() => run('lander --dt 1', {input})),
  });
  reportRatio('Launch to the menu', times.menu, times.bareTerminal, 3);
  reportRatio('Launch to the answer of odds', times.odds, times.bare, 2.5);
  reportRatio('A whole piped game of Pig', times.pig, times.bare, 2.5);
  reportRatio('A whole piped flight', times.lander, times.bare, 2.5);
}

export function size() {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', {encoding: 'utf8'});
  const [{unpackedSize, size: packed}] = Object.values(JSON.parse(listing));
  report('Installed size', {
    figure: megabytes(unpackedSize),
    target: '< 2.5 MB',
    isMet: unpackedSize < 2.5e6,
    baseline: `tarball ${megabytes(packed)}`,
  });
}
