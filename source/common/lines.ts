import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';
import {MAX_LINE_LENGTH} from './limits.js';
import {count} from './text.js';

/** Lines as people save them: any line ending, a byte-order mark, UTF-8 or UTF-16. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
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
