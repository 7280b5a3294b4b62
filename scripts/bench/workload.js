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

export const workload = async (...args) => (await repeated(1, ...args))[0];

/** The results of doing a workload several times in one process. */
export async function repeated(...args) {
  const {stdout, stderr, code} = await runProgram(process.execPath, [outfile, ...args.map(String)]);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
