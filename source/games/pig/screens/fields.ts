import type {Field} from '../../../app/screen.js';
import {describeLimit, isWithin, LIMITS, MAX_NAME_LENGTH} from '../../../common/limits.js';
import {clamp, cycle} from '../../../common/numbers.js';
import {capital, printable} from '../../../common/text.js';
import {DEFAULT_NAMES} from '../modes.js';
import {withOpponent} from '../settings.js';
import {OPPONENTS} from '../strategies.js';
import {toOpponents} from './opponents.js';

const GOAL_STEP = 10;
const OPPONENT_NAMES: string[] = OPPONENTS.map(({name}) => name);

export const FIELDS: readonly Field[] = [
  ...DEFAULT_NAMES.map((fallback, seat): Field => ({
    label: `Name ${seat + 1}`,
    about: `Up to ${MAX_NAME_LENGTH} characters`,
    value: ({names}) => names[seat]!,
    parse: (text, {names}) => ({names: names.with(seat, printable(text).trim() || fallback)}),
  })),
  {
    label: 'Opponent',
    about: "Who plays the computer's seat",
    value: ({opponent}) => opponent,
    step: ({opponent}, by) => withOpponent(cycle(OPPONENT_NAMES, opponent, by)),
    picker: toOpponents,
  },
  {
    label: 'Goal',
    about: 'The score that wins at Pig',
    value: ({goal}) => String(goal),
    step: ({goal}, by) => ({goal: clamp(goal + by * GOAL_STEP, GOAL_STEP, LIMITS.goal.max)}),
    parse: (text) =>
      isWithin(Number(text), LIMITS.goal)
        ? {goal: Number(text)}
        : capital(describeLimit(LIMITS.goal)),
  },
];
