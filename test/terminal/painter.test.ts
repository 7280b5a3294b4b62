import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Painter} from '../../source/terminal/painter.js';
import {styleLine} from '../../source/terminal/styling.js';

const WINDOW = {columns: 30, rows: 5};

async function cellsAfter(output) {
  const emulator = new xterm.Terminal({
    cols: WINDOW.columns,
    rows: WINDOW.rows,
    allowProposedApi: true,
  });
  await new Promise((resolve) => emulator.write(output, resolve));
  return Array.from({length: WINDOW.rows * WINDOW.columns}, (_, index) => {
    const cell = emulator.buffer.active
      .getLine(Math.floor(index / WINDOW.columns))
      .getCell(index % WINDOW.columns);
    return [cell.getChars() || ' ', cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
  });
}

const tone = fc.constantFrom(undefined, 'good', 'muted');
const span = fc.record({
  text: fc.constantFrom('a', 'b c', '  ', '█▀', '猪'),
  tone,
  back: tone,
  bold: fc.boolean(),
});
const frames = fc
  .tuple(fc.array(fc.array(span, {maxLength: 6}), {maxLength: 5}), fc.constantFrom(16, 256))
  .map(([lines, colours]) => lines.map((line) => styleLine(line, {colours})).join('\n'));

test('changes add up to the last frame, as if it had been printed whole', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(frames, {minLength: 1, maxLength: 4}), async (sequence) => {
      const painter = new Painter(WINDOW, WINDOW);
      const painted = await cellsAfter(sequence.map((frame) => painter.paint(frame)).join(''));
      expect(painted).toEqual(await cellsAfter(sequence.at(-1).replaceAll('\n', '\r\n')));
    }),
  );
});

test('writes only what changed, with the stage in the middle', () => {
  const painter = new Painter(WINDOW, {columns: 10, rows: 1});
  painter.paint('HEIGHT 50');
  expect(painter.paint('HEIGHT 50')).toBe('');
  expect(painter.paint('HEIGHT 40')).toBe('\u001B[3;18H4');
});
