import {range} from '../common/numbers.js';
import {characters} from '../common/text.js';
import {toned, type Picture} from './picture.js';
import {pixels, type Sprite} from './pixels.js';
import type {Look} from './theme.js';

export const FLYING_PIG: Sprite = [
  '....ii.................',
  '....iiii...............',
  '.....iiiii.....a...a...',
  '......iiiii...paa.paa..',
  '....pppiiiippppppppp...',
  'a.pppppppiippppppeppp..',
  '.apppppppppppppppppppaa',
  'a.pppppppppppppppppppaa',
  '..ppppppppppppppppppp..',
  '...ppppppppppppppppp...',
  '..pp.pp.......pp..pp...',
  '.aa.aa.........aa..aa..',
];

export const ASCII_PIG = [
  '     \\\\\\\\           ',
  '    __\\\\\\\\___^_^    ',
  '  @/          o \\_  ',
  '   |             :| ',
  '    \\___________/   ',
  '    //        \\\\    ',
];

export const pigArt = ({ascii, colours}: Look): Picture =>
  ascii ? ASCII_PIG.map((row) => [toned('accent', row)]) : pixels(FLYING_PIG, colours > 0);

const PIPS = ['....o....', 'o.......o', 'o...o...o', 'o.o...o.o', 'o.o.o.o.o', 'o.oo.oo.o'];

/** A die, blank where there is no face yet. */
export function dieArt(face: number | undefined, isLarge: boolean): string[] {
  const pips = characters(PIPS[(face ?? 0) - 1] ?? '.'.repeat(9)).map((p) =>
    p === 'o' ? '●' : ' ',
  );
  const [edge, gap] = isLarge ? ['  ', '   '] : [' ', ' '];
  const rows = range(3).map((row) => edge + pips.slice(row * 3, row * 3 + 3).join(gap) + edge);
  const width = rows[0]!.length;
  const inside = isLarge ? rows.flatMap((row) => [' '.repeat(width), row]).slice(1) : rows;
  return [`╭${'─'.repeat(width)}╮`, ...inside.map((row) => `│${row}│`), `╰${'─'.repeat(width)}╯`];
}

const LETTERS = '0123456789ABCDF+';

const BLOCK_FONT = [
  '█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄▀▄ █▀▄ ▄▀▀ █▀▄ █▀▀  ▄  ',
  '█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ █▀█ █▀▄ █   █ █ █▀  ▀█▀ ',
  '▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ▀ ▀ ▀▀   ▀▀ ▀▀  ▀       ',
];

const ASCII_FONT = [
  ' _       _   _       _   _   _   _   _   _   _   _   _   _      ',
  '| |   |  _|  _| |_| |_  |_    | |_| |_| |_| |_) |   | \\ |_  _|_ ',
  '|_|   | |_   _|   |  _| |_|   | |_|  _| | | |_) |_  |_/ |    |  ',
];

/** A score or a grade, three rows high. */
export const largeText = (text: string, isAscii: boolean): string[] =>
  (isAscii ? ASCII_FONT : BLOCK_FONT).map((row) =>
    characters(text)
      .map((letter) => row.slice(LETTERS.indexOf(letter) * 4, LETTERS.indexOf(letter) * 4 + 4))
      .join(''),
  );
