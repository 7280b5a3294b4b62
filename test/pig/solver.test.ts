import {describe, expect, test} from 'vitest';
import {
  allPositions,
  indexOf,
  positionAt,
  positionCount,
} from '../../source/games/pig/positions.js';
import {solve} from '../../source/games/pig/solver.js';
import {builtIn, firstHold} from '../../source/games/pig/strategies.js';
import {valueIteration} from '../support/value-iteration.js';

describe('the solver', () => {
  test('gives the first player the published chance', () => {
    expect(solve(100).odds(0, 0, 0)).toEqual({
      roll: expect.closeTo(0.5305927253, 10),
      hold: null,
      best: 'roll',
    });
  });

  test('at a goal of 2, the first player wins 6 times in 7', () => {
    expect(solve(2).odds(0, 0, 0).roll).toBeCloseTo(6 / 7, 14);
  });

  test.each([3, 7, 20, 45])(
    'agrees with plain value iteration everywhere at a goal of %i',
    (goal) => {
      const plain = valueIteration(goal, 1e-15);
      let worst = 0;
      for (const {score, opponent, turn} of allPositions(goal)) {
        const {roll, hold} = solve(goal).odds(score, opponent, turn);
        worst = Math.max(
          worst,
          Math.abs(roll - plain.roll(score, opponent, turn)),
          Math.abs(hold - plain.hold(score, opponent, turn)),
        );
      }
      expect(worst).toBeLessThan(1e-12);
    },
  );

  test('holds on reaching the goal', () => {
    expect(solve(100).odds(93, 50, 9)).toMatchObject({hold: 1, best: 'hold'});
  });

  test('finds that best play is not a threshold', () => {
    const rolls = builtIn('optimal', 100);
    const rollsAgain = ({score, opponent, turn}) =>
      turn > 2 && rolls(score, opponent, turn) && !rolls(score, opponent, turn - 1);
    expect([...allPositions(100)].some(rollsAgain)).toBe(true);
  });
});

describe('strategies', () => {
  test.each([
    ['hold-20', 100, 0, 0, 20],
    ['hold-20', 100, 93, 0, 7],
    ['hold-0', 100, 0, 0, 2],
    ['keep-pace', 100, 0, 0, 21],
    ['keep-pace', 100, 0, 4, 22],
    ['keep-pace', 100, 4, 0, 21],
    ['keep-pace', 100, 12, 0, 20],
    ['keep-pace', 100, 0, 71, 100],
    ['keep-pace', 100, 71, 0, 29],
    ['keep-pace', 50, 0, 21, 50],
    ['optimal', 100, 0, 0, 21],
  ])('%s to %i, at %i against %i, first holds at %i', (name, goal, score, opponent, turn) => {
    expect(firstHold(builtIn(name, goal), score, opponent, goal)).toBe(turn);
  });

  test.each([2, 3, 9])(
    'a table for a goal of %i has one place for each position, in order',
    (goal) => {
      const positions = [...allPositions(goal)];
      expect(positions).toHaveLength(positionCount(goal));
      expect(
        positions.map(({score, opponent, turn}) =>
          positionAt(indexOf(score, opponent, turn, goal), goal),
        ),
      ).toEqual(positions);
    },
  );
});
