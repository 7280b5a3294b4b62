import {COMMANDS, COMMON_FLAGS, HOME} from './catalogue.js';
import {FLAGS} from './flags.js';
import {usageOf, type Request} from './parse.js';

const STRATEGIES = [
  ['hold-N', 'Holds at a turn score of N'],
  ['keep-pace', 'Bolder when behind, and races at the end'],
  ['optimal', 'Perfect play'],
  ['FILE.js', 'Your bot: ({score, opponent, turn, goal}) => true to roll'],
  ['exec:COMMAND', 'Your program: reads "score opponent turn goal", writes r or h'],
];

function section(title: string, rows: string[][]): string {
  const width = Math.max(...rows.map(([term = '']) => term.length));
  const lines = rows.map(([term = '', text = '']) => `  ${term.padEnd(width)}  ${text}`.trimEnd());
  return `\n${title}:\n${lines.join('\n')}\n`;
}

export function helpFor(request: Request): string {
  const {name, command} = request;
  const isHome = command === HOME;
  const flags = [...command.flags, ...COMMON_FLAGS].map((flag) => [
    `--${flag} ${FLAGS[flag].value ?? ''}`.trim(),
    FLAGS[flag].help,
  ]);
  const commands = Object.entries(COMMANDS).map(([each, {summary}]) => [each, summary]);
  return [
    `${command.summary}.\n\nUsage: ${usageOf(request)}${isHome ? ' [COMMAND]' : ''} [flags]\n`,
    isHome ? section('Commands, each with its own --help', commands) : '',
    section('Flags', flags),
    ['pig', 'match', 'tournament', 'policy'].includes(name)
      ? section('Strategies', STRATEGIES)
      : '',
    section(
      'Examples',
      command.examples.map((example) => [`pigsfly ${example}`]),
    ),
  ].join('');
}
