import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';

const TYPES = join('dist', 'types');

/** The compiler describes every file behind the library, and its own types need only a few. */
function pruneTypes() {
  const needed = new Set([join(TYPES, 'index.d.ts')]);
  for (const file of needed) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]*)\.js['"]/g)) {
      needed.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  const files = readdirSync(TYPES, {recursive: true}).map((name) => join(TYPES, name));
  for (const file of files) if (file.endsWith('.d.ts') && !needed.has(file)) rmSync(file);
}

/**
 * Gives the library's CommonJS bundle its types, and a way in for `import`. Both ways lead to the
 * one copy, so a RocketException is the same class to each.
 */
export function finishLibrary() {
  const names = Object.keys(createRequire(import.meta.url)('../dist/index.cjs'));
  writeFileSync('dist/index.js', `export {${names.join(', ')}} from './index.cjs';\n`);

  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'];
  execFileSync(process.execPath, tsc, {stdio: 'inherit'});
  pruneTypes();
  writeFileSync('dist/types/package.json', '{"type": "commonjs"}\n');
  writeFileSync('dist/types/index.d.mts', "export * from './index.js';\n");
}
