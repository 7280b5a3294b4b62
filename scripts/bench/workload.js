import {join} from 'node:path';
import {buildSync} from 'esbuild';
import {runProgram, scratchFolder} from '../../test/support/command.js';

const outfile = join(scratchFolder(), 'workloads.mjs');
buildSync({
  entryPoints: ['scripts/bench/workloads.js'],
  outfile,
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
});

export async function workload(...args) {
  const {stdout, stderr, code} = await runProgram(process.execPath, [outfile, ...args.map(String)]);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
