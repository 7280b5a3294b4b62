import {MAX_FLIGHT_STEPS} from '../../common/limits.js';
import {clamp} from '../../common/numbers.js';
import {count} from '../../common/text.js';
import {fill} from '../../common/wording.js';
import {floorDivide, format, ONE, toNumber, type Decimal} from './decimal.js';
import {fastestFall, type Flight, type Outcome} from './flight.js';
import {isGentle, SAFE_SPEED, type Craft} from './physics.js';
import {WORDING} from './wording.js';

export const VERDICTS: Record<Outcome, string> = {
  landed: WORDING.landed,
  crashed: WORDING.crashed,
  adrift: `Lost in space: a flight lasts at most ${count(MAX_FLIGHT_STEPS, 'step')}.`,
};

export const SLOW_ENOUGH = `slower than ${toNumber(SAFE_SPEED)}`;

const GROUND_COLUMN = 6;
/** The columns between the ground and the textbook's starting height. */
const FULL_SPAN = 50;
/** The columns of a row's field that lie outside its span. */
export const ROW_MARGIN = 14;

/** A row's field of `|` and `*`. A flight that starts higher than the textbook's is scaled to fit. */
export function pictureOf(height: Decimal, ground: Decimal, start: Decimal, span = FULL_SPAN) {
  const width = span + ROW_MARGIN;
  const top = start - ground > BigInt(FULL_SPAN) * ONE ? start - ground : BigInt(FULL_SPAN) * ONE;
  const offset = Number(floorDivide((height - ground) * BigInt(span), top));
  const field = Array<string>(width).fill(' ');
  field[GROUND_COLUMN] = '|';
  field[clamp(GROUND_COLUMN + offset, 0, width - 2)] = '*';
  return field.join('');
}

export const speedOf = (velocity: string) =>
  velocity.startsWith('-') ? {sign: '-', speed: velocity.slice(1)} : {sign: ' ', speed: velocity};

export const heightRow = (craft: Craft, ground: Decimal, start: Decimal, span?: number): string =>
  fill(WORDING.row, {
    picture: pictureOf(craft.height, ground, start, span),
    ...speedOf(format(craft.velocity)),
  });

export const rowOf = ({craft, physics, start}: Flight, span?: number): string =>
  heightRow(craft, physics.ground, start.height, span);

/** How far up a scene an altitude is drawn, from 0 to 1. The last few metres get the most room. */
export const liftOf = (altitude: number, top: number): number =>
  Math.sqrt(Math.max(0, altitude) / top);

/**
 * Where a speed dial's needle stands: 0 at the limit, up to about 1 on the safe side, and down to
 * about -1 at the speed of a free fall. Speeds near the limit get the most room.
 */
export function needleOf(flight: Flight): number {
  const margin = toNumber(flight.craft.velocity) + toNumber(SAFE_SPEED);
  return isGentle(flight.craft) ? margin / 2 : -Math.sqrt(-margin / fastestFall(flight));
}

export const stateLine = ({height, velocity, fuel}: Craft): string =>
  fill(WORDING.state, {height: format(height), velocity: format(velocity), fuel: format(fuel)});
