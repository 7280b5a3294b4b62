import {describeWorld} from '../../games/lander/worlds.js';
import {MODE_NAMES, MODES} from '../../games/pig/modes.js';
import {worldFor} from '../../records/presets.js';
import {titleOf} from '../../engine/summary.js';
import type {Route} from '../routes.js';
import type {Context} from '../../app/screen.js';

export interface Entry {
  key: string;
  label: string;
  group: 'The Game of Pig' | 'Lander' | 'More';
  route: Route;
  art: 'die' | 'rocket' | 'pig';
  about: string;
  /** The options that it starts with. */
  detail?: string;
}

function pigEntries({settings, presets}: Context): Entry[] {
  const computers = presets.computers ?? [settings.opponent];
  const sides = {
    1: settings.names.join(' and '),
    2: `Against ${computers.at(-1)}`,
    3: `${computers[0]} against ${computers.at(-1)}`,
  };
  return MODES.map((mode) => ({
    key: String(mode),
    label: MODE_NAMES[mode],
    group: 'The Game of Pig',
    route: {to: 'new-pig', mode},
    art: 'die',
    about: `Roll as often as you dare, then hold to bank it. A 1 loses the turn. First to ${settings.goal}.`,
    detail: sides[mode],
  }));
}

function landerEntries({settings, presets}: Context): Entry[] {
  const entry = (key: string, label: string, live: boolean, about: string): Entry => ({
    key,
    label,
    group: 'Lander',
    route: {to: 'new-flight', live},
    art: 'rocket',
    about: `${about} Touch down slower than 1, on as little fuel as you can.`,
    detail: describeWorld(worldFor(settings, presets)),
  });
  return [
    entry('4', 'Turn by turn', false, 'Burn or coast, a step at a time.'),
    entry('5', 'Real time', true, 'Hold the mouse or Space to burn.'),
  ];
}

function otherEntries({unfinished}: Context): Entry[] {
  const entry = (key: string, label: string, route: Route, about: string): Entry => ({
    key,
    label,
    group: 'More',
    route,
    art: 'pig',
    about,
  });
  const resume = unfinished && {
    ...entry('c', 'Continue', {to: 'game', recording: unfinished}, 'Go on where you left off.'),
    detail: titleOf(unfinished),
  };
  return [
    ...(resume ? [resume] : []),
    entry(
      '6',
      'Daily challenge',
      {to: 'daily'},
      'One game of Pig and one new world, the same for everyone today.',
    ),
    entry(
      '7',
      'History',
      {to: 'history'},
      'Every game is saved. Replay it, review it, or take over from any point.',
    ),
    entry(
      '8',
      'Stats',
      {to: 'stats'},
      'Your wins, your best landings, and whether you are getting better.',
    ),
    entry(
      '9',
      'Options',
      {to: 'options'},
      'Names, opponent, goal, pace, coach, world, skin and motion.',
    ),
  ];
}

export const entriesFor = (isPigOnly: boolean, context: Context): Entry[] =>
  isPigOnly
    ? pigEntries(context)
    : [...pigEntries(context), ...landerEntries(context), ...otherEntries(context)];
