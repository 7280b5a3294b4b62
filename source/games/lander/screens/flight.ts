import {screenOf, type Context, type Screen, type ScreenType} from '../../../app/screen.js';
import type {Recording} from '../../../engine/recording.js';
import type {Flight} from '../flight.js';
import {SLOW_ENOUGH} from '../readout.js';
import {liveKeys, turnKeys} from './flight-keys.js';
import {jobsOf, newFlightState, reduceFlight} from './flight-state.js';
import type {FlightAction, FlightState} from './flight-state.js';

type FlightScreenType = ScreenType<FlightState, FlightAction>;

const GOAL = `Touch down ${SLOW_ENOUGH}, on as little fuel as you can. Par is the least that lands.`;

const shared: Omit<FlightScreenType, 'topic' | 'keys'> = {
  reduce: reduceFlight,
  dueAt: ({dueAt}) => dueAt,
  jobs: jobsOf,
  recordingOf: ({recording}) => recording,
  handover: ({cockpit}) => cockpit.flight.outcome,
  heading({recording: {daily, state}}) {
    const {name, gravity, engine} = state.setup.world;
    return [
      `${daily ? 'Daily lander' : 'Lander'} · ${name}`,
      `gravity ${gravity} · engine ${engine} · land ${SLOW_ENOUGH}`,
    ];
  },
};

export const turns: FlightScreenType = {
  ...shared,
  topic: {
    title: 'The lander, turn by turn',
    rules: [
      `${GOAL} Each step, burn or coast. In each row | is the ground, * is you, and the number is your velocity.`,
    ],
  },
  keys: turnKeys,
};

export const live: FlightScreenType = {
  ...shared,
  topic: {
    title: 'The lander in real time',
    rules: [
      `${GOAL} Fall, brake hard, then ease down with short burns. The view stretches the last few metres.`,
    ],
  },
  keys: liveKeys,
  takesMouse: true,
  fillsWindow: () => true,
  isMonochrome: (_state, {settings}) => settings.skin === 'mono',
};

export const flightScreen = (recording: Recording<Flight>, context: Context): Screen =>
  screenOf(recording.state.setup.live ? live : turns, newFlightState(recording, context));
