import {join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratchFolder} from '../support/command.js';

const json = async (args) => JSON.parse((await run(`${args} --json`)).stdout);

test.each([
  ['--rules two-dice --mode 2 --goal 10 --dice 2,3,1,1,6,5', 'r'],
  ['--rules piglet --seats HUMAN,hold-1,optimal --names Ann,Bo --goal 2 --dice 2,1,2,2,2', 'r'],
  ['--rules hog --mode 2 --goal 12 --dice 2,1,1,2,3,4,5,4,4,4', '2 3'],
])('pig %s prints its game, and its replay the same', async (flags, input) => {
  const file = join(scratchFolder(), 'game.json');
  const played = await run(['pig', ...flags.split(' '), '--record', file], {input});
  expect(played).toMatchObject({code: 0, stderr: ''});
  expect(`\n${played.stdout}`).toMatchSnapshot();
  expect((await run(['replay', file])).stdout).toBe(played.stdout);
  expect(JSON.parse((await run(['review', file, '--json'])).stdout).exact).toBe(
    !flags.includes('--seats'),
  );
});

test('Hog asks again for a number of dice that it cannot throw', async () => {
  const {stderr, code} = await run('pig --rules hog --mode 1 --goal 2 --dice 2', {
    input: 'r 0 31 1',
  });
  expect(stderr.match(/is not a number of dice: answer 1 to 30/g)).toHaveLength(3);
  expect(code).toBe(0);
});

test("odds gives Hog's chance for each number of dice, and Piglet its own goal", async () => {
  const {dice, best} = await json('odds 0 0 --rules hog');
  expect(dice).toHaveLength(30);
  expect(dice[best - 1]).toBeCloseTo(0.529865394, 9);
  expect(await json('odds 0 0 --rules piglet')).toEqual(
    await json('odds 0 0 --rules Piglet --goal 10'),
  );
});

test('policy gives the turn and the mean number of turns', async () => {
  expect(await json('policy hold-20')).toMatchObject({
    turn: {0: expect.closeTo(0.6245, 4)},
    meanTurns: expect.closeTo(12.637, 3),
  });
  expect((await json('policy dice-4 --rules hog --goal 2')).dice.flat()).toEqual([4, 4, 4, 4]);
});

test.each([
  ['pig --rules piglt', 'Did you mean piglet?'],
  ['pig --rules piglet --dice 3', '1 for tails'],
  ['odds 0 0 --rules two-dice --goal 201', 'at most 200'],
  ['odds 0 0 5 --rules hog', 'leave out TURN'],
  ['policy hold-20 --rules hog', 'dice-1 to dice-30'],
  ['pig --seats human', '2 to 6 seats'],
  ['pig --seats human,dice-4', 'only Hog'],
  ['pig --seats human,human --mode 1', 'leave out --mode'],
  ['pig --seats human,human --names a,b,c', '3 names, for 2 seats'],
])('%s is refused', async (args, fault) => {
  expect(await run(args)).toMatchObject({code: 2, stderr: expect.stringContaining(fault)});
});
