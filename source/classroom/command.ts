import type {Command} from '../commands/command.js';

/** A game's `check` command, from what is particular to the game. */
export const checkCommand = (
  id: string,
  own: Pick<Command, 'summary' | 'flags' | 'examples' | 'load'>,
): Command => ({
  ...own,
  name: 'check',
  operands: ['GAME', '[PROGRAM|FOLDER...]'],
  flags: [...own.flags, 'wording', 'print-wording', 'strict', 'timeout', 'stderr', 'csv', 'json'],
  claims: ({operands: [game = '']}) => game.trim().toLowerCase() === id,
});

/** A game's `tournament` command. Without `--game`, the call goes to the first game that has one. */
export const tournamentCommand = (
  id: string,
  own: Pick<Command, 'summary' | 'flags' | 'notes' | 'examples' | 'load'>,
): Command => ({
  ...own,
  name: 'tournament',
  operands: ['FOLDER|A', '[B...]'],
  flags: ['game', ...own.flags, 'seed', 'timeout', 'stderr', 'csv', 'html', 'json'],
  claims: ({flags}) => flags.game === id,
});
