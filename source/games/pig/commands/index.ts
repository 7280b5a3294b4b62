import type {Command, GameCommands} from '../../../commands/command.js';
import type {FlagName} from '../../../commands/flags.js';
import {UsageError} from '../../../common/errors.js';
import {quote} from '../../../common/text.js';
import {perform} from '../../../plain/output.js';
import {loadStrategy} from '../bots/load.js';
import {pig} from '../game.js';
import {MODE_NAMES, MODES} from '../modes.js';
import {startMode, substitute} from '../start.js';
import type {PigState} from '../state.js';
import {FLAGS} from './flags.js';

const SETUP: FlagName[] = ['goal', 'computer', 'names', 'seed', 'dice'];

const notes = {
  Strategies: [
    ['hold-N', 'Holds at a turn score of N'],
    ['keep-pace', 'Bolder when behind, and races at the end'],
    ['optimal', 'Perfect play'],
    ['FILE.js', 'Your bot: ({score, opponent, turn, goal}) => true to roll'],
    ['exec:COMMAND', 'Your program: reads "score opponent turn goal", writes r or h'],
  ],
};

const COMMANDS: Command[] = [
  {
    name: 'pig',
    operands: [],
    summary: 'Play Pig: roll as often as you dare, but a 1 loses the turn',
    flags: ['mode', ...SETUP, 'record'],
    notes,
    examples: ['pig --mode 2 --computer optimal', 'pig --mode 1 --names Ann,Bo --goal 50'],
    load: () => import('./play.js'),
  },
  {
    name: 'odds',
    operands: ['SCORE', 'OPPONENT', '[TURN]'],
    summary: 'Give the win chance of rolling and of holding',
    flags: ['goal', 'json'],
    examples: ['odds 0 0', 'odds 42 57 14 --json'],
    load: () => import('./odds.js'),
  },
  {
    name: 'match',
    operands: ['A', 'B'],
    summary: "Give one strategy's exact chance against another",
    flags: ['goal', 'games', 'seed', 'json'],
    notes,
    examples: ['match optimal hold-20', 'match "exec:python3 bot.py" hold-25 --games 100000'],
    load: () => import('./match.js'),
  },
  {
    name: 'tournament',
    operands: ['A', 'B', '[C...]'],
    summary: 'Rank strategies by playing every pair, exactly',
    flags: ['goal', 'json'],
    notes,
    examples: ['tournament optimal keep-pace hold-20 hold-25', 'tournament class/*.js --json'],
    load: () => import('./tournament.js'),
  },
  {
    name: 'policy',
    operands: ['[STRATEGY]'],
    summary: 'Draw where a strategy holds, by default optimal',
    flags: ['goal', 'json'],
    notes,
    examples: ['policy', 'policy keep-pace --goal 50'],
    load: () => import('./policy.js'),
  },
];

export const commands: GameCommands<PigState> = {
  game: pig,
  flags: FLAGS,
  commands: COMMANDS,
  flagsOn: {
    '': SETUP,
    daily: ['names'],
    resume: ['computer'],
    replay: ['computer'],
    review: ['computer'],
  },
  menu: MODES.map((mode) => ({
    label: MODE_NAMES[mode],
    start: (identity, settings) => startMode(identity, mode, settings),
  })),

  settingsFrom(flags, settings) {
    const {names = settings.names, goal = settings.goal, computer, dice} = flags;
    if (computer && computer.length > 2) {
      throw new UsageError('Give --computer once for both seats, or twice for one each.');
    }
    return {names, goal, computers: computer, script: dice};
  },

  async loadPlayers({flags, settings}, state) {
    const {roster} = settings;
    const {goal} = state?.setup ?? settings;
    for (const name of (flags.mode !== 1 && flags.computer) || []) {
      if (!roster.find(name, goal)) roster.add(name, goal, await loadStrategy(name, goal));
    }
  },

  async prepare(start, {settings: {roster, computers}, isFullScreen}) {
    const recording = substitute(start, computers);
    const bot = roster.missing(recording.state.setup);
    if (bot && !isFullScreen) {
      throw new UsageError(
        `This game was against the bot ${quote(bot)}, and a recording never starts one.\n` +
          'Name it again with --computer, or name a built-in opponent.',
      );
    }
    const endless = await perform(roster.endless(recording.state.setup));
    if (endless) throw new UsageError(endless);
    return recording;
  },

  text: async () => ({...(await import('./plain.js')), ...(await import('./review.js'))}),
};
