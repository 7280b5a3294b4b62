import {bold, muted, toned, type Line} from '../../../drawing/picture.js';
import type {Flight} from '../flight.js';
import {isGentle} from '../physics.js';
import {ROW_MARGIN, rowOf} from '../readout.js';

/** The cells of a row that are not its field: the burn mark, and the velocity. */
const ROW_EXTRAS = 12;

/** The textbook's `|` and `*` row, scaled to the window. At 80 columns it is the textbook's own. */
export function rowLine(flight: Flight, width: number, isPast = false): Line {
  const row = rowOf(flight, width - ROW_MARGIN - ROW_EXTRAS);
  const hasBurned = flight.runs?.last.burn === true;
  const [before = '', after = ''] = row.split('*');
  const star = bold('*', hasBurned ? 'flame' : 'accent');
  const field = after.replace(/[- ] [\d.]+$/, '');
  const speed = after.slice(field.length);
  return [
    toned('flame', hasBurned ? 'b ' : '  '),
    before,
    star,
    field,
    isPast ? muted(speed) : toned(isGentle(flight.craft) ? 'good' : 'bad', speed),
  ];
}
