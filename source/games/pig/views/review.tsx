import {clamp, cycle} from '../../../common/numbers.js';
import {points, signedPoints} from '../../../common/text.js';
import {chanceCurve} from '../chance-curve.js';
import {
  beside,
  bold,
  clip,
  fit,
  muted,
  toned,
  type Line,
  type Picture,
} from '../../../drawing/picture.js';
import {SEAT_TONES} from '../../../drawing/theme.js';
import {
  describeChoice,
  describeError,
  describeResult,
  ledgerOf,
  nameOf,
  netLuck,
  turnNumber,
  verdictOf,
  viewpointOf,
} from '../commentary.js';
import {hasChoice} from '../state.js';
import {errorRate, isMistake, review as reviewOf, type Move, type Review} from '../review.js';
import {cutTo, type PigRecording} from '../../../engine/recording.js';
import {firstShown} from '../../../ui/components/menu.js';
import {paragraph} from '../../../ui/components/paragraph.js';
import {Rows} from '../../../ui/components/styled.js';
import {CONFIRM, HELD, withCursor, type Focus} from '../../../app/keys.js';
import {go, type ScreenType, type ViewProps} from '../../../app/screen.js';

export interface ReviewScreen {
  kind: 'review';
  recording: PigRecording;
  report: Review;
  /** The move being looked at. */
  cursor: number;
}

const LEDGER_WIDTH = 24;

const mistakesIn = ({moves}: Review): number[] =>
  moves.flatMap((move, index) => (isMistake(move) ? index : []));

/** Opens on the viewer's first mistake, or else at the start. */
export function openReview(recording: PigRecording): ReviewScreen {
  const report = reviewOf(recording.game);
  const seat = viewpointOf(recording.game);
  const first = report.moves.findIndex((move) => move.before.seat === seat && isMistake(move));
  return {kind: 'review', recording, report, cursor: Math.max(0, first)};
}

function currentLines(move: Move, width: number): Picture {
  const {before, action, error, luck} = move;
  const name = clip(nameOf(before, before.seat), Math.max(8, width - 48));
  const judgement = error > 1e-9 ? describeError(move) : 'the best choice';
  const outcome = [
    ...(hasChoice(before) ? [judgement] : []),
    ...(action === 'hold' ? [] : [`a ${action}, luck ${signedPoints(luck)}`]),
  ];
  return [
    [
      bold(name, SEAT_TONES[before.seat]),
      bold(`${width > 60 ? `, turn ${turnNumber(before)}` : ''}: ${describeChoice(move)}`),
    ],
    ...paragraph(toned(isMistake(move) ? 'warn' : undefined, outcome.join('; ')), width),
  ];
}

function mistakeLines({report, cursor}: ReviewScreen, rows: number): Picture {
  const mistakes = mistakesIn(report);
  if (mistakes.length === 0) return [[muted('No mistakes: no choice cost 1.5 points or more.')]];
  const first = firstShown(
    mistakes.findLastIndex((index) => index <= cursor),
    mistakes.length,
    rows,
  );
  return mistakes.slice(first, first + rows).map((index): Line => {
    const move = report.moves[index]!;
    return [
      bold(index === cursor ? '❯ ' : '  ', 'accent'),
      toned(SEAT_TONES[move.before.seat], fit(nameOf(report.game, move.before.seat), 8)),
      ` ${describeChoice(move).padEnd(23)}${describeError(move).replace(' points', '')}`,
    ];
  });
}

function View({screen, context: {layout}}: ViewProps<ReviewScreen>) {
  const {report, cursor} = screen;
  const {width, height, isRoomy} = layout;
  const move = report.moves[cursor];
  const verdict = paragraph(bold(verdictOf(report)), width).slice(0, 2);
  const current = move ? currentLines(move, width) : [];
  const own = report.players[viewpointOf(report.game)];
  if (!isRoomy) {
    const figures = `Luck ${signedPoints(netLuck(report, viewpointOf(report.game)))} · error ${points(own.error)}`;
    const curve = chanceCurve(report, width, height - 6, cursor);
    return (
      <Rows
        picture={[
          ...verdict,
          ...(verdict.length < 2 ? [[muted(figures)]] : []),
          ...curve,
          ...current,
        ].slice(0, height)}
      />
    );
  }
  const ledger = [...ledgerOf(report), ['', ''], ['Error a choice', points(errorRate(own), 2)]].map(
    ([label = '', figure = '']) => [muted(label.padEnd(15)), figure.padStart(7)],
  );
  const curve = chanceCurve(report, width - LEDGER_WIDTH - 2, height > 22 ? 14 : 10, cursor);
  const top = [...verdict, [], ...beside(curve, ledger, width - LEDGER_WIDTH + 2), ...current, []];
  return <Rows picture={[...top, ...mistakeLines(screen, height - top.length)].slice(0, height)} />;
}

export const review: ScreenType<ReviewScreen, Focus> = {
  topic: {
    title: 'Review',
    rules: [
      'The curve is the chance to win, with best play from then on. Luck is what the rolls added to it ' +
        'or took, and error is what choices gave away; together they add up to the result.',
      'A mistake (?) is doubtful from 1.5 points and bad from 3; a blunder (!) costs 6 or more. ' +
        'The skill band comes from error per decision alone.',
    ],
  },
  keys: [
    {
      keys: ['left', 'right'],
      shown: '←→',
      label: 'step',
      help: 'Step through the game',
      on: HELD,
      act: ({cursor, report}, _context, {name}) => ({
        type: 'focus',
        cursor: clamp(cursor + (name === 'left' ? -1 : 1), 0, report.moves.length - 1),
      }),
    },
    {
      keys: CONFIRM,
      shown: 'enter',
      label: 'retry here',
      help: 'Play on from just before this move, as a new game',
      act: ({recording, cursor}) => go({to: 'branch', recording: cutTo(recording, cursor)}),
    },
    {
      keys: ['up', 'down'],
      shown: '↑↓',
      label: 'mistakes',
      help: 'Jump to the last or next mistake',
      on: HELD,
      when: ({report}) => report.moves.some(isMistake),
      act({report, cursor}, _context, {name}) {
        const stops = [...new Set([...mistakesIn(report), cursor])].sort((a, b) => a - b);
        return {type: 'focus', cursor: cycle(stops, cursor, name === 'up' ? -1 : 1)};
      },
    },
  ],
  reduce: withCursor,
  heading: ({report: {game}}) => [
    `Review · ${describeResult(game)}`,
    `${nameOf(game, viewpointOf(game))}'s chance to win`,
  ],
  View,
};
