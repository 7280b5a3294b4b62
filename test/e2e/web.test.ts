import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {chromium} from 'playwright-core';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';
import {flightOn, par} from '../support/games.js';
import {run, scratchFolder} from '../support/command.js';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find(existsSync);
const isSkipped = !executablePath && !process.env.PIGSFLY_NEEDS_BROWSER;
if (isSkipped)
  process.stderr.write('Skipped the browser tests: there is no chromium on the PATH.\n');

describe.skipIf(isSkipped)('in Chromium', () => {
  const file = join(scratchFolder(), 'lander.html');
  let browser;

  beforeAll(async () => {
    await run(['web', '--out', file]);
    browser = await chromium.launch({executablePath});
  });
  afterAll(() => browser?.close());

  /** The page from disk, offline, on a clock that the test turns. */
  async function open(options) {
    const page = await browser.newPage({
      offline: true,
      viewport: {width: 500, height: 500},
      ...options,
    });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'request',
      (request) => request.url().startsWith('file:') || problems.push(request.url()),
    );
    await page.clock.install({time: 0});
    await page.goto(pathToFileURL(file).href);
    await page.clock.pauseAt(600_000);
    const pass = async (time) => {
      for (let left = time; left > 0; left -= 400)
        await page.clock.fastForward(Math.min(left, 400));
    };
    return {page, pass, problems, text: (id) => page.textContent(`#${id}`)};
  }

  test('a press burns and a release stops, but the click that starts does not burn', async () => {
    const {page, pass, text, problems} = await open();
    await page.mouse.move(10, 100);
    await page.mouse.down();
    await pass(400);
    await page.mouse.up();
    expect(await text('fuel')).toBe('20');
    await page.mouse.down();
    await pass(1000);
    await page.mouse.up();
    await pass(1000);
    expect([await text('fuel'), problems]).toEqual(['19', []]);
  });

  test("par's burn, flown on Space, lands with the top grade", async () => {
    const {page, pass, text} = await open();
    const [coast, burn] = par(flightOn({}, 0.02)).runs;
    await page.keyboard.press('Enter');
    await pass(coast.steps * 20 + 10);
    await page.keyboard.down('Space');
    await pass(burn.steps * 20);
    await page.keyboard.up('Space');
    await pass(2000);
    expect(await text('card')).toMatch(/Landed Safely!.*GradeA\+.*2.4 used, par 2.4/s);
  });

  test('a fall on another world, in the other skin, crashes and can be retried', async () => {
    const {page, pass, text, problems} = await open();
    const picture = () => page.evaluate(() => document.querySelector('canvas').toDataURL());
    const apollo = await picture();
    await page.selectOption('#skin', 'mono');
    expect(await picture()).not.toBe(apollo);
    await page.selectOption('#world', 'earth');
    await page.check('#coach');
    await page.click('#go');
    await pass(6000);
    expect(await text('card')).toMatch(/Crashed and Burned!.*GradeF/s);
    await page.click('#ending');
    expect([await page.isVisible('#ending'), problems]).toEqual([false, []]);
  });

  test('it fits a phone, and a finger burns until it lifts or the page loses focus', async () => {
    const {page, pass, text} = await open({
      viewport: {width: 320, height: 568},
      hasTouch: true,
      isMobile: true,
    });
    const outside = await page.$$eval('body *', (all) =>
      all
        .filter(
          (each) =>
            each.getBoundingClientRect().right > 320 || each.getBoundingClientRect().bottom > 568,
        )
        .map((each) => each.outerHTML),
    );
    expect(outside).toEqual([]);
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints = []) =>
      session.send('Input.dispatchTouchEvent', {type, touchPoints});
    await page.tap('#go');
    await touch('touchStart', [{x: 30, y: 100}]);
    await pass(1000);
    await touch('touchEnd');
    await pass(1000);
    await touch('touchStart', [{x: 30, y: 100}]);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await pass(1000);
    expect([await text('fuel'), await text('headline')]).toEqual(['19', 'Paused']);
  });
});
