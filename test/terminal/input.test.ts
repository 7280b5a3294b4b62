import {EventEmitter} from 'node:events';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {readInput} from '../../source/terminal/input.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Strings arrive as one read each, and numbers are milliseconds that pass. */
function keysFrom(steps, isWary) {
  const stdin = Object.assign(new EventEmitter(), {setEncoding() {}});
  const keys = [];
  readInput(
    stdin,
    (inputs) => keys.push(...inputs.map(({name}) => name)),
    () => isWary,
  );
  for (const step of [...steps, 60_000]) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else stdin.emit('data', step);
  }
  return keys.join(' ');
}

const HELD = ['h', 500, 'h', 30, 'h', 60, 'hh', 30, 'h'];

test.each([
  ['a key held over a hand-over is one key', [...HELD, 30, 'r'], true, 'h r'],
  ['a held key repeats at any other time', HELD, false, 'h h h h h h'],
  ['the same key pressed again after a hand-over counts', ['h', 500, 'h'], true, 'h h'],
  ['a key that waits keeps its place', ['h', 500, 'h', 10, 'r'], true, 'h h r'],
  ['a sequence can be slow', ['\u001B[', 300, 'A'], false, 'up'],
  ['Esc and ] do not swallow what follows', ['\u001B]', 200, 'r'], false, 'escape ] r'],
  ['a paste can stall', ['\u001B[200~rr', 3000, 'rh\u001B[201~'], false, 'paste'],
  ['Ctrl+C gets out of a paste that never ends', ['\u001B[200~rr', 100, '\u0003'], false, 'ctrl+c'],
])('%s', (_name, steps, isWary, keys) => {
  expect(keysFrom(steps, isWary)).toBe(keys);
});
