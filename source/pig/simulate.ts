import type {FastDie} from './dice.js';
import {reachesGoal, turnAfter} from './rules.js';
import {rollsOn, type Strategy} from './strategies.js';

export interface Sample {
  games: number;
  mean: number;
  low: number;
  high: number;
}

function bank(strategy: Strategy, score: number, opponent: number, goal: number, die: FastDie) {
  let turn = 0;
  do turn = turnAfter(turn, die.roll());
  while (turn > 0 && rollsOn(strategy, score, opponent, turn, goal));
  return turn;
}

function starterWins(starter: Strategy, follower: Strategy, goal: number, die: FastDie): boolean {
  let ahead = 0;
  let behind = 0;
  for (;;) {
    ahead += bank(starter, ahead, behind, goal, die);
    if (reachesGoal(ahead, 0, goal)) return true;
    behind += bank(follower, behind, ahead, goal, die);
    if (reachesGoal(behind, 0, goal)) return false;
  }
}

/** How many of `games` A wins, starting the first and every other one. */
export function countWins(
  a: Strategy,
  b: Strategy,
  goal: number,
  games: number,
  die: FastDie,
): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const aStarts = game % 2 === 0;
    if (starterWins(aStarts ? a : b, aStarts ? b : a, goal, die) === aStarts) wins++;
  }
  return wins;
}

const Z_95 = 1.959963984540054;

/** With Wilson's 95% interval, which stays sound for few games and lopsided results. */
export function sampleOf(wins: number, games: number): Sample {
  const mean = wins / games;
  const weight = Z_95 ** 2 / games;
  const centre = (mean + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (mean * (1 - mean) + weight / 4)) / (1 + weight);
  return {
    games,
    mean,
    low: wins === 0 ? 0 : centre - reach,
    high: wins === games ? 1 : centre + reach,
  };
}
