import {expect, test} from 'vitest';
import {FLYING_PIG} from '../../source/drawing/art.js';
import {pixels} from '../../source/drawing/pixels.js';
import {indexOf, TONES} from '../../source/drawing/theme.js';

const XTERM_BASICS = (
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 ' +
  '7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'
).split(' ');

function channelsOf(index) {
  if (index < 16) return [...Buffer.from(XTERM_BASICS[index], 'hex')];
  if (index >= 232) return Array(3).fill(8 + (index - 232) * 10);
  return [36, 6, 1].map((unit) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / unit) % 6]);
}

/** WCAG's contrast ratio, against whichever of black and white is worse. */
function contrastOf(index) {
  const [red, green, blue] = channelsOf(index).map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4);
  const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  return Math.min(light / 0.05, 1.05 / light);
}

test.each([16, 256])('with %i colours, every tone reads on black and on white', (colours) => {
  // Sixteen colours have no darker green than this one, at 2.2.
  const isFaint = (index) => contrastOf(index) < 3 && XTERM_BASICS[index] !== '00cd00';
  expect(Object.keys(TONES).filter((tone) => isFaint(indexOf(tone, colours)))).toEqual([]);
});

test("the pig's eye is black, and a hole in its silhouette", () => {
  const headOf = (hasColour) => pixels(FLYING_PIG, hasColour)[2].slice(-4);
  expect(headOf(true)).toContainEqual(expect.objectContaining({text: '▄', tone: 16}));
  expect(headOf(false)).toContainEqual(expect.objectContaining({text: '▀', back: undefined}));
});
