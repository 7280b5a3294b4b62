import {expect, test} from 'vitest';
import {toStats} from '../../source/app/screens/stats.js';
import {Driver} from '../support/app.jsx';
import {KEYS} from '../support/terminal.js';

test('a page stops at its end, so one step back moves it', () => {
  const app = new Driver({columns: 40, rows: 12, opener: toStats});
  const end = app.play(KEYS.end, KEYS.down, KEYS.down).frame;
  expect(end).toContain('set no records');
  expect(app.play(KEYS.up).frame).not.toContain('set no records');
});
