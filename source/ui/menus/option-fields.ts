import {describeLimit, isWithin, LIMITS, MAX_NAME_LENGTH} from '../../common/limits.js';
import {clamp, cycle} from '../../common/numbers.js';
import {capital, printable} from '../../common/text.js';
import {WORLD_IDS} from '../../games/lander/worlds.js';
import {bySeat, SEATS} from '../../games/pig/state.js';
import {DEFAULT_NAMES} from '../../games/pig/modes.js';
import {OPPONENTS} from '../../games/pig/strategies.js';
import {PACES, SKINS, type Settings} from '../../engine/settings.js';
import type {Route} from '../routes.js';

export interface Field {
  label: string;
  about: string;
  value(settings: Settings): string;
  /** What the left and right arrows do. */
  turn?(settings: Settings, by: number): Partial<Settings>;
  /** What typed text means, or what is wrong with it. */
  parse?(text: string, settings: Settings): Partial<Settings> | string;
  picker?: Route;
}

const toggle = (key: 'coach' | 'reducedMotion', label: string, about: string): Field => ({
  label,
  about,
  value: (settings) => (settings[key] ? 'on' : 'off'),
  turn: (settings) => ({[key]: !settings[key]}),
});

const GOAL_STEP = 10;
const OPPONENT_NAMES: string[] = OPPONENTS.map(({name}) => name);

export const FIELDS: readonly Field[] = [
  ...SEATS.map((seat): Field => ({
    label: `Name ${seat + 1}`,
    about: `Up to ${MAX_NAME_LENGTH} characters`,
    value: ({names}) => names[seat],
    parse: (text, {names}) => ({
      names: bySeat((each) =>
        each === seat ? printable(text).trim() || DEFAULT_NAMES[seat] : names[each],
      ),
    }),
  })),
  {
    label: 'Opponent',
    about: "Who plays the computer's seat",
    value: ({opponent}) => opponent,
    turn: ({opponent}, by) => ({opponent: cycle(OPPONENT_NAMES, opponent, by)}),
    picker: {to: 'opponents'},
  },
  {
    label: 'Goal',
    about: 'The score that wins at Pig',
    value: ({goal}) => String(goal),
    turn: ({goal}, by) => ({goal: clamp(goal + by * GOAL_STEP, GOAL_STEP, LIMITS.goal.max)}),
    parse: (text) =>
      isWithin(Number(text), LIMITS.goal)
        ? {goal: Number(text)}
        : capital(describeLimit(LIMITS.goal)),
  },
  {
    label: 'Pace',
    about: 'How fast the computer moves',
    value: ({pace}) => pace,
    turn: ({pace}, by) => ({pace: cycle(PACES, pace, by)}),
  },
  toggle('coach', 'Coach', 'Coached games set no records'),
  {
    label: 'World',
    about: 'Where the lander flies',
    value: ({world}) => world,
    turn: ({world}, by) => ({world: cycle(WORLD_IDS, world, by)}),
    picker: {to: 'worlds'},
  },
  {
    label: 'Skin',
    about: 'The look of real-time flight',
    value: ({skin}) => skin,
    turn: ({skin}, by) => ({skin: cycle(SKINS, skin, by)}),
  },
  toggle('reducedMotion', 'Reduced motion', 'No tumbling, flicker or debris'),
];
