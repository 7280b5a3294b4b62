import {printable} from '../common/text.js';

export function write(text: string): void {
  process.stdout.write(text);
}

/** Hints and errors stay out of standard output, which people compare character by character. */
export function tell(message: string): void {
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}

export const warn = (message: string): void => tell(`pigsfly: ${message}`);
