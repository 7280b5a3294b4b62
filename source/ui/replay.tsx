import {clamp} from '../common/numbers.js';
import {cutTo, isFinished, isLive, lengthOf, type Recording} from '../engine/recording.js';
import {titleOf} from '../engine/summary.js';
import {HELD} from '../app/keys.js';
import {AFTERMATH, FRAME_TIME} from '../games/lander/screens/flight-state.js';
import {LiveBoard} from '../games/lander/views/live-board.js';
import {TurnBoard} from '../games/lander/views/turn-board.js';
import {SPEED_KEYS, speedChange} from '../app/pace.js';
import {Board} from '../games/pig/views/board.js';
import {go, type Ambient, type Context, type ScreenType, type ViewProps} from '../app/screen.js';

export interface ReplayScreen {
  kind: 'replay';
  recording: Recording;
  length: number;
  /** How many actions or steps have been played, with a fraction while it runs. */
  position: number;
  speed: number;
  /** The time of the last tick. */
  clock: number;
  /** Set while it plays. */
  dueAt: number | undefined;
}

export type ReplayAction = {type: 'toggle-play'} | {type: 'seek' | 'change-speed'; by: number};

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A tenth of a second of real time. */
const LIVE_STRIDE = 5;

/** Milliseconds for one action or step. */
function paceOf({recording, speed}: ReplayScreen): number {
  if (recording.kind === 'pig') return 700 / speed;
  return (isLive(recording) ? recording.flight.setup.dt * 1000 : 300) / speed;
}

const playing = (screen: ReplayScreen, now: number): ReplayScreen => ({
  ...screen,
  clock: now,
  dueAt: screen.position < screen.length ? now + Math.max(paceOf(screen), FRAME_TIME) : undefined,
});

export const openReplay = (recording: Recording, {now}: Context): ReplayScreen =>
  playing(
    {
      kind: 'replay',
      recording,
      length: lengthOf(recording),
      position: 0,
      speed: 1,
      clock: now,
      dueAt: undefined,
    },
    now,
  );

function reduce(
  screen: ReplayScreen,
  action: ReplayAction | Ambient,
  {now}: Context,
): ReplayScreen {
  const {position, length, dueAt, clock, speed} = screen;
  switch (action.type) {
    case 'away':
      return screen;
    case 'tick': {
      // Time spent on another screen is not played.
      const elapsed = Math.min(now, dueAt! + FRAME_TIME * 3) - clock;
      const steps = isLive(screen.recording)
        ? elapsed / paceOf(screen)
        : Math.max(1, Math.floor(elapsed / paceOf(screen)));
      return playing({...screen, position: Math.min(length, position + steps)}, now);
    }
    case 'toggle-play':
      return dueAt
        ? {...screen, dueAt: undefined}
        : playing({...screen, position: position < length ? position : 0}, now);
    case 'seek':
      return {
        ...screen,
        position: clamp(Math.floor(position) + action.by, 0, length),
        dueAt: undefined,
      };
    case 'change-speed': {
      const next = {...screen, speed: SPEEDS[SPEEDS.indexOf(speed) + action.by] ?? speed};
      return dueAt ? playing(next, now) : next;
    }
  }
}

const shownOf = ({recording, position}: ReplayScreen) => cutTo(recording, Math.floor(position));

function View({screen, context}: ViewProps<ReplayScreen>) {
  const shown = shownOf(screen);
  if (shown.kind === 'pig') return <Board game={shown.game} layout={context.layout} />;
  const {flight} = shown;
  if (!flight.setup.live) return <TurnBoard flight={flight} layout={context.layout} status={[]} />;
  const isBurning = !flight.outcome && flight.runs?.last.burn === true;
  return (
    <LiveBoard
      flight={flight}
      context={context}
      isBurning={isBurning}
      aftermath={AFTERMATH.frames}
      status={[]}
    />
  );
}

const SEEKS: Record<string, number> = {left: -1, right: 1, home: -Infinity, end: Infinity};

export const replay: ScreenType<ReplayScreen, ReplayAction> = {
  topic: {
    title: 'Replay',
    rules: ['Taking over starts a new game from what you see. The recording stays as it is.'],
  },
  keys: [
    {
      keys: ['space', 'p'],
      shown: 'space',
      label: 'play/pause',
      help: 'Play or pause',
      act: () => ({type: 'toggle-play'}),
    },
    {
      keys: Object.keys(SEEKS),
      shown: '←→',
      label: 'step',
      help: 'Step back or on; Home and End jump',
      on: HELD,
      act: ({recording}, _context, {name}) => ({
        type: 'seek',
        by: SEEKS[name]! * (isLive(recording) ? LIVE_STRIDE : 1),
      }),
    },
    {
      keys: SPEED_KEYS,
      shown: '+ -',
      label: 'speed',
      help: 'Faster or slower',
      act: (_screen, _context, {name}) => ({type: 'change-speed', by: speedChange(name)}),
    },
    {
      keys: ['enter', 't'],
      shown: 'enter',
      label: 'take over',
      help: 'Play on from here, as a new game',
      when: ({recording, position, length}) => position < length || !isFinished(recording),
      act: (screen) => go({to: 'branch', recording: shownOf(screen)}),
    },
    {
      keys: ['v'],
      shown: 'v',
      label: 'review',
      help: 'Open the review or debrief',
      act: ({recording}) => go({to: 'review', recording}),
    },
  ],
  isStark: ({recording}, {settings}) => isLive(recording) && settings.skin === 'mono',
  reduce,
  heading({recording, position, length, speed, dueAt}, {layout}) {
    const state = `${dueAt ? `${speed}x` : 'paused'} · ${Math.floor(position)}/${length}`;
    return [layout.isRoomy ? `Replay · ${titleOf(recording)}` : 'Replay', state];
  },
  View,
};
