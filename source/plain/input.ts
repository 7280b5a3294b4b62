import {linesOf} from '../common/lines.js';
import {printable} from '../common/text.js';

export const INPUT_ENDED = 'The input ended before the game did.';

let lines: AsyncGenerator<string> | undefined;

export async function readLine(): Promise<string> {
  // Standard input keeps a program alive only while it waits, so the library never holds one open.
  const stdin: Partial<Pick<typeof process.stdin, 'ref' | 'unref'>> = process.stdin;
  lines ??= linesOf(process.stdin);
  stdin.ref?.();
  const next = await lines.next().finally(() => stdin.unref?.());
  if (next.done) throw new Error(INPUT_ENDED);
  return next.value;
}

/** Serves the words of each line one at a time. */
export function wordsFrom(read: () => Promise<string>): () => Promise<string> {
  let words: string[] = [];
  return async () => {
    while (words.length === 0) words = (await read()).match(/\S+/g)?.reverse() ?? [];
    return words.pop()!;
  };
}

export const readWord = wordsFrom(readLine);

/** A terminal shows what is typed. From anywhere else, answers are echoed to read the same. */
export const echoOf = (answer: string, isTyped = process.stdin.isTTY): string =>
  isTyped ? '' : `${printable(answer)}\n`;
