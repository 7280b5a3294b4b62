import fc from 'fast-check';
import {expect, test} from 'vitest';
import {verdictOf} from '../../source/games/pig/commentary.js';
import {choicesOf, review, severityOf} from '../../source/games/pig/review.js';
import {finishedGames, gameAfter, pigSetup} from '../support/games.js';

test('the start, the luck and the errors add up to the result', () => {
  fc.assert(
    fc.property(finishedGames, (game) => {
      const {
        start,
        players: [one, two],
      } = review(game);
      expect(start[0] + one.luck - two.luck - one.error + two.error).toBeCloseTo(
        game.winner === 0 ? 1 : 0,
        11,
      );
    }),
  );
});

test('the six faces of a roll have no luck between them', () => {
  const luck = [1, 2, 3, 4, 5, 6].map(
    (face) => review(gameAfter(pigSetup(), [6, 5, face])).moves.at(-1).luck,
  );
  expect(luck.reduce((a, b) => a + b)).toBeCloseTo(0, 12);
  expect(luck[0]).toBeLessThan(0);
});

test.each([
  [0.0149, undefined],
  [0.015, 'doubtful'],
  [0.03, 'bad'],
  [0.06, 'blunder'],
])('an error of %f is %s', (error, severity) => {
  expect(severityOf(error)).toBe(severity);
});

test('luck does not excuse bad play, nor spoil good play', () => {
  const luckyFool = gameAfter(pigSetup(10), [2, 'hold', 1, 2, 'hold', 1, 6, 'hold']);
  expect(verdictOf(review(luckyFool))).toBe('Your play: beginner. The dice: generous.');
  const unluckySage = gameAfter(pigSetup(10), [2, 1, 6, 6, 'hold']);
  expect(verdictOf(review(unluckySage))).toBe('Your play: flawless. The dice: cruel.');
});

test("a summary's count of one seat's choices is the review's", () => {
  fc.assert(
    fc.property(finishedGames, fc.constantFrom(0, 1), (game, seat) => {
      const {error, decisions} = review(game).players[seat];
      expect(choicesOf(game, seat)).toMatchObject({error: expect.closeTo(error, 12), decisions});
    }),
  );
});
