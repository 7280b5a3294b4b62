import {execSync} from 'node:child_process';
import {readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {run, runProgram, scratchFolder} from '../../test/support/command.js';
import {launch, Terminal} from '../../test/support/terminal.js';
import {megabytes, ms, race, report, timed} from './report.js';
import {workload} from './workload.js';

const BARE = ['-e', 'console.log("ready")'];
const ROUNDS = 21;

async function untilShown(open, text) {
  let terminal;
  const time = await timed(() => (terminal = open()).until(text));
  await terminal.kill('SIGKILL').exited();
  return time;
}

const menu = (home) => untilShown(() => launch('', {home}), 'quit');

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
  reportRatio('Launch to the menu', times.menu, times.bareTerminal, 4.5);
  reportRatio('Launch to the answer of odds', times.odds, times.bare, 2.5);
  reportRatio('A whole piped game of Pig', times.pig, times.bare, 2.5);
  reportRatio('A whole piped flight', times.lander, times.bare, 2.5);
}

export async function archive() {
  const home = scratchFolder();
  await workload('fill', home, 10_000);
  const stats = (options) => timed(() => run('stats', options));
  const menus = await race(11, {empty: () => menu(), full: () => menu(home)});
  report('Menu, 10,000 saved games', {
    figure: ms(menus.full),
    baseline: `with none ${ms(menus.empty)}`,
  });
  const times = await race(5, {
    cold() {
      rmSync(join(home, 'summaries.cache'), {force: true});
      return stats({home});
    },
    warm: () => stats({home}),
    empty: () => stats(),
  });
  const baseline = `with none ${ms(times.empty)}`;
  report('stats, 10,000 saved games', {
    figure: ms(times.warm),
    target: '< 1000 ms',
    isMet: times.warm < 1000,
    baseline,
  });
  report('  the first time, if all were copied in', {
    figure: ms(times.cold),
    target: '< 1000 ms',
    isMet: times.cold < 1000,
  });
}

export function size() {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', {encoding: 'utf8'});
  const [{unpackedSize, size: packed}] = Object.values(JSON.parse(listing));
  report('Installed size', {
    figure: megabytes(unpackedSize),
    target: '< 2 MB',
    isMet: unpackedSize < 2e6,
    baseline: `tarball ${megabytes(packed)}`,
  });
}
