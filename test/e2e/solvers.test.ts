import {expect, test} from 'vitest';
import {descentPar, match, odds, par, policy} from '../../source/index.js';
import {json} from '../support/command.js';
import {fileWith} from '../support/fixtures.js';

const SITE = '4\n0 500\n2000 100\n4000 100\n6999 500\n3000 600 0 0 400 0 0\n';

test.concurrent.each([
  ['odds 42 57 14', () => odds(42, 57, 14)],
  ['odds 3 9 --rules hog --goal 30', () => odds(3, 9, 0, {rules: 'hog', goal: 30})],
  [
    'match optimal hold-8 --rules two-dice --goal 30',
    () => match('optimal', 'hold-8', {rules: 'two-dice', goal: 30}),
  ],
  ['policy --rules piglet', () => policy(undefined, {rules: 'piglet'})],
  ['policy keep-pace --rules hog --goal 30', () => policy('keep-pace', {rules: 'hog', goal: 30})],
  ['par --world moon --dt 1', () => par({world: 'moon', dt: 1})],
  ['par --fuel 0', () => par({fuel: 0})],
])('the library answers as %s does', async (call, solve) => {
  expect(solve()).toEqual(await json(call));
});

test('the library answers as par --site does', async () => {
  expect(descentPar(SITE)).toEqual(await json(['par', '--site', fileWith('site.txt', SITE)]));
});

test("a strategy may be the caller's own function", () => {
  const options = {goal: 40};
  expect(match(({turn}) => turn < 20, 'optimal', options)).toEqual(
    match('hold-20', 'optimal', options),
  );
  const hog = {rules: 'hog', goal: 40};
  expect(policy(() => 5, hog).dice).toEqual(policy('dice-5', hog).dice);
});

test('a function with a memory gets no exact figure', () => {
  let [rolls, last] = [0, 0];
  function afterFiveRolls({turn}) {
    [rolls, last] = [turn > last ? rolls + 1 : 1, turn];
    return rolls < 5;
  }
  expect(() => match(afterFiveRolls, 'hold-20', {goal: 40})).toThrow('no exact figures');
});

test.each([
  [() => odds(100, 0), 'score must be a whole number from 0 to 99'],
  [() => odds(0, 0, 0, {rule: 'hog'}), 'must be rules or goal, not "rule"'],
  [() => odds(0, 0, 0, {rules: 'piglet', goal: 101}), 'goal must be a whole number from 2 to 100'],
  [() => match('exec:true', 'optimal'), 'is not a strategy'],
  [() => match('hold-20', 'optimal', {rules: 'hog'}), 'Use dice-1 to dice-30'],
  [() => match(() => 'r', 'optimal'), 'gave "r" at score 0, opponent 0, turn 2'],
  [() => par({dt: 0}), 'dt must be'],
  [() => par({ground: 60}), 'height above the ground'],
  [() => descentPar('site.txt'), 'is not a whole number'],
])('refuses %s', (call, message) => {
  expect(call).toThrow(message);
});
