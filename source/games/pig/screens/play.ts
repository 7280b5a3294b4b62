import {isHuman, isOver, SEATS} from '../state.js';
import type {Choice} from '../rules.js';
import {CONFIRM, cursorKeys} from '../../../app/keys.js';
import {paceKey} from '../../../app/pace.js';
import {BACK, go, set, type Binding, type Command} from '../../../app/screen.js';
import {tallyOf, type PigAction, type PigScreen} from './play-state.js';

export const CHOICES = ['roll', 'hold'] as const;

/** What a finished game offers. */
export function endingsOf(screen: PigScreen): Array<{label: string; command: Command}> {
  const {recording} = screen;
  const review = {label: 'Review', command: go({to: 'review', recording})};
  if (recording.daily) return [{label: 'Done', command: BACK}, review];
  const rematch = go({to: 'again', recording, tally: tallyOf(screen)});
  return [{label: 'Rematch', command: rematch}, review, {label: 'Menu', command: BACK}];
}

const isDone = ({recording}: PigScreen) => isOver(recording.game);
const isHumansTurn = (screen: PigScreen) => !isDone(screen) && isHuman(screen.recording.game);
export const hasComputer = (screen: PigScreen) =>
  !isDone(screen) && SEATS.some((seat) => !isHuman(screen.recording.game, seat));

const choose = (choice: Choice): PigAction => ({type: 'choose', choice});

const arrows = cursorKeys<PigScreen>((screen) => {
  if (isDone(screen)) return endingsOf(screen).length;
  return isHumansTurn(screen) ? CHOICES.length : 0;
});

const SIDEWAYS: Record<string, string> = {left: 'up', right: 'down'};

export const pigKeys: Array<Binding<PigScreen, PigAction>> = [
  {
    keys: ['r'],
    shown: 'r',
    label: 'roll',
    help: 'Roll again',
    isMove: true,
    when: isHumansTurn,
    act: () => choose('roll'),
  },
  {
    keys: ['h'],
    shown: 'h',
    label: 'hold',
    help: 'Hold, and bank the turn score',
    isMove: true,
    when: isHumansTurn,
    act: () => choose('hold'),
  },
  {
    keys: CONFIRM,
    shown: 'enter',
    help: 'Confirm the choice',
    isMove: true,
    when: isHumansTurn,
    act: ({cursor}) => choose(CHOICES[cursor]!),
  },
  {
    keys: CONFIRM,
    shown: 'enter',
    label: 'confirm',
    isMove: true,
    when: isDone,
    act: (screen) => endingsOf(screen)[screen.cursor]!.command,
  },
  {
    ...arrows,
    keys: [...arrows.keys, ...Object.keys(SIDEWAYS)],
    label: undefined,
    act: (screen, context, key) =>
      arrows.act(screen, context, {...key, name: SIDEWAYS[key.name] ?? key.name}),
  },
  {
    keys: ['c'],
    shown: 'c',
    label: 'coach',
    help: 'Show the win chance of each choice (the game then sets no records)',
    when: (screen) => !isDone(screen),
    act: ({hasCoach}) => [{type: 'toggle-coach'}, set({coach: !hasCoach})],
  },
  {
    keys: ['p'],
    shown: 'p',
    label: 'pause',
    help: 'Pause the computer, or let it go on',
    when: hasComputer,
    act: () => ({type: 'toggle-pause'}),
  },
  {...paceKey, when: hasComputer},
  {
    keys: ['v'],
    shown: 'v',
    label: 'review',
    help: 'After the game: was it luck or skill?',
    when: isDone,
    act: ({recording}) => go({to: 'review', recording}),
  },
];
