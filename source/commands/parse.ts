import {parseArgs} from 'node:util';
import {UsageError} from '../common/errors.js';
import {quote} from '../common/text.js';
import {COMMANDS, COMMON_FLAGS, HOME, type Command} from './catalogue.js';
import {FLAGS, type Call, type Flag, type FlagName} from './flags.js';
import {didYouMean} from './values.js';

export interface Request extends Call {
  /** Empty for the home menu. */
  name: string;
  command: Command;
}

const SHORT: Record<string, string> = {h: 'help', v: 'version', V: 'version'};

export const usageOf = ({name, command}: Pick<Request, 'name' | 'command'>): string =>
  ['pigsfly', name, ...command.operands].filter(Boolean).join(' ');

function tokenize(args: string[]) {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, {value}]) => [
      name,
      {type: value ? 'string' : 'boolean'} as const,
    ]),
  );
  // Not strict, so that `--ground -7` works and every message is our own.
  const {tokens} = parseArgs({args, options, strict: false, tokens: true});
  const words: string[] = [];
  const given: Array<{name: string; raw: string; value?: string}> = [];
  const negatives = new Set<number>();
  for (const token of tokens) {
    if (token.kind === 'positional') words.push(token.value);
    if (token.kind === 'option-terminator' || token.kind === 'positional') continue;
    if (!/^-\d/.test(args[token.index]!)) {
      const isShort = !token.rawName.startsWith('--');
      const name = (isShort && SHORT[token.name]) || token.name;
      given.push({name, raw: isShort ? args[token.index]! : token.rawName, value: token.value});
    } else if (!negatives.has(token.index)) {
      negatives.add(token.index);
      words.push(args[token.index]!);
    }
  }
  return {words, given};
}

function findCommand(name: string): Command {
  if (name === '') return HOME;
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name]!;
  const names = Object.keys(COMMANDS);
  throw new UsageError(
    `${quote(name)} is not a command.${didYouMean(name, names)}\nThere are ${names.join(', ')}.`,
  );
}

function readValue({value: placeholder, parse}: Flag, label: string, value?: string): unknown {
  if (!placeholder && value !== undefined) throw new UsageError(`${label} takes no value.`);
  if (placeholder && (value === undefined || /^--[a-z]/.test(value))) {
    throw new UsageError(`${label} needs a value, as in ${label} ${placeholder}.`);
  }
  return parse(value ?? '', label);
}

function checkOperands(request: Request): void {
  const {operands, command} = request;
  const missing = command.operands.filter((each) => !each.startsWith('['))[operands.length];
  const extra = command.operands.at(-1)?.includes('...')
    ? undefined
    : operands[command.operands.length];
  const usage = `Usage: ${usageOf(request)}`;
  if (missing) throw new UsageError(`${missing} is missing.\n${usage}`);
  if (extra !== undefined) throw new UsageError(`${quote(extra)} is one word too many.\n${usage}`);
}

export function parseCommandLine(args: string[]): Request {
  const {words, given} = tokenize(args);
  const asksForHelp = words[0]?.toLowerCase() === 'help';
  const [word = '', ...operands] = words.slice(Number(asksForHelp));
  const name = word.toLowerCase();
  const command = findCommand(name);
  if (asksForHelp || given.some((flag) => flag.name === 'help')) {
    return {name, command, operands, flags: {help: true}};
  }

  const allowed = [...command.flags, ...COMMON_FLAGS];
  const flags: Partial<Record<FlagName, unknown>> = {};
  for (const {name: flagName, raw, value} of given) {
    const flag = allowed.find((each) => each === flagName);
    if (!flag) {
      const usage = usageOf({name, command: HOME});
      const owner = Object.keys(COMMANDS).find((each) =>
        COMMANDS[each]!.flags.some((own) => own === flagName),
      );
      const hint = owner
        ? ` It goes with pigsfly ${owner}.`
        : didYouMean(
            raw,
            allowed.map((each) => `--${each}`),
          );
      throw new UsageError(`There is no flag ${quote(raw)} here.${hint}\nSee ${usage} --help.`);
    }
    const parsed = readValue(FLAGS[flag], `--${flag}`, value);
    flags[flag] = flag === 'computer' ? [flags.computer ?? [], parsed].flat() : parsed;
  }
  const request = {name, command, operands, flags: flags as Call['flags']};
  if (!request.flags.version) checkOperands(request);
  return request;
}
