import {awaitTurns, type Rules} from '../../../engine/turns.js';
import {quote} from '../../../common/text.js';
import {tell} from '../../../plain/output.js';
import {countDice, describeRoll} from '../commentary.js';
import {kindOf} from '../modes.js';
import type {Choice, Decision} from '../rules.js';
import {
  isHog,
  isHuman,
  isLegal,
  isOver,
  isRoll,
  playerOf,
  RULES,
  seatsOf,
  variantOf,
} from '../state.js';
import type {PigAction, PigState, Roll} from '../state.js';

/** Where a plain game gets its rolls and choices, and where its text and moves go. */
export interface PlainTable {
  /** Nothing from any of these three means that the game stops here. */
  roll(state: PigState): Roll | undefined;
  askComputer(state: PigState): Promise<Decision | undefined> | Decision | undefined;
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

async function askDice(state: PigState, table: PlainTable): Promise<number | undefined> {
  const allowed = `1 to ${variantOf(state.setup).mostDice}`;
  for (;;) {
    table.write(`How many dice? (${allowed}) `);
    const answer = await table.askHuman(state);
    if (answer === undefined) return undefined;
    if (/^\d+$/.test(answer) && isLegal(state, Number(answer))) return Number(answer);
    tell(`${quote(answer)} is not a number of dice: answer ${allowed}.`);
  }
}

export async function decide(state: PigState, table: PlainTable): Promise<Decision | undefined> {
  if (!isHog(state)) table.write(`Turn Score: ${state.turn}\n`);
  const ask = isHog(state) ? askDice : askHuman;
  const decision = await (isHuman(state) ? ask(state, table) : table.askComputer(state));
  const does = typeof decision === 'number' ? `throws ${countDice(decision)}` : `${decision}s`;
  if (decision) table.write(`${kindOf(playerOf(state))} player ${does}\n`);
  return decision;
}

function describeThrow(roll: Roll, after: PigState): string {
  const variant = variantOf(after.setup);
  const outcome = variant.outcome(roll);
  const thrown = `${variant.sides === 2 ? 'Flipped' : 'Rolled'} ${describeRoll(roll, variant)}\n`;
  if (outcome === 'wipe') return `${thrown}The whole score is lost\n`;
  return isHog(after) && outcome !== 'bust' ? `${thrown}Turn Score: ${outcome}\n` : thrown;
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
      if (isRoll(action)) table.write(describeThrow(action, state));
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
