import {awaitTurns, type Rules} from '../../../engine/turns.js';
import {kindOf} from '../modes.js';
import type {Choice} from '../rules.js';
import {isHuman, isOver, playerOf, RULES, seatsOf} from '../state.js';
import type {PigAction, PigState, Roll} from '../state.js';

/** Where a plain game gets its rolls and choices, and where its text and moves go. */
export interface PlainTable {
  /** Nothing from any of these three means that the game stops here. */
  roll(state: PigState): Roll | undefined;
  askComputer(state: PigState): Promise<Choice | undefined> | Choice | undefined;
  askHuman(state: PigState): Promise<string | undefined>;
  write(text: string): void;
  onMove?(state: PigState): unknown;
}

async function askHuman(state: PigState, table: PlainTable): Promise<Choice | undefined> {
  table.write('Hold or Roll? (h or r) ');
  const answer = await table.askHuman(state);
  if (answer === undefined) return undefined;
  return /^r(oll)?$/i.test(answer) ? 'roll' : 'hold';
}

export async function decide(state: PigState, table: PlainTable): Promise<Choice | undefined> {
  table.write(`Turn Score: ${state.turn}\n`);
  const choice = await (isHuman(state) ? askHuman(state, table) : table.askComputer(state));
  if (choice) table.write(`${kindOf(playerOf(state))} player ${choice}s\n`);
  return choice;
}

export async function narrateTurn(start: PigState, table: PlainTable): Promise<PigState> {
  const hasEnded = (state: PigState) => state.turnCount > start.turnCount;
  const oneTurn: Rules<PigState, PigAction> = {
    ...RULES,
    toMove: (state) => (hasEnded(state) ? 'nobody' : RULES.toMove(state)),
  };
  table.write(`${playerOf(start).name}'s Turn (${kindOf(playerOf(start))})\n`);
  const end = await awaitTurns(oneTurn, start, {
    ask: (state) => (state.isRolling ? table.roll(state) : decide(state, table)),
    onMove(state, action) {
      if (typeof action !== 'string') table.write(`Rolled a ${action.join(' and a ')}\n`);
      return table.onMove?.(state);
    },
  });
  if (hasEnded(end)) table.write('Turn over\n');
  return end;
}

export async function narrateGame(start: PigState, table: PlainTable): Promise<PigState> {
  for (let state = start; ; table.write('\n')) {
    for (const seat of seatsOf(state)) {
      table.write(`${playerOf(state, seat).name} Score: ${state.scores[seat]}\n`);
    }
    table.write(isOver(state) ? `${playerOf(state, state.winner).name} Wins!\n` : '\n');
    const next = isOver(state) ? state : await narrateTurn(state, table);
    if (next.turnCount === state.turnCount) return next;
    state = next;
  }
}
