import {json} from '../../test/support/command.js';
import {fixturePath} from '../../test/support/fixtures.js';
import {ms, race, report, timed} from './report.js';

async function checkJava() {
  const [{rules, format}] = await json(['check', 'pig', fixturePath('class/Pig.java')]);
  if (!rules || !format) throw new Error('A right program failed its check.');
}

export async function check() {
  const {time} = await race(5, {time: () => timed(checkJava)});
  report('Check one Java program', {figure: ms(time), target: '< 20 s', isMet: time < 20_000});
}
