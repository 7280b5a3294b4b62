import {Chalk} from 'chalk';
import {spanOf, toAscii, type Picture, type Span} from '../drawing/picture.js';
import {TONES, type Look} from '../drawing/theme.js';
import {write} from './output.js';

export function printPicture(picture: Picture, {colours, ascii}: Look): void {
  const chalk = new Chalk({level: colours === 0 ? 0 : 2});
  const paint = ({text, tone, bold}: Span) => {
    const pen = bold ? chalk.bold : chalk;
    if (!tone) return pen(text);
    const [name, index] = TONES[tone];
    return (colours === 256 ? pen.ansi256(index) : pen[name])(text);
  };
  const lines = picture.map((line) => `${line.map(spanOf).map(paint).join('').trimEnd()}\n`);
  write(ascii ? toAscii(lines.join('')) : lines.join(''));
}
