import {capital} from '../../../common/text.js';
import {muted, toned} from '../../../drawing/picture.js';
import {paletteOf} from '../palette.js';
import {describeWorld, WORLD_IDS, WORLDS} from '../worlds.js';
import {describeBest, statsOf} from '../../../records/stats.js';
import {Menu} from '../../../ui/components/menu.js';
import {paragraph} from '../../../ui/components/paragraph.js';
import {Rows} from '../../../ui/components/styled.js';
import {CONFIRM, cursorKeys, withCursor, type Focus} from '../../../app/keys.js';
import {BACK, go, set, type Context, type ScreenType, type ViewProps} from '../../../app/screen.js';

export interface WorldsScreen {
  kind: 'worlds';
  cursor: number;
  thenFly: {live: boolean} | undefined;
}

export const openWorlds = ({settings}: Context, thenFly?: {live: boolean}): WorldsScreen => ({
  kind: 'worlds',
  cursor: WORLD_IDS.indexOf(settings.world),
  thenFly,
});

const LEVELS = ['Textbook', 'Gentle', 'Fair', 'Tricky', 'Hard', 'Brutal'];

function View({screen: {cursor}, context: {layout, summaries}}: ViewProps<WorldsScreen>) {
  const {isRoomy} = layout;
  const columns = (name: string, level: string, gravity: string, turns: string, live: string) =>
    name.padEnd(9) +
    (isRoomy ? level.padEnd(11) + gravity.padEnd(10) : '') +
    turns.padEnd(isRoomy ? 20 : 13) +
    live;
  const items = statsOf(summaries).lander.map(({world, turns, live}, index) => ({
    line: [
      toned(paletteOf(WORLDS[world]).ground, '● '),
      columns(
        capital(world),
        LEVELS[index]!,
        String(WORLDS[world].gravity),
        describeBest(turns),
        describeBest(live),
      ),
    ],
    above: isRoomy ? [[]] : [],
  }));
  const heading = isRoomy
    ? columns('World', '', 'Gravity', 'Best turn by turn', 'Best in real time')
    : columns('World', '', '', 'Turn by turn', 'Real time');
  const about = paragraph(muted(describeWorld(WORLDS[WORLD_IDS[cursor]!])), layout.width);
  return (
    <>
      <Rows picture={[[muted(`    ${heading}`)]]} />
      <Menu items={items} cursor={cursor} />
      <Rows picture={[[], ...about]} />
    </>
  );
}

export const worlds: ScreenType<WorldsScreen, Focus> = {
  topic: {
    title: 'Worlds',
    rules: [
      "Classic is the textbook's Pluto. The rest have their real gravity, and no air. " +
        'Your best is a grade and the fuel that it took.',
    ],
  },
  needs: 'summaries',
  keys: [
    {
      keys: CONFIRM,
      shown: 'enter',
      label: 'pick',
      help: 'Pick this world',
      act: ({cursor, thenFly}) => [
        set({world: WORLD_IDS[cursor]}),
        BACK,
        ...(thenFly ? [go({to: 'new-flight', ...thenFly})] : []),
      ],
    },
    cursorKeys(() => WORLD_IDS.length),
  ],
  reduce: withCursor,
  heading: () => ['Pick a world', 'easiest first'],
  View,
};
