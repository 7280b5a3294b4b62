import {WORLD_FIGURES} from '../games/lander/worlds.js';
import type {Call, FlagName} from './flags.js';

export interface Command {
  /** As in the help: `[OPTIONAL]`, and `...` for any number more. */
  operands: string[];
  summary: string;
  flags: FlagName[];
  examples: string[];
  load(): Promise<{run(call: Call): Promise<void> | void}>;
}

export const COMMON_FLAGS: FlagName[] = ['plain', 'ascii', 'no-color', 'help', 'version'];

const PIG: FlagName[] = ['goal', 'computer', 'names', 'seed', 'dice'];
const PHYSICS: FlagName[] = ['world', ...WORLD_FIGURES, 'dt'];
const LANDER: FlagName[] = ['live', ...PHYSICS, 'autopilot', 'skin'];

export const HOME: Command = {
  operands: [],
  summary: 'Pig and a planetary lander: two games about knowing when to stop',
  flags: [...PIG, ...PHYSICS, 'skin', 'record'],
  examples: ['', 'pig --mode 2', 'lander --live --world moon', 'odds 42 57 14'],
  load: () => import('./home.js'),
};

export const COMMANDS: Record<string, Command> = {
  pig: {
    operands: [],
    summary: 'Play Pig: roll as often as you dare, but a 1 loses the turn',
    flags: ['mode', ...PIG, 'record'],
    examples: ['pig --mode 2 --computer optimal', 'pig --mode 1 --names Ann,Bo --goal 50'],
    load: () => import('../games/pig/commands/play.js'),
  },
  lander: {
    operands: [],
    summary: 'Land a rocket slower than 1, turn by turn or in real time',
    flags: [...LANDER, 'record'],
    examples: ['lander --live --world moon', 'lander --plain --dt 1 --gravity 0.5'],
    load: () => import('../games/lander/commands/play.js'),
  },
  web: {
    operands: [],
    summary: 'Write the real-time lander as one HTML file, and open it',
    flags: ['out', 'world', 'skin'],
    examples: ['web', 'web --out lander.html'],
    load: () => import('./web.js'),
  },
  daily: {
    operands: [],
    summary: "Play today's challenge, the same for everyone",
    flags: ['names', 'json'],
    examples: ['daily', 'daily --json'],
    load: () => import('./daily.js'),
  },
  resume: {
    operands: ['[ID|FILE]'],
    summary: 'Go on with the last unfinished game',
    flags: ['computer', 'skin', 'record'],
    examples: ['resume', 'resume --computer bot.js'],
    load: () => import('./resume.js'),
  },
  history: {
    operands: [],
    summary: 'List saved games, newest first',
    flags: ['json'],
    examples: ['history', 'history --json'],
    load: () => import('./history.js'),
  },
  replay: {
    operands: ['[ID|FILE]'],
    summary: 'Play a recording back, by default the last',
    flags: ['computer', 'skin'],
    examples: ['replay', 'replay game.json --plain'],
    load: () => import('./replay.js'),
  },
  review: {
    operands: ['[ID|FILE]'],
    summary: 'Tell luck from skill in a recorded game, by default the last',
    flags: ['computer', 'json'],
    examples: ['review', 'review game.json --json'],
    load: () => import('./review.js'),
  },
  stats: {
    operands: [],
    summary: 'Show your records and trends',
    flags: ['json'],
    examples: ['stats', 'stats --json'],
    load: () => import('./stats.js'),
  },
  par: {
    operands: [],
    summary: 'Find the least fuel that lands, and the burns that do it',
    flags: [...LANDER, 'json'],
    examples: ['par --dt 1', 'par --live --world mars --json'],
    load: () => import('../games/lander/commands/par.js'),
  },
  odds: {
    operands: ['SCORE', 'OPPONENT', '[TURN]'],
    summary: 'Give the win chance of rolling and of holding',
    flags: ['goal', 'json'],
    examples: ['odds 0 0', 'odds 42 57 14 --json'],
    load: () => import('../games/pig/commands/odds.js'),
  },
  match: {
    operands: ['A', 'B'],
    summary: "Give one strategy's exact chance against another",
    flags: ['goal', 'games', 'seed', 'json'],
    examples: ['match optimal hold-20', 'match "exec:python3 bot.py" hold-25 --games 100000'],
    load: () => import('../games/pig/commands/match.js'),
  },
  tournament: {
    operands: ['A', 'B', '[C...]'],
    summary: 'Rank strategies by playing every pair, exactly',
    flags: ['goal', 'json'],
    examples: ['tournament optimal keep-pace hold-20 hold-25', 'tournament class/*.js --json'],
    load: () => import('../games/pig/commands/tournament.js'),
  },
  policy: {
    operands: ['[STRATEGY]'],
    summary: 'Draw where a strategy holds, by default optimal',
    flags: ['goal', 'json'],
    examples: ['policy', 'policy keep-pace --goal 50'],
    load: () => import('../games/pig/commands/policy.js'),
  },
};
