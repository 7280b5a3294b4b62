import {count} from '../../common/text.js';
import {bold, fit, muted} from '../../drawing/picture.js';
import {notesOf, type Summary} from '../../engine/summary.js';
import {firstShown, Menu} from '../components/menu.js';
import {Row, Rows} from '../components/styled.js';
import {CONFIRM, cursorKeys, withCursor, type Focus} from '../../app/keys.js';
import type {Use} from '../routes.js';
import {go, type Binding, type Context, type ScreenType, type ViewProps} from '../../app/screen.js';

export interface HistoryScreen {
  kind: 'history';
  cursor: number;
  isAsking?: boolean;
}

export type HistoryAction = Focus | {type: 'ask'; isAsking: boolean};

type HistoryKey = Binding<HistoryScreen, HistoryAction>;

const indexOf = ({cursor}: HistoryScreen, {summaries}: Context) =>
  Math.min(cursor, summaries.length - 1);

const chosen = (screen: HistoryScreen, context: Context): Summary | undefined =>
  context.summaries[indexOf(screen, context)];

const canChoose = (screen: HistoryScreen, context: Context) =>
  !screen.isAsking && chosen(screen, context) !== undefined;

const opening = (use: Use): Pick<HistoryKey, 'when' | 'act'> => ({
  when: canChoose,
  act: (screen, context) => go({to: 'saved', id: chosen(screen, context)!.id, use}),
});

function localTime(started: string): string {
  const date = new Date(started);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length).replace('T', ' ');
}

function View({screen, context}: ViewProps<HistoryScreen>) {
  const {summaries, layout} = context;
  const game = chosen(screen, context);
  if (!game) return <Row line={['No games yet. Each is saved here.']} />;
  const rows = layout.height - 2;
  const index = indexOf(screen, context);
  const first = firstShown(index, summaries.length, rows);
  const dateWidth = layout.isRoomy ? 18 : 0;
  const titleWidth = Math.floor((layout.width - dateWidth - 4) / 2);
  const items = summaries.slice(first, first + rows).map((each) => ({
    line: [
      muted(layout.isRoomy ? localTime(each.started).padEnd(dateWidth) : ''),
      `${fit(each.title, titleWidth - 1)} ${fit(each.result, titleWidth)} `,
      muted(each.marks.length > 0 ? '*' : ''),
    ],
  }));
  const notes = notesOf(game);
  const detail = screen.isAsking
    ? bold(
        game.daily ? 'Delete it, and its part in a streak?' : 'Delete this game for good?',
        'bad',
      )
    : muted(
        [
          game.marks.length > 0 ? `* ${notes}` : notes,
          layout.isRoomy ? game.id : localTime(game.started),
        ]
          .filter(Boolean)
          .join(' · '),
      );
  return (
    <>
      <Menu items={items} cursor={index - first} />
      <Rows picture={[[], [detail]]} />
    </>
  );
}

export const history: ScreenType<HistoryScreen, HistoryAction> = {
  topic: {
    title: 'History',
    rules: [
      'A * marks a coached, autopiloted, retried, seeded or scripted game. Those set no records.',
    ],
  },
  needs: 'summaries',
  keys: [
    {
      keys: ['y', 'enter'],
      shown: 'y',
      label: 'delete',
      when: ({isAsking}) => isAsking === true,
      act: (screen, context) => [
        {type: 'ask', isAsking: false},
        {type: 'delete', id: chosen(screen, context)!.id},
      ],
    },
    {
      keys: ['n', 'escape'],
      shown: 'n',
      label: 'keep',
      when: ({isAsking}) => isAsking === true,
      act: () => ({type: 'ask', isAsking: false}),
    },
    {keys: CONFIRM, shown: 'enter', label: 'replay', help: 'Replay the game', ...opening('replay')},
    {
      keys: ['v', 'right'],
      shown: 'v',
      label: 'review',
      help: 'Open its review or debrief',
      ...opening('review'),
    },
    {
      keys: ['c'],
      shown: 'c',
      label: 'continue',
      help: 'Go on with an unfinished game',
      ...opening('game'),
      when: (screen, context) => canChoose(screen, context) && !chosen(screen, context)!.finished,
    },
    {
      keys: ['d', 'delete'],
      shown: 'd',
      label: 'delete',
      help: 'Delete it, after asking',
      when: canChoose,
      act: () => ({type: 'ask', isAsking: true}),
    },
    cursorKeys((screen, {summaries}) => (screen.isAsking ? 0 : summaries.length)),
  ],
  reduce: (screen, action) =>
    action.type === 'ask' ? {...screen, isAsking: action.isAsking} : withCursor(screen, action),
  heading: (_screen, {summaries}) => ['History', count(summaries.length, 'game')],
  View,
};
