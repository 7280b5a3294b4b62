import {count} from '../../common/text.js';
import {toNumber} from './decimal.js';
import {altitudeOf, step, type Flight, type Run} from './flight.js';

// Par's timing is beyond people, so in real time the coach flies a safer line: it brakes
// early, down to a walking pace, and speaks a reaction time before each change is needed.

const REACTION_STEPS = 13;
/** Seconds of coasting that are still in hand when a call to burn is followed. */
const MARGIN = 0.25;
/** Near the ground it keeps the speed of descent between these. */
const SLOWEST = 0.2;
const FASTEST = 0.75;
/** A fall that would end slower than this needs no more burns. */
const SETTLING = 0.85;

/** The coach's latest calls, oldest first, which the pilot has yet to act on. True is "burn". */
export type Calls = readonly boolean[];

export const NO_CALLS: Calls = Array<boolean>(REACTION_STEPS).fill(false);

export type Advice =
  {call: 'burn' | 'coast' | 'too late'} | {call: 'wait'; seconds: number; altitude: number};

function outlook(flight: Flight, calls: Calls) {
  const ahead = calls.reduce(step, flight);
  const {gravity, engine} = flight.setup.world;
  const altitude = altitudeOf(ahead);
  const speed = -toNumber(ahead.craft.velocity);
  const impact = speed ** 2 + 2 * gravity * altitude;
  // Coasting trades height for speed until a full burn only just stops in time.
  const brakingSpeed = Math.sqrt(Math.max(0, (impact * (engine - gravity)) / engine));
  // Under strong gravity a full margin at low speed would mean a long, thirsty hover.
  const ignitionSpeed = Math.max(brakingSpeed - MARGIN * gravity, brakingSpeed / 2, FASTEST);
  const wait = (ignitionSpeed - speed) / gravity;
  return {speed, wait, settles: impact < SETTLING ** 2};
}

/** The calls after one more step. */
export function nextCalls(flight: Flight, calls: Calls): Calls {
  const {speed, wait, settles} = outlook(flight, calls);
  const burn = !settles && (calls.at(-1) ? speed > SLOWEST : wait < flight.setup.dt);
  return [...calls.slice(1), burn];
}

export function adviceFor(flight: Flight, calls: Calls, isHopeless: boolean): Advice {
  if (isHopeless) return {call: 'too late'};
  if (calls.at(-1)) return {call: 'burn'};
  const {wait, settles} = outlook(flight, calls);
  if (settles) return {call: 'coast'};
  const seconds = Math.max(0, wait);
  const climb = toNumber(flight.craft.velocity) - (flight.setup.world.gravity * seconds) / 2;
  return {call: 'wait', seconds, altitude: Math.max(0, altitudeOf(flight) + climb * seconds)};
}

const TOO_LATE = 'Too late: no burn can save this';
const SETTLE = 'Engine off: let it settle';

export function describeAdvice(advice: Advice): string {
  if (advice.call === 'wait') return `Engine off: burn in ${advice.seconds.toFixed(1)} s`;
  return {burn: 'BURN NOW, and hold it', coast: SETTLE, 'too late': TOO_LATE}[advice.call];
}

/** Turn by turn there is time to fly par itself. */
export function turnAdvice(runs: readonly Run[] | undefined): string {
  if (!runs) return TOO_LATE;
  const [now, next] = runs;
  if (now?.burn) return `Burn now, for ${count(now.steps, 'turn')}`;
  return now && next ? `Coast ${count(now.steps, 'turn')}, then burn` : SETTLE;
}
