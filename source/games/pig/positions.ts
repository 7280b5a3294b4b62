import {LEAST_TURN, type Position} from './rules.js';

// A table of choices has one byte for each position with a real choice: a turn score of 2 or
// more, short of the goal. They run by score, then opponent's score, then turn score.

export const ROLL = 1;
export const HOLD = 2;

/** How many choices a turn from `score` has. */
const choicesFrom = (score: number, goal: number): number => Math.max(0, goal - score - LEAST_TURN);

const triangle = (side: number): number => (side * (side + 1)) / 2;

export const positionCount = (goal: number): number => goal * triangle(choicesFrom(0, goal));

export function indexOf(score: number, opponent: number, turn: number, goal: number): number {
  const choices = choicesFrom(score, goal);
  return positionCount(goal) - goal * triangle(choices) + opponent * choices + turn - LEAST_TURN;
}

export function* allPositions(goal: number): Generator<Position> {
  for (let score = 0; score < goal; score++) {
    for (let opponent = 0; opponent < goal; opponent++) {
      for (let turn = LEAST_TURN; score + turn < goal; turn++) yield {score, opponent, turn, goal};
    }
  }
}

export function positionAt(index: number, goal: number): Position | undefined {
  let passed = 0;
  for (const position of allPositions(goal)) if (passed++ === index) return position;
  return undefined;
}
