import {figure, taking, type ValuesOf} from '../../../commands/flags.js';
import {didYouMean, oneOf, type Parser} from '../../../commands/values.js';
import {UsageError} from '../../../common/errors.js';
import {MAX_NAME_LENGTH} from '../../../common/limits.js';
import {characters, printable, quote} from '../../../common/text.js';
import {isProgram, PROGRAM_PREFIX} from '../bots/load.js';
import {MODES, type Mode} from '../modes.js';
import {isBuiltIn} from '../strategies.js';

const mode: Parser<Mode> = (text, label) =>
  MODES[Number(oneOf(MODES.map(String))(text, label)) - 1]!;

const faces: Parser<number[]> = (text, label) => {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const wrong = words.length === 0 ? text : words.find((word) => !/^[1-6]$/.test(word));
  if (wrong === undefined) return words.map(Number);
  throw new UsageError(`${label} takes rolls from 1 to 6, such as 4,1,6, not ${quote(wrong)}.`);
};

const twoNames: Parser<string[]> = (text, label) => {
  const [first, second, ...more] = printable(text)
    .split(',')
    .map((name) => name.trim());
  if (!first || !second || more.length > 0) {
    throw new UsageError(`${label} takes two names, such as Ann,Bo, not ${quote(text)}.`);
  }
  const long = [first, second].find((name) => characters(name).length > MAX_NAME_LENGTH);
  if (long)
    throw new UsageError(`A name has at most ${MAX_NAME_LENGTH} characters: ${quote(long)}.`);
  return [first, second];
};

/** One of our strategies in its usual spelling, or a bot as it was typed. */
export function strategyName(given: string): string {
  const text = given.trim();
  const ours = text.toLowerCase();
  if (isBuiltIn(ours)) return ours.replace(/-0+(?=\d)/, '-');
  if (isProgram(text) && text.length > PROGRAM_PREFIX.length) return text;
  // A missing file is the bot's own fault, which a tournament can do without.
  if (/\.[cm]?[jt]s$/i.test(text)) return text;
  const hold = `hold-${/\d+/.exec(text)?.[0] ?? 20}`;
  throw new UsageError(
    `${quote(given)} is not a strategy.${didYouMean(text, [hold, 'keep-pace', 'optimal'])}\n` +
      'Use hold-N, keep-pace, optimal, a JavaScript file, or a command: "exec:python3 bot.py".',
  );
}

export const FLAGS = {
  mode: taking('1|2|3', mode, '1 two humans, 2 against the computer, 3 two computers'),
  goal: figure('goal', 'The score that wins, 2 to 500 (100)'),
  computer: {
    ...taking(
      'STRATEGY',
      (text) => [strategyName(text)],
      'Who plays the computer; twice for one each (hold-20)',
    ),
    isRepeatable: true,
  },
  names: taking('A,B', twoNames, "The players' names"),
  dice: taking('4,1,6', faces, 'These rolls first, then the usual die'),
  games: figure('games', 'Also play this many games, up to 1,000,000,000'),
};

declare module '../../../commands/flags.js' {
  interface Flags extends ValuesOf<typeof FLAGS> {}
}
