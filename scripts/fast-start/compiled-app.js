import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';

/**
 * Runs the app from the bytecode that the build saved for it. V8 turns down a cache from any
 * other version of itself, and then compiles the source as usual.
 */
export async function runApp(...parameters) {
  const filename = join(__dirname, 'app.js');
  const cachedData = readFileSync(join(__dirname, 'app.cache'));
  const script = new Script(readFileSync(filename, 'utf8'), {filename, cachedData});
  const app = {};
  await script.runInThisContext()(require, filename, app);
  return app.runApp(...parameters);
}
