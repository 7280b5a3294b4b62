import {MAX_LINE_LENGTH} from '../common/limits.js';
import {count, printable} from '../common/text.js';
import {encodingOf} from '../storage/encoding.js';

/** Lines as people save them: any line ending, a byte-order mark, UTF-8 or UTF-16. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, {stream: true});
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    endedInReturn = text.endsWith('\r');
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new Error(`A line of input is longer than ${count(MAX_LINE_LENGTH, 'character')}.`);
    }
  }
  if (rest !== '') yield rest;
}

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
