import {expect, test} from 'vitest';
import {lossOf, worstLeaks} from '../../source/games/pig/leaks.js';
import {match} from '../../source/games/pig/match.js';
import {sampleOf, simulator} from '../../source/games/pig/simulate.js';
import {solve} from '../../source/games/pig/solver.js';
import {builtIn} from '../../source/games/pig/strategies.js';

const between = (a, b, goal = 100) => match(builtIn(a, goal), builtIn(b, goal), goal);

test('optimal against hold-20 has the known answer', () => {
  expect(between('optimal', 'hold-20')).toMatchObject({
    first: expect.closeTo(0.571498, 6),
    second: expect.closeTo(0.508342, 6),
  });
});

test("optimal against itself gets the solver's chance", () => {
  expect(between('optimal', 'optimal').first).toBeCloseTo(solve(100).odds(0, 0, 0).roll, 12);
});

test('a match of two who never hold has the chance and length that algebra gives', () => {
  const {first, meanRolls} = between('hold-999', 'hold-999', 150);
  // Every turn wins outright with one small chance, or banks nothing.
  const wins = (turn) =>
    turn >= 150
      ? 1
      : (known[turn] ??= [2, 3, 4, 5, 6].reduce((sum, face) => sum + wins(turn + face), 0) / 6);
  const known = [];
  expect(first).toBeCloseTo(1 / (2 - wins(0)), 12);
  expect(meanRolls).toBeCloseTo((6 * (1 - wins(0))) / wins(0), 6);
});

test('played games agree with the exact answer, for a strategy that rolls on after a hold', () => {
  const gappy = (_score, _opponent, turn) => turn < 30 && turn % 5 !== 0;
  const rival = builtIn('keep-pace', 60);
  const {low, high} = sampleOf(simulator(gappy, rival, 60, 'seed')(200_000), 200_000);
  const {mean} = match(gappy, rival, 60);
  expect(mean).toBeGreaterThan(low);
  expect(mean).toBeLessThan(high);
});

test("the interval is Wilson's", () => {
  expect(sampleOf(8, 10)).toMatchObject({
    low: expect.closeTo(0.4902, 4),
    high: expect.closeTo(0.9433, 4),
  });
  expect(sampleOf(1, 1).high).toBe(1);
});

test('against best play, the leaks add up to exactly what a strategy loses', () => {
  const leaks = worstLeaks(builtIn('hold-8', 20), builtIn('optimal', 20), 20, Infinity);
  const total = leaks.reduce((sum, leak) => sum + lossOf(leak), 0);
  expect(total).toBeCloseTo(0.5 - between('hold-8', 'optimal', 20).mean, 10);
  expect(lossOf(leaks[0])).toBe(Math.max(...leaks.map(lossOf)));
});
