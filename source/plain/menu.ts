import {either, quote} from '../common/text.js';
import {echoOf, readWord} from './input.js';
import {tell, write} from './output.js';

/** Asks until it gets one of the entries' numbers. */
export async function chooseFrom<Entry extends {label: string}>(
  title: string,
  entries: readonly Entry[],
): Promise<Entry> {
  const numbers = entries.map((_, index) => String(index + 1));
  write(`${title}\n${'-'.repeat(38)}\n`);
  for (const [index, entry] of entries.entries()) write(`${numbers[index]}. ${entry.label}\n`);
  for (;;) {
    write('What kind of game do you want to play? ');
    const answer = await readWord();
    write(echoOf(answer));
    if (numbers.includes(answer)) {
      write('\n');
      return entries[Number(answer) - 1]!;
    }
    tell(`${quote(answer)} is not on the menu: answer ${either(numbers)}.`);
  }
}
