import {count} from '../../common/text.js';
import {bold, muted} from '../../drawing/picture.js';
import {
  dailyOf,
  dailyWorld,
  isComplete,
  PARTS,
  shareLines,
  type Daily,
  type Part,
} from '../../engine/daily.js';
import {describeWorld} from '../../games/lander/worlds.js';
import {Menu} from '../components/menu.js';
import {paragraph} from '../components/paragraph.js';
import {Rows} from '../components/styled.js';
import {CONFIRM, cursorKeys, withCursor, type Focus} from '../../app/keys.js';
import {go, type ScreenType, type ViewProps} from '../../app/screen.js';

export interface DailyScreen {
  kind: 'daily';
  cursor: number;
}

const RULES =
  'One game of Pig against perfect play, and one new world. Everyone gets the same dice ' +
  'and the same world on a UTC date. The first attempt counts; finish both to keep the streak.';

function statusOf(daily: Daily, part: Part): string {
  if (!daily[part]) return 'play';
  return daily[part].finished ? 'done; practise' : 'continue';
}

function View({screen, context: {summaries, today, layout}}: ViewProps<DailyScreen>) {
  const daily = dailyOf(summaries, today);
  const world = dailyWorld(today);
  const labels = {pig: 'Pig against optimal', lander: `Land on ${world.name}`};
  const about = {pig: 'First to 100, against perfect play', lander: describeWorld(world)};
  const items = PARTS.map((part) => ({
    line: [labels[part].padEnd(22), muted(statusOf(daily, part))],
  }));
  const isBegun = PARTS.some((part) => daily[part]);
  const detail = layout.isRoomy ? [[], [about[PARTS[screen.cursor]!]]] : [];
  const rules =
    layout.isRoomy || !isBegun ? [...detail, [], ...paragraph(muted(RULES), layout.width)] : [];
  const share = [
    [],
    [bold(isComplete(daily) ? 'All done. To share:' : 'So far:', 'accent')],
    ...shareLines(daily).flatMap((line) => paragraph(line, layout.width)),
  ];
  return (
    <>
      <Menu items={items} cursor={screen.cursor} />
      <Rows
        picture={[...rules, ...(isBegun ? share : [])].slice(0, layout.height - PARTS.length)}
      />
    </>
  );
}

export const daily: ScreenType<DailyScreen, Focus> = {
  topic: {title: 'Daily challenge', rules: [RULES]},
  needs: 'summaries',
  keys: [
    {
      keys: CONFIRM,
      shown: 'enter',
      label: 'play',
      help: 'Play this part',
      act: ({cursor}) => [
        {type: 'focus', cursor: PARTS.length - 1},
        go({to: 'daily-game', part: PARTS[cursor]!}),
      ],
    },
    cursorKeys(() => PARTS.length),
  ],
  reduce: withCursor,
  heading: (_screen, {summaries, today}) => [
    `Daily · ${today}`,
    `streak: ${count(dailyOf(summaries, today).streak, 'day')}`,
  ],
  View,
};
