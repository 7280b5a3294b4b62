import {NO_CALLS, nextCalls, type Calls} from './coach.js';
import {burnsAt, isDry, playOut, step, type Flight, type Run} from './flight.js';
import {par} from './par.js';

/** Whatever can hold the engine on. */
export type Control = 'pointer' | 'key' | 'switch';

/** A flight with its controls and its clock, for the terminal and the browser alike. */
export interface Cockpit {
  flight: Flight;
  phase: 'ready' | 'flying' | 'paused';
  /** The time up to which steps have been flown, in milliseconds. */
  clock: number;
  held: readonly Control[];
  /** The engine stays on until the flight has this many steps. */
  pulseEnd: number;
  autopilot: {from: number; runs: readonly Run[]} | undefined;
  calls: Calls;
}

export type CockpitAction =
  | {type: 'tick' | 'start' | 'pause' | 'pulse' | 'cut' | 'play-out' | 'toggle-autopilot'}
  | {type: 'press' | 'release'; control: Control}
  | {type: 'turn'; burn: boolean};

/** A gap this long, in milliseconds, means that the player has not been seeing the flight. */
const STALL = 500;
/** Long enough to bridge the gaps between a held key's repeats. */
const PULSE_STEPS = 6;
const ENGINE_OFF = {held: [], pulseEnd: 0};

export const newCockpit = (flight: Flight): Cockpit => ({
  flight,
  phase: flight.steps === 0 ? 'ready' : 'paused',
  clock: 0,
  autopilot: undefined,
  calls: NO_CALLS,
  ...ENGINE_OFF,
});

export const isFlying = ({phase, flight}: Cockpit): boolean =>
  phase === 'flying' && !flight.outcome;

export function isBurning({flight, autopilot, held, pulseEnd}: Cockpit): boolean {
  if (isDry(flight) || flight.outcome) return false;
  if (autopilot) return burnsAt(autopilot.runs, flight.steps - autopilot.from);
  return held.length > 0 || flight.steps < pulseEnd;
}

function catchUp(start: Cockpit, now: number): Cockpit {
  if (!isFlying(start)) return start;
  if (now - start.clock > STALL) return {...start, ...ENGINE_OFF, phase: 'paused'};
  const stepTime = start.flight.setup.dt * 1000;
  let cockpit = start;
  while (isFlying(cockpit) && cockpit.clock + stepTime <= now) {
    const flight = step(cockpit.flight, isBurning(cockpit));
    const calls = nextCalls(flight, cockpit.calls);
    cockpit = {...cockpit, flight, calls, clock: cockpit.clock + stepTime};
  }
  return cockpit;
}

/** Lights the engine for at least `steps`, and takes the controls back from the autopilot. */
const ignite = (cockpit: Cockpit, steps: number): Cockpit =>
  isFlying(cockpit)
    ? {...cockpit, pulseEnd: cockpit.flight.steps + steps, autopilot: undefined}
    : cockpit;

/** The steps that were due are flown first, so an action never reaches into the past. */
export function operate(before: Cockpit, action: CockpitAction, now: number): Cockpit {
  const cockpit = catchUp(before, now);
  const {flight, held} = cockpit;
  switch (action.type) {
    case 'tick':
      return cockpit;
    case 'start':
      return isFlying(cockpit) ? cockpit : {...cockpit, phase: 'flying', clock: now};
    case 'pause':
      return isFlying(cockpit) ? {...cockpit, ...ENGINE_OFF, phase: 'paused'} : cockpit;
    case 'press':
      if (!isFlying(cockpit) || held.includes(action.control)) return cockpit;
      return {...ignite(cockpit, 1), held: [...held, action.control]};
    case 'release':
      return {...cockpit, held: held.filter((control) => control !== action.control)};
    case 'pulse':
      return ignite(cockpit, PULSE_STEPS);
    case 'cut':
      return {...cockpit, ...ENGINE_OFF, autopilot: undefined};
    case 'turn':
      return {...cockpit, flight: step(flight, action.burn && !isDry(flight))};
    case 'play-out':
      return isDry(flight) ? {...cockpit, flight: playOut(flight)} : cockpit;
    case 'toggle-autopilot': {
      const best = cockpit.autopilot ? undefined : par(flight);
      return {...cockpit, ...ENGINE_OFF, autopilot: best && {from: flight.steps, runs: best.runs}};
    }
  }
}
