import {bar, speedGauge} from '../../../drawing/gauges.js';
import {
  bold,
  paragraph,
  toned,
  type Line,
  type Picture,
  type Span,
} from '../../../drawing/picture.js';
import {format, toNumber} from '../decimal.js';
import {altitudeOf, fuelShare, type Flight} from '../flight.js';
import {isGentle} from '../physics.js';
import {needleOf, stateLine, VERDICTS} from '../readout.js';

export interface Instrument {
  label: string;
  value: string;
  note: Span;
  gauge: Line;
}

const LOW_FUEL = 0.2;

/** Height, velocity and fuel, with gauges `width` cells wide. */
export function instrumentsOf(flight: Flight, width: number): Instrument[] {
  const {craft, start} = flight;
  const top = altitudeOf(flight, start);
  const velocity = toNumber(craft.velocity);
  const isSafe = isGentle(craft);
  const fuel = fuelShare(flight);
  const safeNote = velocity > 0 ? toned('warn', 'rising') : toned('good', 'safe');
  return [
    {
      label: 'HEIGHT',
      value: format(craft.height),
      note: {text: ''},
      gauge: bar(width, altitudeOf(flight) / top, 'rival'),
    },
    {
      label: 'VELOCITY',
      value: format(craft.velocity),
      note: isSafe ? safeNote : toned('bad', 'too fast'),
      gauge: speedGauge(width, needleOf(flight)),
    },
    {
      label: 'FUEL',
      value: format(craft.fuel),
      note: toned('warn', fuel > LOW_FUEL ? '' : fuel > 0 ? 'low' : 'empty'),
      gauge: bar(width, fuel, fuel > LOW_FUEL ? 'good' : 'warn'),
    },
  ];
}

/** The state line and the verdict, once there is one. */
export function endingOf({craft, outcome}: Flight, width: number): Picture {
  if (!outcome) return [];
  const verdict = bold(VERDICTS[outcome], outcome === 'landed' ? 'good' : 'bad');
  return [...paragraph(stateLine(craft), width), ...paragraph(verdict, width)];
}
