import {clamp} from '../../../common/numbers.js';
import {nextFace} from '../dice.js';
import {bySeat, hasChoice, isHuman, isOver, play, type PigState, type Pair} from '../state.js';
import {isMistake, judge, type Move} from '../review.js';
import type {Choice} from '../rules.js';
import {wantsRoll} from '../strategies.js';
import {marked, type PigRecording} from '../../../engine/recording.js';
import type {Focus} from '../../../app/keys.js';
import {MOVE_TIME} from '../../../app/pace.js';
import type {Ambient, Context} from '../../../app/screen.js';

export interface PigScreen {
  kind: 'pig';
  recording: PigRecording;
  cursor: number;
  /** Only the view waits for the die: the game has already moved on, so no key is lost. */
  tumble: {before: PigState; frame: number} | undefined;
  dueAt: number | undefined;
  isPaused: boolean;
  hasCoach: boolean;
  mistake: Move | undefined;
  /** Wins in the earlier games of this run of rematches. */
  tally: Pair<number>;
}

export type PigAction =
  Focus | {type: 'choose'; choice: Choice} | {type: 'toggle-pause' | 'toggle-coach'};

const TUMBLE = {frames: 3, frameTime: 60};
/** The least and most milliseconds before a human's opening roll. */
const OPENING = {afterHold: 400, afterPig: [800, 1200]} as const;

export const openPig = (
  recording: PigRecording,
  context: Context,
  tally: Pair<number> = [0, 0],
): PigScreen =>
  withCoach(context.settings.coach && !recording.daily, {
    kind: 'pig',
    recording,
    cursor: 0,
    tumble: undefined,
    dueAt: hasChoice(recording.game) ? nextMoveAt(recording.game, context) : context.now,
    isPaused: false,
    hasCoach: false,
    mistake: undefined,
    tally,
  });

export const tallyOf = ({tally, recording}: PigScreen): Pair<number> =>
  bySeat((seat) => tally[seat] + Number(recording.game.winner === seat));

const withCoach = (hasCoach: boolean, screen: PigScreen): PigScreen => ({
  ...screen,
  hasCoach,
  recording: hasCoach ? marked(screen.recording, 'coached') : screen.recording,
});

/** When the next move that nobody has to press a key for is due. */
function nextMoveAt(game: PigState, {now, settings}: Context): number | undefined {
  if (isOver(game) || (isHuman(game) && hasChoice(game))) return undefined;
  const isAfterPig = !hasChoice(game) && game.log?.last.held === false;
  const wait = MOVE_TIME[settings.pace] * (isAfterPig ? 1.8 : 1);
  if (!isHuman(game)) return now + wait;
  return now + (isAfterPig ? clamp(wait, ...OPENING.afterPig) : OPENING.afterHold);
}

function scheduled(screen: PigScreen, context: Context): PigScreen {
  if (screen.tumble) return {...screen, dueAt: context.now + TUMBLE.frameTime};
  const {game} = screen.recording;
  return {
    ...screen,
    dueAt: screen.isPaused && !isHuman(game) ? undefined : nextMoveAt(game, context),
  };
}

function move(screen: PigScreen, choice: Choice, context: Context): PigScreen {
  const {recording} = screen;
  const before = recording.game;
  const action = choice === 'hold' ? choice : nextFace(recording.dice, before);
  const game = play(before, action);
  const {reducedMotion, pace} = context.settings;
  const tumbles = choice === 'roll' && !reducedMotion && (isHuman(before) || pace !== 'fastest');
  const judged = screen.hasCoach && isHuman(before) && hasChoice(before) && judge(before, action);
  return scheduled(
    {
      ...screen,
      recording: {...recording, game},
      cursor: game.seat === before.seat ? screen.cursor : 0,
      tumble: tumbles ? {before, frame: 0} : undefined,
      mistake: judged ? (isMistake(judged) ? judged : undefined) : screen.mistake,
    },
    context,
  );
}

function tick(screen: PigScreen, context: Context): PigScreen {
  const {tumble, recording} = screen;
  if (tumble) {
    const frame = tumble.frame + 1;
    return scheduled(
      {...screen, tumble: frame < TUMBLE.frames ? {...tumble, frame} : undefined},
      context,
    );
  }
  const {game} = recording;
  const rolls = !hasChoice(game) || wantsRoll(context.roster.strategyFor(game), game);
  return move(screen, rolls ? 'roll' : 'hold', context);
}

export function reducePig(
  screen: PigScreen,
  action: PigAction | Ambient,
  context: Context,
): PigScreen {
  switch (action.type) {
    case 'tick':
      return tick(screen, context);
    case 'away':
      return screen;
    case 'focus':
      return {...screen, cursor: action.cursor};
    case 'choose':
      // While a 1 is still on show, a key only brings on the opening roll: nobody chooses blind.
      return move(screen, hasChoice(screen.recording.game) ? action.choice : 'roll', context);
    case 'toggle-pause':
      return scheduled({...screen, isPaused: !screen.isPaused}, context);
    case 'toggle-coach':
      return withCoach(!screen.hasCoach, screen);
  }
}
