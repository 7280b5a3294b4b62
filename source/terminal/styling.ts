import {Chalk} from 'chalk';
import {spanOf, type Line, type Span} from '../drawing/picture.js';
import {TONES, type Look} from '../drawing/theme.js';

const chalk = new Chalk({level: 2});

const BACKGROUNDS = {
  red: 'bgRed',
  green: 'bgGreen',
  yellow: 'bgYellow',
  blue: 'bgBlue',
  magenta: 'bgMagenta',
  cyan: 'bgCyan',
  gray: 'bgGray',
} as const;

function styleSpan({text, tone, back, bold}: Span, {colours}: Look): string {
  if (colours === 0) return text;
  let pen = bold ? chalk.bold : chalk;
  if (tone) pen = colours === 256 ? pen.ansi256(TONES[tone][1]) : pen[TONES[tone][0]];
  if (back)
    pen = colours === 256 ? pen.bgAnsi256(TONES[back][1]) : pen[BACKGROUNDS[TONES[back][0]]];
  return pen(text);
}

/** A line with its colours as escape codes. */
export const styleLine = (line: Line, look: Look): string =>
  line.map((piece) => styleSpan(spanOf(piece), look)).join('');
