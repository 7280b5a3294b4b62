import {expect, test} from 'vitest';
import {among, within} from '../../source/common/arguments.js';
import {LIMITS} from '../../source/common/limits.js';

test('a number must be a number, and within its limit', () => {
  expect(within('goal', 500, LIMITS.goal)).toBe(500);
  for (const bad of [1, 501, 2.5, NaN, '100']) {
    expect(() => within('goal', bad, LIMITS.goal)).toThrow(/^goal must be a whole number from 2/);
  }
});

test('a word must be one of the choices', () => {
  expect(among('rules', 'hog', ['pig', 'hog'])).toBe('hog');
  expect(() => among('rules', 'dog', ['pig', 'hog'])).toThrow('must be pig or hog, not "dog"');
});
