import {closest, distance} from 'fastest-levenshtein';
import {isProgram, PROGRAM_PREFIX} from '../games/pig/bots/load.js';
import {UsageError} from '../common/errors.js';
import {describeLimit, isWithin, MAX_NAME_LENGTH, type Limit} from '../common/limits.js';
import {characters, either, printable, quote} from '../common/text.js';
import type {Pair} from '../games/pig/state.js';
import {isBuiltIn} from '../games/pig/strategies.js';

/** Reads the text given for `label`, or says what is allowed there. */
export type Parser<T> = (text: string, label: string) => T;

export function didYouMean(word: string, known: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 100);
  const guess = known.length > 0 ? closest(typed, known) : '';
  const isNear = distance(typed, guess) <= Math.min(2, guess.replace(/^--/, '').length - 1);
  return isNear ? ` Did you mean ${guess}?` : '';
}

export const numberIn =
  (limit: Limit): Parser<number> =>
  (given, label) => {
    const text = given.trim();
    const mayBeThousands =
      limit.decimals === 0 || isWithin(Number(text.replaceAll(',', '')), limit);
    if (/^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text) && mayBeThousands) {
      const fraction = limit.decimals > 0 ? `, or ${text.replace(',', '.')} for a fraction` : '';
      throw new UsageError(
        `${label} takes no commas: write ${text.replaceAll(',', '')}${fraction}.`,
      );
    }
    if (/^[+-]?\d*,\d+$/.test(text) && limit.decimals > 0) {
      throw new UsageError(`${label} takes a decimal point: write ${text.replace(',', '.')}.`);
    }
    if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) || !isWithin(Number(text), limit)) {
      throw new UsageError(`${label} must be ${describeLimit(limit)}, not ${quote(given)}.`);
    }
    return Number(text) || 0;
  };

export const oneOf =
  <T extends string>(choices: readonly T[]): Parser<T> =>
  (text, label) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    const hint = didYouMean(text, choices);
    throw new UsageError(`${label} must be ${either(choices)}, not ${quote(text)}.${hint}`);
  };

export const someText: Parser<string> = (text, label) => {
  if (text === '') throw new UsageError(`${label} cannot be empty.`);
  return text;
};

export const faces: Parser<number[]> = (text, label) => {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const wrong = words.length === 0 ? text : words.find((word) => !/^[1-6]$/.test(word));
  if (wrong === undefined) return words.map(Number);
  throw new UsageError(`${label} takes rolls from 1 to 6, such as 4,1,6, not ${quote(wrong)}.`);
};

export const twoNames: Parser<Pair<string>> = (text, label) => {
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
