import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';

/**
 * Gives the library's CommonJS bundle its types, and a way in for `import`. Both ways lead to the
 * one copy, so a RocketException is the same class to each.
 */
export function finishLibrary() {
  const names = Object.keys(createRequire(import.meta.url)('../dist/index.cjs'));
  writeFileSync('dist/index.js', `export {${names.join(', ')}} from './index.cjs';\n`);

  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'];
  execFileSync(process.execPath, tsc, {stdio: 'inherit'});
  writeFileSync('dist/types/package.json', '{"type": "commonjs"}\n');
  writeFileSync('dist/types/index.d.mts', "export * from './index.js';\n");
}
