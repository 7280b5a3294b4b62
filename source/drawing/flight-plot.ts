import {range} from '../common/numbers.js';
import type {Debrief} from '../lander/debrief.js';
import {toNumber} from '../lander/decimal.js';
import {altitudeOf, snapshots, type Flight} from '../lander/flight.js';
import {Canvas, type Picture} from './picture.js';
import type {Tone} from './theme.js';

const SAMPLES = 240;

function pathOf(flight: Flight) {
  const samples = Math.min(flight.steps, SAMPLES);
  const moments = range(samples + 1).map((at) => Math.round((at * flight.steps) / (samples || 1)));
  return snapshots(flight, moments).map((each) => ({
    velocity: toNumber(each.craft.velocity),
    altitude: Math.max(0, altitudeOf(each)),
  }));
}

/** Height against velocity, for a flight and for par. A landing ends right of the dotted line. */
export function flightPlot({flight, perfect}: Debrief, width: number, height: number): Picture {
  const yours = pathOf(flight);
  const pars = perfect ? pathOf(perfect) : [];
  const all = [...yours, ...pars];
  const top = Math.ceil(Math.max(...all.map(({altitude}) => altitude)));
  const left = Math.floor(Math.min(-2, ...all.map(({velocity}) => velocity)));
  const right = Math.ceil(Math.max(1, ...all.map(({velocity}) => velocity)));

  const canvas = new Canvas(width, height);
  const axis = Math.max('height'.length, String(top).length) + 1;
  const floor = height - 3;
  const columnOf = (velocity: number) =>
    axis + 1 + Math.round(((velocity - left) / (right - left)) * (width - axis - 2));
  const label = (row: number, text: string) => canvas.put(0, row, text.padStart(axis - 1), 'muted');

  for (const row of range(floor + 1)) {
    canvas.put(axis, row, '│', 'muted');
    canvas.put(columnOf(-1), row, '┊', 'good');
  }
  label(Math.floor(floor / 2), 'height');
  label(0, String(top));
  label(floor, '0');
  canvas.put(axis, floor + 1, `└${'─'.repeat(width)}`, 'muted');
  canvas.put(columnOf(-1), floor + 1, `┴${'═'.repeat(width)}`, 'good');
  const safeAt = Math.min(columnOf(-1) - 1, width - '-1 safe'.length);
  const isCrowded = safeAt <= axis + 1 + `${left}  velocity`.length;
  canvas.put(axis + 1, floor + 2, isCrowded ? String(left) : `${left}  velocity`, 'muted');
  if (isCrowded) canvas.put(width - 'velocity'.length, floor + 2, 'velocity', 'muted');
  canvas.put(safeAt, floor + 2, '-1 safe', 'good');

  const trace = (path: typeof all, glyph: string, tone: Tone) => {
    for (const {velocity, altitude} of path) {
      canvas.put(columnOf(velocity), Math.round((1 - altitude / top) * floor), glyph, tone);
    }
  };
  canvas.put(axis + 2, 0, '● you', 'accent');
  if (perfect) canvas.put(axis + 9, 0, 'x par', 'rival');
  trace(pars, 'x', 'rival');
  trace(yours, '●', 'accent');
  return canvas.picture();
}
