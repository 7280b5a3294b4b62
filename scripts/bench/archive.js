import {copyFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {run, scratchFolder} from '../../test/support/command.js';
import {KEYS, launch} from '../../test/support/terminal.js';
import {menu} from './launch.js';
import {ms, race, report, timed} from './report.js';
import {workload} from './workload.js';

async function filled(count) {
  const home = scratchFolder();
  await workload('fill', home, count);
  return home;
}

const within = (limit, time) => ({figure: ms(time), target: `< ${limit} ms`, isMet: time < limit});

async function stats() {
  const home = await filled(10_000);
  const timeStats = (options) => timed(() => run('stats', options));
  const menus = await race(11, {empty: () => menu(), full: () => menu(home)});
  report('Menu, 10,000 saved games', {
    figure: ms(menus.full),
    baseline: `with none ${ms(menus.empty)}`,
  });
  const times = await race(5, {
    cold() {
      rmSync(join(home, 'summaries.cache'), {force: true});
      return timeStats({home});
    },
    warm: () => timeStats({home}),
    empty: () => timeStats(),
  });
  report('stats, 10,000 saved games', {
    ...within(1000, times.warm),
    baseline: `with none ${ms(times.empty)}`,
  });
  report('  the first time, with no cache', within(1000, times.cold));
}

async function history() {
  const home = await filled(50_000);
  await run('stats', {home});
  const terminal = launch('', {home});
  async function open() {
    await terminal.until('Options');
    const time = await timed(() => terminal.type('7').until(/50,0\d\d games/));
    terminal.type(KEYS.escape);
    return time;
  }
  const first = await open();
  let added = 0;
  const {again} = await race(9, {again: open});
  const {changed} = await race(9, {
    changed() {
      copyFileSync(join(home, 'games/0.json'), join(home, `games/new-${added++}.json`));
      return open();
    },
  });
  await terminal.kill('SIGKILL').exited();
  report('History again, 50,000 saved games', {
    ...within(100, again),
    baseline: `first in a run ${ms(first)}`,
  });
  report('  after one more game', within(100, changed));
}

export async function archive() {
  await stats();
  await history();
}
