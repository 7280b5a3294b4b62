import {
  isBurning,
  isFlying,
  newCockpit,
  operate,
  type Cockpit,
  type CockpitAction,
} from '../cockpit.js';
import {debrief, type Debrief} from '../debrief.js';
import {marked, type LanderRecording} from '../../../engine/recording.js';
import {MOVE_TIME} from '../../../app/pace.js';
import type {Ambient, Context} from '../../../app/screen.js';

export interface FlightScreen {
  kind: 'turns' | 'live';
  recording: LanderRecording;
  cockpit: Cockpit;
  hasCoach: boolean;
  dueAt: number | undefined;
  /** The autopilot was asked for, and found nothing that lands. */
  isHopeless: boolean;
  /** Frames since touchdown, while the dust settles. */
  aftermath: number;
  report: Debrief | undefined;
  showsDebrief: boolean;
}

export type FlightAction =
  {type: 'operate'; action: CockpitAction} | {type: 'toggle-coach' | 'toggle-debrief'};

export const FRAME_TIME = 1000 / 30;
export const AFTERMATH = {frames: 14, frameTime: 110};

export function openFlight(recording: LanderRecording, context: Context): FlightScreen {
  const {flight, daily} = recording;
  const screen: FlightScreen = {
    kind: flight.setup.live ? 'live' : 'turns',
    recording,
    cockpit: newCockpit(flight),
    hasCoach: context.settings.coach && !daily,
    dueAt: undefined,
    isHopeless: false,
    aftermath: 0,
    report: undefined,
    showsDebrief: false,
  };
  if (flight.outcome)
    return {...screen, report: debrief(flight), showsDebrief: true, aftermath: AFTERMATH.frames};
  const usesAutopilot = context.presets.autopilot && flight.steps === 0 && !daily;
  return fly(screen, {type: usesAutopilot ? 'toggle-autopilot' : 'tick'}, context);
}

function nextTickAt({kind, cockpit}: FlightScreen, {now, settings}: Context): number | undefined {
  if (cockpit.flight.outcome) return now + AFTERMATH.frameTime;
  if (kind === 'turns') return cockpit.autopilot && now + MOVE_TIME[settings.pace] / 3;
  // On a fixed grid, so that a late frame does not delay the ones after it.
  return isFlying(cockpit) ? (Math.floor(now / FRAME_TIME + 0.01) + 1) * FRAME_TIME : undefined;
}

function fly(screen: FlightScreen, action: CockpitAction, context: Context): FlightScreen {
  if (screen.report) return screen;
  const cockpit = operate(screen.cockpit, action, context.now);
  const {flight, autopilot, phase} = cockpit;
  let recording =
    flight === screen.recording.flight ? screen.recording : {...screen.recording, flight};
  if (autopilot) recording = marked(recording, 'autopilot');
  if (screen.hasCoach && (screen.kind === 'turns' || phase !== 'ready'))
    recording = marked(recording, 'coached');
  const isHopeless =
    action.type === 'toggle-autopilot'
      ? !autopilot && !screen.cockpit.autopilot
      : screen.isHopeless;
  const next = {
    ...screen,
    cockpit,
    recording,
    isHopeless,
    report: flight.outcome && debrief(flight),
  };
  return {...next, dueAt: nextTickAt(next, context)};
}

function tick(screen: FlightScreen, context: Context): FlightScreen {
  if (screen.report) {
    const aftermath = screen.aftermath + 1;
    const showsDebrief = aftermath >= AFTERMATH.frames;
    return {
      ...screen,
      aftermath,
      showsDebrief,
      dueAt: showsDebrief ? undefined : nextTickAt(screen, context),
    };
  }
  const action =
    screen.kind === 'live'
      ? {type: 'tick' as const}
      : {type: 'turn' as const, burn: isBurning(screen.cockpit)};
  return fly(screen, action, context);
}

export function reduceFlight(
  screen: FlightScreen,
  action: FlightAction | Ambient,
  context: Context,
): FlightScreen {
  switch (action.type) {
    case 'tick':
      return tick(screen, context);
    case 'away':
      return fly(screen, {type: 'pause'}, context);
    case 'operate':
      return fly(screen, action.action, context);
    case 'toggle-coach':
      return fly({...screen, hasCoach: !screen.hasCoach}, {type: 'tick'}, context);
    case 'toggle-debrief':
      return {
        ...screen,
        showsDebrief: !screen.showsDebrief,
        aftermath: AFTERMATH.frames,
        dueAt: undefined,
      };
  }
}
