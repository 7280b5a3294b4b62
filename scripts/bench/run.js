import {cpus} from 'node:os';
import {archive, size, start} from './launch.js';
import {flight, idle, keys, soak} from './play.js';
import {report} from './report.js';
import {family, par, pig} from './solvers.js';

const GROUPS = {start, keys, flight, idle, pig, family, par, archive, size, soak};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
console.log(`For only some groups, name them: ${Object.keys(GROUPS).join(' ')} (ten minutes)\n`);
report('Measure', {figure: 'Figure', target: 'Target', baseline: 'Baseline'});
for (const name of names) {
  if (!Object.hasOwn(GROUPS, name)) throw new Error(`There is no group ${name}.`);
  await GROUPS[name]();
}
