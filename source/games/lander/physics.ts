import {bisect} from '../../common/numbers.js';
import {floorDivide, least, ONE, times, type Decimal} from './decimal.js';

export interface Physics {
  gravity: Decimal;
  engine: Decimal;
  ground: Decimal;
  dt: Decimal;
}

export interface Craft {
  height: Decimal;
  velocity: Decimal;
  fuel: Decimal;
}

/** A touchdown must be strictly slower than this. */
export const SAFE_SPEED: Decimal = ONE;

export const isDown = (craft: Craft, ground: Decimal): boolean => craft.height <= ground;

export const isGentle = (craft: Craft): boolean => craft.velocity > -SAFE_SPEED;

/** 0 + 1 + ... + (n - 1) */
export const sumBelow = (n: bigint): bigint => (n * (n - 1n)) / 2n;

const gainOf = ({engine, gravity, dt}: Physics, burnTime: Decimal): Decimal =>
  times(engine, burnTime) - times(gravity, dt);

/**
 * The rule of motion, for equal steps that each burn for `burnTime`. A step moves by the
 * velocity from before it, and only then gains speed.
 */
export function move(physics: Physics, craft: Craft, burnTime: Decimal, steps: number): Craft {
  const n = BigInt(steps);
  const gain = gainOf(physics, burnTime);
  return {
    height: craft.height + times(n * craft.velocity + sumBelow(n) * gain, physics.dt),
    velocity: craft.velocity + n * gain,
    fuel: craft.fuel - n * burnTime,
  };
}

/** How many of `steps` equal steps are flown before the ground ends them. */
function stepsAloft(physics: Physics, craft: Craft, burnTime: Decimal, steps: number): number {
  const gain = gainOf(physics, burnTime);
  const isBraking = gain > 0n && craft.velocity < 0n;
  const lowest = isBraking ? Math.min(steps, Number(-floorDivide(craft.velocity, gain))) : steps;
  const isDownAfter = (n: number) => isDown(move(physics, craft, burnTime, n), physics.ground);
  return isDownAfter(lowest) ? bisect(1, lowest, isDownAfter) : steps;
}

/** Flies `steps` at one burn rate, or fewer if the ground comes first. */
export function fly(physics: Physics, start: Craft, rate: Decimal, steps: number) {
  let craft = start;
  let flown = 0;
  while (flown < steps && !isDown(craft, physics.ground)) {
    // The last of the fuel is used up exactly.
    const burnTime = least(times(rate, physics.dt), craft.fuel);
    const alike = Math.min(steps - flown, burnTime > 0n ? Number(craft.fuel / burnTime) : steps);
    const taken = stepsAloft(physics, craft, burnTime, alike);
    craft = move(physics, craft, burnTime, taken);
    flown += taken;
  }
  return {craft, flown};
}
