import type {Handling} from '../../../players/program.js';
import {ROLL} from '../positions.js';
import {fromTable} from '../strategies.js';
import {Copy, withCopy} from './copy.js';
import {examine} from './examine.js';
import {greet, openingQuestion} from './manner.js';
import {questionAt, type Contest} from './question.js';
import {askOf} from './real-game.js';
import {openVoice, type Voice} from './voice.js';

/** A bot in a seat of a played game. It decides as a Strategy does, but may take its time. */
export interface SeatedBot {
  decide(score: number, opponent: number, turn: number): Promise<boolean | number>;
  end(): void;
}

/** Runs the user's code, so `name` must come from the command line and never from a file. */
export async function seatBot(
  name: string,
  {goal, variant}: Contest,
  {timeout, stderr}: Handling = {},
): Promise<SeatedBot> {
  const bot = {name, source: name, goal, variant, timeout, stderr};

  async function voiceFor(): Promise<Voice> {
    // The greeting goes to a copy of its own, so that the one that plays hears only its game.
    const greeting = await withCopy({...bot, stderr: false}, (copy) =>
      greet(copy, openingQuestion(bot)),
    );
    if (greeting !== undefined) return Copy.start(bot);
    const finding = await examine(bot);
    if (!('table' in finding)) return openVoice(bot, finding.isBatch);
    return {ask: askOf(fromTable(finding.table, goal, variant)), end() {}};
  }

  const voice = await voiceFor();
  return {
    async decide(score, opponent, turn) {
      const answer = await voice.ask(questionAt(score, opponent, turn));
      return variant.mostDice ? answer : answer === ROLL;
    },
    end: () => voice.end(),
  };
}
