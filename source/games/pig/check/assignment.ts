import {BrokenRule, NUMBER, type Assignment, type Run} from '../../../classroom/assignment.js';
import type {Dialogue} from '../../../classroom/dialogue.js';
import {seededRandom} from '../../../common/random.js';
import {count} from '../../../common/text.js';
import {MODE_NAMES, MODES, playersFor, type Mode} from '../modes.js';
import {hasChoice, isHuman, newGame, other, play, SEATS} from '../state.js';
import type {Pair, PigState} from '../state.js';
import {builtIn, wantsRoll, type Strategy} from '../strategies.js';
import {WORDING, type Line} from '../wording.js';
import {CASES, humanRolls} from './cases.js';
import {DieWatch} from './die.js';
import * as lines from './lines.js';

export interface PigTerms {
  goal: number;
  names: Pair<string>;
  computers: readonly string[];
  /** Only this mode, with or without the menu. */
  mode?: Mode;
}

const ENOUGH_ROLLS = 2000;
const MOST_GAMES = 60;

/** One program's games, and what they have shown so far. */
class Examination {
  readonly #modes: readonly Mode[];
  readonly #die = new DieWatch();
  readonly #random = seededRandom('check');
  #unseen;

  constructor(
    private readonly terms: PigTerms,
    private readonly isLate: () => boolean,
  ) {
    this.#modes = terms.mode ? [terms.mode] : MODES.toReversed();
    this.#unseen = CASES.filter((each) => this.#modeFor(each.modes));
  }

  async examine(run: Run<Line>): Promise<string[]> {
    let games = 0;
    const playOne = (mode: Mode, isLong = false) =>
      run(`game ${++games}, ${MODE_NAMES[mode]}`, (program) => this.#play(program, mode, isLong));
    for (const mode of this.#modes) await playOne(mode);
    while (games < MOST_GAMES && !this.isLate()) {
      const [next] = this.#unseen;
      if (this.#die.rolls < ENOUGH_ROLLS) await playOne(this.#modeFor(MODES)!, true);
      else if (next) await playOne(this.#modeFor(next.modes)!);
      else break;
    }
    const notes = this.#unseen.map(({name}) => `${count(games, 'game')} did not show ${name}.`);
    const few = `The die was judged on only ${count(this.#die.rolls, 'roll')}.`;
    return this.#die.rolls < ENOUGH_ROLLS ? [...notes, few] : notes;
  }

  #modeFor(modes: readonly Mode[]): Mode | undefined {
    return modes.find((mode) => this.#modes.includes(mode));
  }

  /** In a long game our humans never hold until the die has been seen enough. */
  async #play(program: Dialogue<Line>, mode: Mode, isLong: boolean): Promise<void> {
    const {goal, names, computers} = this.terms;
    let game = newGame({goal, players: playersFor(mode, names, computers), first: 0});
    const strategies = game.setup.players.map(({computer = ''}) => builtIn(computer, goal));
    const faces: number[] = [];
    const say = (line: Line, why = '') => program.expect(lines.due(line, game, why));
    const stalls = () => isLong && this.#die.rolls < ENOUGH_ROLLS && !this.isLate();

    const menu = lines.due('menu', game, 'The program starts with the menu.');
    if (await (this.terms.mode ? program.allow(menu) : program.expect(menu))) {
      await say('menuPrompt', 'The menu ends with its question.');
      program.type(String(mode));
      await say('gap');
    }
    for (;;) {
      for (const seat of SEATS) await program.expect(lines.score(game, seat));
      if (game.winner !== undefined) break;
      await say('gap');
      await program.expect(lines.heading(game));
      for (const next = other(game.seat); game.seat !== next;) {
        const before = game;
        const rolls =
          !hasChoice(game) || (await this.#decide(program, game, strategies[game.seat], stalls()));
        game = play(game, rolls ? await this.#roll(program, game, faces) : 'hold');
        if (game.seat === next) await program.expect(lines.turnOver(before, !rolls));
      }
      await say('gap');
    }
    await program.expect(lines.wins(game, game.winner));
  }

  async #roll(program: Dialogue<Line>, game: PigState, faces: number[]): Promise<number> {
    const {face} = await program.expect(lines.rolled(game));
    faces.push(face);
    this.#die.see(faces);
    const fault = this.#die.fault();
    if (fault) throw new BrokenRule(fault, true);
    return face;
  }

  async #decide(
    program: Dialogue<Line>,
    game: PigState,
    strategy: Strategy | undefined,
    stalls: boolean,
  ): Promise<boolean> {
    const rolls = strategy
      ? wantsRoll(strategy, game)
      : stalls || humanRolls(game, this.#random(1, 3) > 1);
    await program.expect(lines.turnScore(game));
    if (isHuman(game)) {
      await program.expect(lines.choicePrompt(game));
      program.answer(rolls ? 'rollAnswer' : 'holdAnswer');
    }
    await program.expect(lines.choice(game, rolls));
    const {scores, seat} = game;
    const rollsAt = (turn: number) => strategy?.(scores[seat], scores[other(seat)], turn) === true;
    this.#unseen = this.#unseen.filter((each) => !each.isShown({game, rolls, rollsAt}));
    return rolls;
  }
}

export const pigAssignment = (terms: PigTerms): Assignment<Line> => ({
  title: `Pig to ${terms.goal}, with the computer playing ${terms.computers.join(' and ')}`,
  wording: WORDING,
  blanks: {player: '.{1,40}?', score: NUMBER, turn: NUMBER, face: NUMBER},
  problemWith: ({rolled}) =>
    rolled?.includes('{face}') ? undefined : 'needs {face} in rolled, to read the rolls from',
  examine: (run, isLate) => new Examination(terms, isLate).examine(run),
});
