import type {Control} from '../../../app/controls.js';
import {HELD} from '../../../app/keys.js';
import {toBranch, toPlay} from '../../../app/openers.js';
import {paceKey} from '../../../app/pace.js';
import {BACK, open, set, type Binding, type Context, type Effect} from '../../../app/screen.js';
import {cycle} from '../../../common/numbers.js';
import {newRecording} from '../../../engine/recording.js';
import {isFlying, type CockpitAction} from '../cockpit.js';
import {retryPoint} from '../debrief.js';
import {isDry, newFlight} from '../flight.js';
import {lander} from '../game.js';
import {SKINS} from '../settings.js';
import type {FlightAction, FlightState} from './flight-state.js';
import {toWorlds} from './worlds.js';

type FlightKey = Binding<FlightState, FlightAction>;

const operate = (action: CockpitAction): FlightAction => ({type: 'operate', action});

const isOver = ({cockpit}: FlightState) => cockpit.flight.outcome !== undefined;
const isAloft = (state: FlightState) => !isOver(state);
const isDaily = ({recording}: FlightState) => recording.daily !== undefined;
const isRunning = ({cockpit}: FlightState) => isFlying(cockpit);
const isWaiting = (state: FlightState) => isAloft(state) && !isRunning(state);
const isEmpty = (state: FlightState) => isAloft(state) && isDry(state.cockpit.flight);
const canBurn = (state: FlightState) => isRunning(state) && !isEmpty(state);

const restart = ({recording: {id, state}}: FlightState): Effect[] => [
  {effect: 'abandon', id},
  open((context, sources) =>
    toPlay(newRecording(sources.newIdentity(), lander, newFlight(state.setup)))(context, sources),
  ),
];

const playOutKey = (when: FlightKey['when']): FlightKey => ({
  controls: ['play-out'],
  label: 'play out the rest',
  help: 'With an empty tank: fast-forward to the end',
  isMove: true,
  when,
  act: () => operate({type: 'play-out'}),
});

const sharedKeys: FlightKey[] = [
  {
    controls: ['submit'],
    label: 'fly again',
    isMove: true,
    when: (state) => isOver(state) && !isDaily(state),
    act: restart,
  },
  {
    controls: ['submit'],
    label: 'done',
    isMove: true,
    when: (state) => isOver(state) && isDaily(state),
    act: () => BACK,
  },
  {
    controls: ['retry-ending'],
    label: 'retry ending',
    help: 'After a crash: retry from 2 s before the last chance to save it',
    when: ({report}) => report?.lastChance !== undefined,
    act: ({recording, report}) =>
      open(toBranch({...recording, state: retryPoint(report!.lastChance!)})),
  },
  {
    controls: ['coach'],
    label: 'coach',
    help: 'Be told when to burn (the flight then sets no records)',
    when: isAloft,
    act: ({hasCoach}) => [{type: 'toggle-coach'}, set({coach: !hasCoach})],
  },
  {
    controls: ['autopilot'],
    label: 'autopilot',
    help: 'Let the perfect pilot fly from here, or take over again',
    when: isAloft,
    act: () => ({type: 'toggle-autopilot'}),
  },
  {
    controls: ['world'],
    label: 'world',
    help: 'Pick a world',
    when: (state) =>
      !isDaily(state) && !isRunning(state) && (isOver(state) || state.cockpit.flight.steps === 0),
    act: ({cockpit}) => open(toWorlds({live: cockpit.flight.setup.live})),
  },
  {
    controls: ['restart'],
    label: 'restart',
    help: 'Start again at once',
    when: (state) => !isDaily(state) && isAloft(state) && state.cockpit.flight.steps > 0,
    act: restart,
  },
  {controls: ['restart'], when: (state) => !isDaily(state) && isOver(state), act: restart},
  {
    controls: ['flip-view'],
    label: 'flip view',
    help: 'Afterwards: flip between the flight and its debrief',
    when: isOver,
    act: () => ({type: 'toggle-debrief'}),
  },
];

/** A turn of one's own also takes the controls back from the autopilot. */
const turnKey = (burn: boolean): Omit<FlightKey, 'controls'> => ({
  isMove: true,
  on: HELD,
  when: (state) => isAloft(state) && !isEmpty(state),
  act: () => [operate({type: 'cut'}), operate({type: 'turn', burn})],
});

export const turnKeys: FlightKey[] = [
  playOutKey(isEmpty),
  {
    controls: ['burn'],
    label: 'burn',
    help: 'Burn for one step; so does {burn.2}',
    ...turnKey(true),
  },
  {controls: ['coast'], label: 'coast', help: 'Fall for one step', ...turnKey(false)},
  ...sharedKeys,
  {
    ...paceKey,
    help: 'Speed the autopilot up, or slow it down',
    when: (state) => isAloft(state) && state.cockpit.autopilot !== undefined,
  },
];

const holding =
  (type: 'press' | 'release') => (_state: FlightState, _context: Context, control: Control) =>
    operate({type, holder: control === 'pointer' ? 'pointer' : 'key'});

export const liveKeys: FlightKey[] = [
  {
    controls: ['confirm', 'pointer'],
    label: 'fly',
    help: 'Start or go on; so does {confirm.2} or a click',
    isMove: true,
    when: isWaiting,
    act: () => operate({type: 'start'}),
  },
  playOutKey((state) => isRunning(state) && isEmpty(state)),
  {
    controls: ['burn', 'pointer'],
    shown: 'hold {burn}',
    label: 'or mouse burn',
    isMove: true,
    when: (state, {hasReleases, hasMouse}) => canBurn(state) && hasReleases && hasMouse,
    act: holding('press'),
  },
  {
    controls: ['burn'],
    shown: 'hold {burn}',
    label: 'burn',
    isMove: true,
    when: (state, {hasReleases, hasMouse}) => canBurn(state) && hasReleases && !hasMouse,
    act: holding('press'),
  },
  {
    controls: ['pointer'],
    shown: 'hold {pointer}',
    label: 'burn',
    help: 'Burn for as long as the button is down',
    when: (state, {hasReleases, hasMouse}) => canBurn(state) && !hasReleases && hasMouse,
    act: holding('press'),
  },
  {
    controls: ['burn'],
    label: 'pulse',
    help: 'A short pulse; so is {burn.2}. Where the terminal reports key releases, hold to burn',
    on: HELD,
    when: (state, {hasReleases}) => canBurn(state) && !hasReleases,
    act: () => operate({type: 'pulse'}),
  },
  {controls: ['burn', 'pointer'], on: ['release'], act: holding('release')},
  {
    controls: ['engine-on', 'engine-off'],
    shown: '{engine-on}{engine-off}',
    label: 'on/off',
    help: 'Light the engine, and cut it',
    when: canBurn,
    act: (_state, _context, control) =>
      operate(control === 'engine-on' ? {type: 'press', holder: 'switch'} : {type: 'cut'}),
  },
  {
    controls: ['pause'],
    label: 'pause',
    help: 'Pause, or go on',
    when: isRunning,
    act: () => operate({type: 'pause'}),
  },
  {
    controls: ['pause'],
    when: ({cockpit}) => cockpit.phase === 'paused',
    act: () => operate({type: 'start'}),
  },
  ...sharedKeys,
  {
    controls: ['skin'],
    label: 'skin',
    help: 'Change the skin',
    when: isAloft,
    act: (_state, {settings}) => set({skin: cycle(SKINS, settings.skin, 1)}),
  },
];
