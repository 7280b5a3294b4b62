#!/usr/bin/env node
import manifest from '../package.json' with {type: 'json'};
import {helpFor} from './commands/help.js';
import {parseCommandLine} from './commands/parse.js';
import {messageOf, UsageError} from './common/errors.js';
import {warn, write} from './plain/output.js';

/** Shells report a death by signal as 128 plus its number. */
const SIGNAL_EXITS = {SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143};

function fail(error: unknown): void {
  // Added last, so that the terminal has been put back by the time that it speaks.
  process.on('exit', () => warn(messageOf(error)));
  exitOnceWritten(error instanceof UsageError ? 2 : 1);
}

function exitOnceWritten(code: number): void {
  if (process.stdout.writableLength === 0) process.exit(code);
  process.stdout.write('', () => process.exit(code));
}

// Leaving through `exit` runs the handlers that save the game and restore the terminal.
for (const [signal, code] of Object.entries(SIGNAL_EXITS))
  process.on(signal, () => process.exit(code));
process.on('uncaughtException', fail);
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.on('exit', () => warn(`Cannot write: ${error.message}`));
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

async function main(): Promise<void> {
  const request = parseCommandLine(process.argv.slice(2));
  if (request.flags.help) write(helpFor(request));
  else if (request.flags.version) write(`${manifest.version}\n`);
  else await (await request.command.load()).run(request);
  // One more turn of the event loop, for a Ctrl+C that came during the work.
  setTimeout(() => {});
}

main().catch(fail);
