import {hasChoice, isHuman, isLegal, play, SEATS, type Action, type PigState} from '../state.js';
import {kindOf} from '../modes.js';

/** Where a plain game gets its rolls and choices, and where its text and moves go. */
export interface Table {
  roll(game: PigState): number;
  computerRolls(game: PigState): boolean;
  ask(): Promise<string>;
  write(text: string): void;
  onMove?(game: PigState): void;
}

export async function decide(game: PigState, table: Table): Promise<boolean> {
  table.write(`Turn Score: ${game.turn}\n`);
  if (isHuman(game)) table.write('Hold or Roll? (h or r) ');
  const rolls = isHuman(game) ? /^r(oll)?$/i.test(await table.ask()) : table.computerRolls(game);
  table.write(`${kindOf(game.setup.players[game.seat])} player ${rolls ? 'rolls' : 'holds'}\n`);
  return rolls;
}

function roll(game: PigState, table: Table): Action {
  const face = table.roll(game);
  if (typeof face !== 'number' || !isLegal(game, face)) {
    throw new RangeError(`A die shows a whole number from 1 to 6, not ${face}.`);
  }
  table.write(`Rolled a ${face}\n`);
  return face;
}

export async function takeTurn(start: PigState, table: Table): Promise<PigState> {
  const player = start.setup.players[start.seat];
  table.write(`${player.name}'s Turn (${kindOf(player)})\n`);
  let game = start;
  while (game.seat === start.seat) {
    const rolls = !hasChoice(game) || (await decide(game, table));
    game = play(game, rolls ? roll(game, table) : 'hold');
    table.onMove?.(game);
  }
  table.write('Turn over\n');
  return game;
}

export async function playToEnd(start: PigState, table: Table): Promise<void> {
  const {players} = start.setup;
  for (let game = start; ; table.write('\n')) {
    for (const seat of SEATS) table.write(`${players[seat].name} Score: ${game.scores[seat]}\n`);
    if (game.winner !== undefined) return table.write(`${players[game.winner].name} Wins!\n`);
    table.write('\n');
    game = await takeTurn(game, table);
  }
}
