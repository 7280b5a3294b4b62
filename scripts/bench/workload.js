import {join} from 'node:path';
import {buildSync} from 'esbuild';
import {runProgram, scratchFolder} from '../../test/support/command.js';

/** Bundles a script like the product. Each call runs it in a fresh process, and gives its JSON. */
export function bundled(script) {
  const outfile = join(scratchFolder(), `${script}.mjs`);
  buildSync({
    entryPoints: [`scripts/bench/${script}.js`],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
  });
  return async (...args) => {
    const {stdout, stderr, code} = await runProgram(process.execPath, [
      outfile,
      ...args.map(String),
    ]);
    if (code !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
}

/** The results of doing a workload several times in one process. */
export const repeated = bundled('workloads');

export const workload = async (...args) => (await repeated(1, ...args))[0];
