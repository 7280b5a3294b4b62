import {grouped} from './text.js';

export interface Limit {
  min: number;
  max: number;
  decimals: number;
}

export const LIMITS = {
  goal: {min: 2, max: 500, decimals: 0},
  gravity: {min: 0.01, max: 100, decimals: 3},
  engine: {min: 0, max: 1000, decimals: 3},
  height: {min: -10_000, max: 20_000, decimals: 3},
  ground: {min: -10_000, max: 10_000, decimals: 3},
  fuel: {min: 0, max: 10_000, decimals: 3},
  dt: {min: 0.01, max: 5, decimals: 3},
  games: {min: 1, max: 1_000_000_000, decimals: 0},
} satisfies Record<string, Limit>;

export const MAX_ALTITUDE = 10_000;
export const MAX_NAME_LENGTH = 40;
export const MAX_FLIGHT_STEPS = 2_000_000;
export const MAX_RECORDING_BYTES = 4_000_000;
export const MAX_LINE_LENGTH = 1_000_000;
export const MAX_PROGRAM_GOAL = 200;
/** Two computers that need more rolls than this for an average game are not set to play. */
export const MAX_MEAN_ROLLS = 100_000;

export const isWithin = (value: number, {min, max, decimals}: Limit): boolean =>
  value >= min && value <= max && Math.round(value * 10 ** decimals) / 10 ** decimals === value;

export const describeLimit = ({min, max, decimals}: Limit): string =>
  decimals === 0
    ? `a whole number from ${grouped(min)} to ${grouped(max)}`
    : `a number from ${grouped(min)} to ${grouped(max)}, with at most ${decimals} decimals`;
