import {MOVE_TIME} from '../../../app/pace.js';
import type {Context, Job, ScreenEvent} from '../../../app/screen.js';
import {clamp} from '../../../common/numbers.js';
import {after} from '../../../common/task.js';
import {marked} from '../../../engine/recording.js';
import {takeTurns} from '../../../engine/turns.js';
import {nextRoll} from '../dice.js';
import {pig} from '../game.js';
import {isMistake, judge, type Move} from '../review.js';
import type {Choice} from '../rules.js';
import {solving} from '../solver.js';
import type {PigRecording} from '../start.js';
import {hasChoice, isHuman, isOver, type PigState} from '../state.js';

export interface PlayState {
  recording: PigRecording;
  cursor: number;
  /** Only the view waits for the die: the game has already moved on, so no key is lost. */
  tumble: {before: PigState; frame: number} | undefined;
  /** The earliest time for the next move that nobody presses a key for. */
  dueAt: number | undefined;
  /** What the computer that is to move has answered. */
  answer: Choice | undefined;
  isPaused: boolean;
  hasCoach: boolean;
  /** Whether the odds can be had at once. */
  isSolved: boolean;
  mistake: Move | undefined;
  /** Wins in the earlier games of this run of rematches. */
  tally: readonly number[];
}

export type PlayAction =
  {type: 'choose' | 'answer'; choice: Choice} | {type: 'toggle-pause' | 'toggle-coach' | 'solved'};

const TUMBLE = {frames: 3, frameTime: 60};
/** The least and most milliseconds before a human's opening roll. */
const OPENING = {afterHold: 400, afterPig: [800, 1200]} as const;

export const newPlay = (recording: PigRecording, context: Context, tally: readonly number[]) =>
  withCoach(context.settings.coach && !recording.daily, {
    recording,
    cursor: 0,
    tumble: undefined,
    dueAt: hasChoice(recording.state) ? nextMoveAt(recording.state, context) : context.now,
    answer: undefined,
    isPaused: false,
    hasCoach: false,
    isSolved: false,
    mistake: undefined,
    tally,
  });

export const tallyOf = ({tally, recording: {state}}: PlayState): number[] =>
  state.scores.map((_, seat) => (tally[seat] ?? 0) + Number(state.winner === seat));

const withCoach = (hasCoach: boolean, play: PlayState): PlayState => ({
  ...play,
  hasCoach,
  recording: hasCoach ? marked(play.recording, 'coached') : play.recording,
});

const awaitsAnswer = ({recording: {state}, answer}: PlayState): boolean =>
  hasChoice(state) && !isHuman(state) && !answer;

export const dueAtOf = (play: PlayState): number | undefined =>
  awaitsAnswer(play) && !play.tumble ? undefined : play.dueAt;

export function jobsOf(play: PlayState, {settings}: Context): Array<Job<PlayAction>> {
  const {state} = play.recording;
  const jobs: Array<Job<PlayAction>> = [];
  if (awaitsAnswer(play)) {
    const answer = (choice: Choice): PlayAction => ({type: 'answer', choice});
    const run = () => {
      const asked = settings.roster.choose(state);
      return asked instanceof Promise ? asked.then(answer) : after(asked, answer);
    };
    jobs.push({key: `ask ${pig.lengthOf(state)}`, run});
  }
  if (!play.isSolved && (play.hasCoach || isOver(state))) {
    jobs.push({
      key: 'solve',
      run: () => after(solving(state.setup.goal), () => ({type: 'solved'})),
    });
  }
  return jobs;
}

function nextMoveAt(state: PigState, {now, settings}: Context): number | undefined {
  if (isOver(state) || (isHuman(state) && hasChoice(state))) return undefined;
  const isAfterPig = !hasChoice(state) && state.log?.last.held === false;
  const wait = MOVE_TIME[settings.pace] * (isAfterPig ? 1.8 : 1);
  if (!isHuman(state)) return now + wait;
  return now + (isAfterPig ? clamp(wait, ...OPENING.afterPig) : OPENING.afterHold);
}

function scheduled(play: PlayState, context: Context): PlayState {
  if (play.tumble) return {...play, dueAt: context.now + TUMBLE.frameTime};
  const {state} = play.recording;
  return {
    ...play,
    dueAt: play.isPaused && !isHuman(state) ? undefined : nextMoveAt(state, context),
  };
}

/** One roll or hold. While a 1 is on show it is the opening roll, so that nobody chooses blind. */
function move(play: PlayState, choice: Choice | undefined, context: Context): PlayState {
  const before = play.recording.state;
  const state = takeTurns(pig, before, {
    ask(now) {
      if (pig.lengthOf(now) > pig.lengthOf(before)) return undefined;
      return now.isRolling ? nextRoll(now) : choice;
    },
  });
  const {reducedMotion, pace} = context.settings;
  const tumbles =
    state.rollCount > before.rollCount && !reducedMotion && (isHuman(before) || pace !== 'fastest');
  const isJudged = play.hasCoach && play.isSolved && isHuman(before) && hasChoice(before);
  return scheduled(
    {
      ...play,
      recording: {...play.recording, state},
      cursor: state.seat === before.seat ? play.cursor : 0,
      tumble: tumbles ? {before, frame: 0} : undefined,
      answer: undefined,
      mistake: isJudged ? [judge(before, state)].find(isMistake) : play.mistake,
    },
    context,
  );
}

function tick(play: PlayState, context: Context): PlayState {
  const {tumble} = play;
  if (!tumble) return move(play, play.answer, context);
  const frame = tumble.frame + 1;
  return scheduled(
    {...play, tumble: frame < TUMBLE.frames ? {...tumble, frame} : undefined},
    context,
  );
}

export function reducePlay(
  play: PlayState,
  action: PlayAction | ScreenEvent,
  context: Context,
): PlayState {
  switch (action.type) {
    case 'tick':
      return tick(play, context);
    case 'away':
      return play;
    case 'highlight':
      return {...play, cursor: action.index};
    case 'choose':
      return move(play, action.choice, context);
    case 'answer':
      return {...play, answer: action.choice};
    case 'solved':
      return {...play, isSolved: true};
    case 'toggle-pause':
      return scheduled({...play, isPaused: !play.isPaused}, context);
    case 'toggle-coach':
      return withCoach(!play.hasCoach, play);
  }
}
