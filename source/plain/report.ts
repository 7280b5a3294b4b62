import {toAscii, type Picture} from '../drawing/picture.js';
import type {Look} from '../drawing/theme.js';
import {styleLine} from '../terminal/styling.js';
import {write} from './output.js';

export function printPicture(picture: Picture, look: Look): void {
  const text = picture.map((line) => `${styleLine(line, look).trimEnd()}\n`).join('');
  write(look.ascii ? toAscii(text) : text);
}
