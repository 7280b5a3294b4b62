import {menuKey, selectKey, sidewaysKey} from '../../../app/keys.js';
import {toReview} from '../../../app/openers.js';
import {paceKey} from '../../../app/pace.js';
import {BACK, open, screenOf, set} from '../../../app/screen.js';
import type {Context, Effect, Opening, ScreenType} from '../../../app/screen.js';
import {after} from '../../../common/task.js';
import {rematch, type PigRecording} from '../start.js';
import {isHuman, isOver} from '../state.js';
import {opponentsScreen} from './opponents.js';
import {dueAtOf, jobsOf, newPlay, reducePlay, tallyOf} from './play-state.js';
import type {PlayAction, PlayState} from './play-state.js';

export const CHOICES = ['roll', 'hold'] as const;

/** What a finished game offers. */
export function endingsOf(play: PlayState): Array<{label: string; effect: Effect}> {
  const {recording} = play;
  const review = {label: 'Review', effect: open(toReview(recording))};
  if (recording.daily) return [{label: 'Done', effect: BACK}, review];
  const again = open((context, sources) =>
    openGame(rematch(sources.newIdentity(), recording), context, tallyOf(play)),
  );
  return [{label: 'Rematch', effect: again}, review, {label: 'Menu', effect: BACK}];
}

const isDone = ({recording}: PlayState) => isOver(recording.state);
const isHumansTurn = (play: PlayState) => !isDone(play) && isHuman(play.recording.state);
const hasComputer = (play: PlayState) =>
  !isDone(play) && play.recording.state.setup.players.some(({computer}) => computer);

function menuLength(play: PlayState): number {
  if (isDone(play)) return endingsOf(play).length;
  return isHumansTurn(play) ? CHOICES.length : 0;
}

export const playPig: ScreenType<PlayState, PlayAction> = {
  topic: {
    title: 'Pig',
    rules: [
      'A turn opens with a roll. A 2 to 6 adds to your turn score; then roll again, or hold to bank it. ' +
        'A 1, the pig, loses the turn score and passes the die. The first to bank the goal wins.',
    ],
  },
  keys: [
    {
      controls: ['roll'],
      label: 'roll',
      help: 'Roll again',
      isMove: true,
      when: isHumansTurn,
      act: () => ({type: 'choose', choice: 'roll'}),
    },
    {
      controls: ['hold'],
      label: 'hold',
      help: 'Hold, and bank the turn score',
      isMove: true,
      when: isHumansTurn,
      act: () => ({type: 'choose', choice: 'hold'}),
    },
    selectKey({help: 'Confirm the choice', isMove: true, when: isHumansTurn}),
    selectKey({label: 'confirm', isMove: true, when: isDone}),
    {...menuKey(menuLength), label: undefined},
    sidewaysKey({when: (play) => menuLength(play) > 1}, (_play, by) => ({
      effect: 'press-menu',
      key: by < 0 ? 'up' : 'down',
    })),
    {
      controls: ['coach'],
      label: 'coach',
      help: 'Show the win chance of each choice (the game then sets no records)',
      when: (play) => !isDone(play),
      act: ({hasCoach}) => [{type: 'toggle-coach'}, set({coach: !hasCoach})],
    },
    {
      controls: ['pause'],
      label: 'pause',
      help: 'Pause the computer, or let it go on',
      when: hasComputer,
      act: () => ({type: 'toggle-pause'}),
    },
    {...paceKey, when: hasComputer},
    {
      controls: ['review'],
      label: 'review',
      help: 'After the game: was it luck or skill?',
      when: isDone,
      act: ({recording}) => open(toReview(recording)),
    },
  ],
  select: (play) =>
    isDone(play)
      ? endingsOf(play)[play.cursor]!.effect
      : {type: 'choose', choice: CHOICES[play.cursor]!},
  reduce: reducePlay,
  dueAt: dueAtOf,
  jobs: jobsOf,
  recordingOf: ({recording}) => recording,
  handover: ({recording}) => recording.state.turnCount,
  heading(play, {settings, layout}) {
    const {state, daily} = play.recording;
    const tally = tallyOf(play);
    const pace = play.isPaused ? 'paused' : `pace ${settings.pace}`;
    const notes = [
      !daily && tally.some((wins) => wins > 0) && `games ${tally.join('-')}`,
      hasComputer(play) && (layout.isRoomy || pace !== 'pace normal') && pace,
      play.hasCoach && layout.isRoomy && 'coach on',
    ];
    return [
      `${daily ? 'Daily Pig' : 'Pig'} · first to ${state.setup.goal}`,
      notes.filter(Boolean).join(' · '),
    ];
  },
};

export function openGame(recording: PigRecording, context: Context, tally: number[] = []): Opening {
  const {roster} = context.settings;
  const {setup} = recording.state;
  if (roster.missing(setup)) return opponentsScreen(context, recording);
  return after(
    roster.endless(setup),
    (problem) => problem ?? screenOf(playPig, newPlay(recording, context, tally)),
  );
}
