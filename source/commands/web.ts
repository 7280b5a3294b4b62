import {readFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {join, resolve} from 'node:path';
import {printable} from '../common/text.js';
import {tell, write} from '../plain/output.js';
import {causeOf, dataFolder, writeText} from '../storage/files.js';
import type {Call} from './command.js';
import {settingsFor} from './session.js';

/** A browser that is a snap, as Ubuntu's are, can read neither hidden folders nor our /tmp. */
const usualPath = (): string =>
  process.platform === 'linux' && !process.env['PIGSFLY_HOME']
    ? join(homedir(), 'pigsfly-lander.html')
    : join(dataFolder(), 'lander.html');

export async function run(call: Call): Promise<void> {
  const {flags} = call;
  const {world, skin} = settingsFor(call);
  const page = readFileSync(new URL('lander.html', import.meta.url), 'utf8').replace(
    '<body>',
    `<body data-world="${world}" data-skin="${skin}">`,
  );
  const path = resolve(flags.out ?? usualPath());
  try {
    writeText(path, page);
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
  write(`Wrote ${printable(path)}\n`);
  if (flags.out) return;

  tell('If no browser appears, open that file in one.');
  const {default: open} = await import('open');
  // The hint above covers a machine with no way to open it.
  const opener = await open(path).catch(() => undefined);
  opener?.on('error', () => {});
}
