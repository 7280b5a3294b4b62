import {withKeys} from '../../../app/controls.js';
import type {Context} from '../../../app/screen.js';
import {bold, muted, toned, type Line, type Picture} from '../../../drawing/picture.js';
import type {ViewProps} from '../../../ui/view.js';
import {adviceFor, describeAdvice, turnAdvice} from '../coach.js';
import {isBurning} from '../cockpit.js';
import {format} from '../decimal.js';
import {fuelUsed, isDry, rewind, type Flight} from '../flight.js';
import {SLOW_ENOUGH} from '../readout.js';
import {AFTERMATH, momentOf, type FlightState} from '../screens/flight-state.js';
import {DebriefView} from './debrief.js';
import {LiveBoard} from './live-board.js';
import {TurnBoard} from './turn-board.js';

const ADVICE_TONES = {burn: 'warn', wait: 'rival', coast: 'good', 'too late': 'bad'} as const;

function statusOf(
  {cockpit, planning}: FlightState,
  {layout, keys}: Context,
  coaching: Line = [],
): Line {
  if (cockpit.phase === 'paused' && cockpit.flight.setup.live && !layout.isRoomy) {
    return [bold(withKeys('Paused: {confirm} or a click goes on', keys), 'accent')];
  }
  if (cockpit.autopilot) return [bold('Autopilot: flying par', 'rival')];
  if (planning === 'searching') return [toned('rival', 'Autopilot: looking for a landing')];
  if (planning === 'hopeless') return [toned('bad', 'Autopilot: nothing lands from here')];
  return isDry(cockpit.flight) ? [toned('warn', 'The tank is empty')] : coaching;
}

export function TurnsView({state, context}: ViewProps<FlightState>) {
  const {report, showsDebrief, hasCoach, cockpit, plan} = state;
  if (report && showsDebrief) return <DebriefView report={report} layout={context.layout} />;
  const isCoached = hasCoach && plan?.key === momentOf(cockpit);
  const status = statusOf(state, context, isCoached ? [bold(turnAdvice(plan.runs), 'rival')] : []);
  return <TurnBoard flight={cockpit.flight} layout={context.layout} status={status} />;
}

function cardOf({cockpit, perfect}: FlightState, context: Context): Picture | undefined {
  const {hasReleases, hasMouse, layout, keys} = context;
  const isReady = cockpit.phase === 'ready';
  // In a small window it would hide the dials, which a paused pilot needs.
  if (cockpit.phase === 'flying' || !(isReady || layout.isRoomy)) return undefined;
  const par = muted(perfect ? ` · par ${format(fuelUsed(perfect))}` : '');
  const [held, tapped] = hasMouse
    ? ['Hold {burn} or the mouse', 'Hold the mouse or tap {burn}']
    : ['Hold {burn}', 'Tap {burn}'];
  return [
    isReady ? [bold(`Land ${SLOW_ENOUGH}`, 'accent'), par] : [bold('Paused', 'accent')],
    [withKeys(`${hasReleases ? held : tapped} to burn`, keys)],
    [withKeys('{engine-on} lights the engine, {engine-off} cuts it', keys)],
    [muted(withKeys(`{confirm}, {confirm.2} or a click ${isReady ? 'starts' : 'goes on'}`, keys))],
  ];
}

export function LiveView({state, context}: ViewProps<FlightState>) {
  const {report, showsDebrief, hasCoach, cockpit, aftermath, perfect, noReturn} = state;
  if (report && showsDebrief) return <DebriefView report={report} layout={context.layout} />;
  const {flight, calls, autopilot} = cockpit;
  const isHopeless = noReturn?.key === momentOf(cockpit) && flight.steps >= noReturn.step;
  const advice =
    hasCoach && !flight.outcome && !autopilot ? adviceFor(flight, calls, isHopeless) : undefined;
  const coaching = advice && [bold(describeAdvice(advice), ADVICE_TONES[advice.call])];
  return (
    <LiveBoard
      flight={flight}
      context={context}
      isBurning={isBurning(cockpit)}
      aftermath={aftermath}
      status={statusOf(state, context, coaching)}
      card={cardOf(state, context)}
      ghost={advice && perfect && rewind(perfect, flight.steps)}
      marker={advice?.call === 'wait' ? advice.altitude : undefined}
    />
  );
}

export function ReplayView({state: flight, context}: ViewProps<Flight>) {
  if (!flight.setup.live) return <TurnBoard flight={flight} layout={context.layout} status={[]} />;
  return (
    <LiveBoard
      flight={flight}
      context={context}
      isBurning={!flight.outcome && flight.runs?.last.burn === true}
      aftermath={AFTERMATH.frames}
      status={[]}
    />
  );
}
