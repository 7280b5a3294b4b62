import {MAX_MEAN_ROLLS} from '../../common/limits.js';
import type {Task} from '../../common/task.js';
import {count} from '../../common/text.js';
import {matchByRows} from './match.js';
import type {Choice} from './rules.js';
import {solving} from './solver.js';
import {playerOf, type PigSetup, type PigState} from './state.js';
import {builtIn, wantsRoll, type Strategy} from './strategies.js';

/** Up to this goal, even two computers that never hold finish within the limit. */
const ALWAYS_FINISHES = 200;

export function endlessProblem(a: string, b: string, meanRolls: number): string | undefined {
  return meanRolls > MAX_MEAN_ROLLS
    ? `${a} and ${b} would practically never finish: an average game takes about ` +
        `${meanRolls.toExponential(1)} rolls, and the limit is ${count(MAX_MEAN_ROLLS, 'roll')}.`
    : undefined;
}

/** The strategies that can play in this run: ours, and any bots that the command line named. */
export class Roster {
  readonly #strategies = new Map<string, Strategy | undefined>();

  add(name: string, goal: number, strategy: Strategy): void {
    this.#strategies.set(`${goal} ${name}`, strategy);
  }

  find(name: string, goal: number): Strategy | undefined {
    const key = `${goal} ${name}`;
    if (!this.#strategies.has(key)) this.#strategies.set(key, builtIn(name, goal));
    return this.#strategies.get(key);
  }

  /** Asks the computer that is to move, in a game with nobody missing. It answers when ready. */
  choose(state: PigState): Task<Choice> | Promise<Choice> {
    const name = playerOf(state).computer!;
    return choiceOf(name, this.find(name, state.setup.goal)!, state);
  }

  /** A bot that this game needs, and that has not been loaded. */
  missing({players, goal}: PigSetup): string | undefined {
    return players.find(({computer}) => computer && !this.find(computer, goal))?.computer;
  }

  *endless({players, goal}: PigSetup): Task<string | undefined> {
    const [nameA = '', nameB = ''] = players.map(({computer}) => computer);
    const [a, b] = [this.find(nameA, goal), this.find(nameB, goal)];
    if (!a || !b || goal <= ALWAYS_FINISHES) return undefined;
    if ([nameA, nameB].includes('optimal')) yield* solving(goal);
    return endlessProblem(nameA, nameB, (yield* matchByRows(a, b, goal)).meanRolls);
  }
}

function* choiceOf(name: string, strategy: Strategy, state: PigState): Task<Choice> {
  if (name === 'optimal') yield* solving(state.setup.goal);
  return wantsRoll(strategy, state) ? 'roll' : 'hold';
}
