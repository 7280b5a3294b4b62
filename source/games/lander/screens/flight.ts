import {cycle} from '../../../common/numbers.js';
import {isFlying, type CockpitAction} from '../cockpit.js';
import {retryPoint} from '../debrief.js';
import {isDry} from '../flight.js';
import {SKINS} from '../../../engine/settings.js';
import {HELD} from '../../../app/keys.js';
import {paceKey} from '../../../app/pace.js';
import {BACK, go, set, type Binding} from '../../../app/screen.js';
import type {FlightAction, FlightScreen} from './flight-state.js';

type FlightKey = Binding<FlightScreen, FlightAction>;

const operate = (action: CockpitAction): FlightAction => ({type: 'operate', action});

const isOver = ({report}: FlightScreen) => report !== undefined;
const isAloft = (screen: FlightScreen) => !isOver(screen);
const isDaily = ({recording}: FlightScreen) => recording.daily !== undefined;
const isRunning = ({cockpit}: FlightScreen) => isFlying(cockpit);
const isWaiting = (screen: FlightScreen) => isAloft(screen) && !isRunning(screen);
const isEmpty = (screen: FlightScreen) => isAloft(screen) && isDry(screen.cockpit.flight);
const canBurn = (screen: FlightScreen) => isRunning(screen) && !isEmpty(screen);

const retry = (screen: FlightScreen) => [
  {type: 'abandon', id: screen.recording.id} as const,
  go({to: 'again', recording: screen.recording}),
];

const playOutKey = (when: FlightKey['when']): FlightKey => ({
  keys: ['enter', 'f'],
  shown: 'enter',
  label: 'play out the rest',
  help: 'With an empty tank: fast-forward to the end',
  isMove: true,
  when,
  act: () => operate({type: 'play-out'}),
});

const sharedKeys: FlightKey[] = [
  {
    keys: ['enter'],
    shown: 'enter',
    label: 'fly again',
    isMove: true,
    when: (screen) => isOver(screen) && !isDaily(screen),
    act: retry,
  },
  {
    keys: ['enter'],
    shown: 'enter',
    label: 'done',
    isMove: true,
    when: (screen) => isOver(screen) && isDaily(screen),
    act: () => BACK,
  },
  {
    keys: ['t'],
    shown: 't',
    label: 'retry ending',
    help: 'After a crash: retry from 2 s before the last chance to save it',
    when: ({report}) => report?.lastChance !== undefined,
    act: ({recording, report}) =>
      go({to: 'branch', recording: {...recording, flight: retryPoint(report!.lastChance!)}}),
  },
  {
    keys: ['c'],
    shown: 'c',
    label: 'coach',
    help: 'Be told when to burn (the flight then sets no records)',
    when: isAloft,
    act: ({hasCoach}) => [{type: 'toggle-coach'}, set({coach: !hasCoach})],
  },
  {
    keys: ['a'],
    shown: 'a',
    label: 'autopilot',
    help: 'Let the perfect pilot fly from here, or take over again',
    when: isAloft,
    act: () => operate({type: 'toggle-autopilot'}),
  },
  {
    keys: ['w'],
    shown: 'w',
    label: 'world',
    help: 'Pick a world',
    when: (screen) =>
      !isDaily(screen) &&
      !isRunning(screen) &&
      (isOver(screen) || screen.cockpit.flight.steps === 0),
    act: ({kind}) => go({to: 'worlds', thenFly: {live: kind === 'live'}}),
  },
  {
    keys: ['r'],
    shown: 'r',
    label: 'restart',
    help: 'Start again at once',
    when: (screen) => !isDaily(screen) && isAloft(screen) && screen.cockpit.flight.steps > 0,
    act: retry,
  },
  {keys: ['r'], shown: 'r', when: (screen) => !isDaily(screen) && isOver(screen), act: retry},
  {
    keys: ['d'],
    shown: 'd',
    label: 'flip view',
    help: 'Afterwards: flip between the flight and its debrief',
    when: isOver,
    act: () => ({type: 'toggle-debrief'}),
  },
];

/** A turn of one's own also takes the controls back from the autopilot. */
const turn = (burn: boolean) => () => [operate({type: 'cut'}), operate({type: 'turn', burn})];

export const turnKeys: FlightKey[] = [
  playOutKey(isEmpty),
  {
    keys: ['b', 'space'],
    shown: 'space',
    label: 'burn',
    help: 'Burn for one step; so does b',
    isMove: true,
    on: HELD,
    when: (screen) => isAloft(screen) && !isEmpty(screen),
    act: turn(true),
  },
  {
    keys: ['enter'],
    shown: 'enter',
    label: 'coast',
    help: 'Fall for one step',
    isMove: true,
    on: HELD,
    when: (screen) => isAloft(screen) && !isEmpty(screen),
    act: turn(false),
  },
  ...sharedKeys,
  {
    ...paceKey,
    help: 'Speed the autopilot up, or slow it down',
    when: (screen) => isAloft(screen) && screen.cockpit.autopilot !== undefined,
  },
];

const BURN_KEYS = ['space', 'b'];
const controlOf = (name: string) => (name === 'mouse' ? 'pointer' : 'key');

export const liveKeys: FlightKey[] = [
  {
    keys: ['enter', 'space', 'mouse'],
    shown: 'enter',
    label: 'fly',
    help: 'Start or go on; so does Space or a click',
    isMove: true,
    when: isWaiting,
    act: () => operate({type: 'start'}),
  },
  playOutKey((screen) => isRunning(screen) && isEmpty(screen)),
  {
    keys: [...BURN_KEYS, 'mouse'],
    shown: 'hold space',
    label: 'or mouse burn',
    isMove: true,
    when: (screen, {hasReleases}) => canBurn(screen) && hasReleases,
    act: (_screen, _context, {name}) => operate({type: 'press', control: controlOf(name)}),
  },
  {
    keys: ['mouse'],
    shown: 'hold mouse',
    label: 'burn',
    help: 'Burn for as long as the button is down',
    when: (screen, {hasReleases}) => canBurn(screen) && !hasReleases,
    act: () => operate({type: 'press', control: 'pointer'}),
  },
  {
    keys: BURN_KEYS,
    shown: 'space',
    label: 'pulse',
    help: 'A short pulse; so is b. Where the terminal reports key releases, hold to burn',
    on: HELD,
    when: (screen, {hasReleases}) => canBurn(screen) && !hasReleases,
    act: () => operate({type: 'pulse'}),
  },
  {
    keys: [...BURN_KEYS, 'mouse'],
    shown: 'release',
    on: ['release'],
    act: (_screen, _context, {name}) => operate({type: 'release', control: controlOf(name)}),
  },
  {
    keys: ['up', 'down'],
    shown: '↑↓',
    label: 'on/off',
    help: 'Light the engine, and cut it',
    when: canBurn,
    act: (_screen, _context, {name}) =>
      operate(name === 'up' ? {type: 'press', control: 'switch'} : {type: 'cut'}),
  },
  {
    keys: ['p'],
    shown: 'p',
    label: 'pause',
    help: 'Pause, or go on',
    when: isRunning,
    act: () => operate({type: 'pause'}),
  },
  {
    keys: ['p'],
    shown: 'p',
    when: ({cockpit}) => cockpit.phase === 'paused',
    act: () => operate({type: 'start'}),
  },
  ...sharedKeys,
  {
    keys: ['s'],
    shown: 's',
    label: 'skin',
    help: 'Change the skin',
    when: isAloft,
    act: (_screen, {settings}) => set({skin: cycle(SKINS, settings.skin, 1)}),
  },
];
