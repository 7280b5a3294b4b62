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
