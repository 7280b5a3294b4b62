import {bold, muted, toned, type Line, type Picture} from '../../../drawing/picture.js';
import {adviceFor, describeAdvice, turnAdvice, type Advice} from '../coach.js';
import {isBurning} from '../cockpit.js';
import {ghostOf, perfectFlight} from '../debrief.js';
import {format} from '../decimal.js';
import {fuelUsed, isDry} from '../flight.js';
import {DebriefView} from './debrief.js';
import type {Context, ScreenType, ViewProps} from '../../../app/screen.js';
import {liveKeys, turnKeys} from '../screens/flight.js';
import {reduceFlight, type FlightAction, type FlightScreen} from '../screens/flight-state.js';
import {LiveBoard} from './live-board.js';
import {TurnBoard} from './turn-board.js';

const ADVICE_TONES = {burn: 'warn', wait: 'rival', coast: 'good', 'too late': 'bad'} as const;

function statusOf(
  {kind, cockpit, isHopeless}: FlightScreen,
  {layout}: Context,
  coaching: Line | undefined,
): Line {
  if (cockpit.phase === 'paused' && kind === 'live' && !layout.isRoomy)
    return [bold('Paused: Enter or a click goes on', 'accent')];
  if (cockpit.autopilot) return [bold('Autopilot: flying par', 'rival')];
  if (isHopeless) return [toned('bad', 'Autopilot: nothing lands from here')];
  if (isDry(cockpit.flight)) return [toned('warn', 'The tank is empty')];
  return coaching ?? [];
}

function TurnsView({screen, context}: ViewProps<FlightScreen>) {
  const {report, showsDebrief, hasCoach, cockpit} = screen;
  if (report && showsDebrief) return <DebriefView report={report} layout={context.layout} />;
  const coaching = hasCoach && !report ? [bold(turnAdvice(cockpit.flight), 'rival')] : undefined;
  return (
    <TurnBoard
      flight={cockpit.flight}
      layout={context.layout}
      status={statusOf(screen, context, coaching)}
    />
  );
}

function cardOf({cockpit}: FlightScreen, {hasReleases, layout}: Context): Picture | undefined {
  const isReady = cockpit.phase === 'ready';
  // In a small window it would hide the dials, which a paused pilot needs.
  if (cockpit.phase === 'flying' || !(isReady || layout.isRoomy)) return undefined;
  const perfect = perfectFlight(cockpit.flight.setup);
  const par = muted(perfect ? ` · par ${format(fuelUsed(perfect))}` : '');
  return [
    isReady ? [bold('Land slower than 1', 'accent'), par] : [bold('Paused', 'accent')],
    [hasReleases ? 'Hold Space or the mouse to burn' : 'Hold the mouse or tap Space to burn'],
    ['Up lights the engine, Down cuts it'],
    [muted(`Enter, Space or a click ${isReady ? 'starts' : 'goes on'}`)],
  ];
}

function LiveView({screen, context}: ViewProps<FlightScreen>) {
  const {report, showsDebrief, hasCoach, cockpit, aftermath} = screen;
  if (report && showsDebrief) return <DebriefView report={report} layout={context.layout} />;
  const {flight, calls, autopilot} = cockpit;
  const advice: Advice | undefined =
    hasCoach && !report && !autopilot ? adviceFor(flight, calls) : undefined;
  return (
    <LiveBoard
      flight={flight}
      context={context}
      isBurning={isBurning(cockpit)}
      aftermath={aftermath}
      status={statusOf(
        screen,
        context,
        advice && [bold(describeAdvice(advice), ADVICE_TONES[advice.call])],
      )}
      card={cardOf(screen, context)}
      ghost={advice && ghostOf(flight)}
      marker={advice?.call === 'wait' ? advice.altitude : undefined}
    />
  );
}

const GOAL = 'Touch down slower than 1, on as little fuel as you can. Par is the least that lands.';

const shared: Pick<ScreenType<FlightScreen, FlightAction>, 'reduce' | 'handover' | 'heading'> = {
  reduce: reduceFlight,
  handover: ({cockpit}) => cockpit.flight.outcome,
  heading: ({cockpit, recording}) => [
    `${recording.daily ? 'Daily lander' : 'Lander'} · ${cockpit.flight.setup.world.name}`,
    `gravity ${cockpit.flight.setup.world.gravity} · engine ${cockpit.flight.setup.world.engine} · land slower than 1`,
  ],
};

export const turns: ScreenType<FlightScreen, FlightAction> = {
  ...shared,
  topic: {
    title: 'The lander, turn by turn',
    rules: [
      `${GOAL} Each step, burn or coast. In each row | is the ground, * is you, and the number is your velocity.`,
    ],
  },
  keys: turnKeys,
  View: TurnsView,
};

export const live: ScreenType<FlightScreen, FlightAction> = {
  ...shared,
  topic: {
    title: 'The lander in real time',
    rules: [
      `${GOAL} Fall, brake hard, then ease down with short burns. The view stretches the last few metres.`,
    ],
  },
  keys: liveKeys,
  takesMouse: true,
  isStark: (_screen, {settings}) => settings.skin === 'mono',
  View: LiveView,
};
