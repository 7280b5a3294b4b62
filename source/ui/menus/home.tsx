import {Box} from 'ink';
import {range} from '../../common/numbers.js';
import {printable} from '../../common/text.js';
import {
  ASCII_PIG,
  dieArt,
  FLAMES,
  FLYING_PIG,
  LUNAR_MODULE,
  PLUMES,
  ROCKET,
} from '../../drawing/art.js';
import {beside, bold, muted, toned, type Picture} from '../../drawing/picture.js';
import {pixels} from '../../drawing/pixels.js';
import type {Look} from '../../drawing/theme.js';
import {Menu, type MenuItem} from '../components/menu.js';
import {Panel} from '../components/panel.js';
import {paragraph} from '../components/paragraph.js';
import {Rows} from '../components/styled.js';
import {CONFIRM, cursorKeys, withCursor, type Focus} from '../../app/keys.js';
import {go, type Context, type ScreenType, type ViewProps} from '../../app/screen.js';
import {entriesFor, type Entry} from './home-entries.js';

export interface HomeScreen {
  kind: 'home';
  cursor: number;
  isPigOnly: boolean;
}

const MENU_WIDTH = 32;
const CARD = {width: 42, height: 17};

/** Continue comes and goes, so the cursor may have been left past the end. */
function focusOf({cursor, isPigOnly}: HomeScreen, context: Context) {
  const entries = entriesFor(isPigOnly, context);
  const index = Math.min(cursor, entries.length - 1);
  return {entries, index, entry: entries[index]!};
}

function artFor({art}: Entry, {ascii, colours}: Look): Picture {
  const pig = ascii
    ? ASCII_PIG.map((row) => [toned('accent', row)])
    : pixels(FLYING_PIG, colours > 0);
  if (art === 'pig') return pig;
  if (art === 'die')
    return beside([[], ...pig], [[], [], ...dieArt(5, false).map((row) => [row])], 26);
  return ascii
    ? [...ROCKET.map((row) => [row]), ...FLAMES[0]!.map((row) => [toned('flame', row)])]
    : pixels([...LUNAR_MODULE.slice(0, -1), ...PLUMES[0]!], colours > 0);
}

function Card({entry, look}: {entry: Entry; look: Look}) {
  const width = CARD.width - 6;
  const detail = paragraph(muted(printable(entry.detail ?? '')), width).slice(0, 2);
  return (
    <Panel {...CARD} paddingX={2}>
      <Box height={8} alignItems="center" justifyContent="center">
        <Rows picture={artFor(entry, look)} />
      </Box>
      <Rows picture={[[], ...paragraph(entry.about, width), [], ...detail]} />
    </Panel>
  );
}

function itemsOf(entries: readonly Entry[], isRoomy: boolean): MenuItem[] {
  return entries.map(({key, label, group}, index) => {
    const text = `${key}. ${label}`;
    if (group === entries[index - 1]?.group) return {line: [text]};
    if (!isRoomy) return {line: [text.padEnd(22), muted(group)]};
    return {line: [text], above: [...(index > 0 ? [[]] : []), [bold(group)]]};
  });
}

function View({screen, context}: ViewProps<HomeScreen>) {
  const {layout, look} = context;
  const {entries, index, entry} = focusOf(screen, context);
  const menu = <Menu items={itemsOf(entries, layout.isRoomy)} cursor={index} />;
  if (!layout.isRoomy) return menu;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center">
      <Box width={MENU_WIDTH} height={CARD.height} paddingTop={1}>
        {menu}
      </Box>
      <Card entry={entry} look={look} />
    </Box>
  );
}

export const home: ScreenType<HomeScreen, Focus> = {
  topic: {title: 'This menu', rules: []},
  needs: 'unfinished',
  keys: [
    {
      keys: CONFIRM,
      shown: 'enter',
      label: 'play',
      help: 'Start the chosen entry',
      act: (screen, context) => go(focusOf(screen, context).entry.route),
    },
    cursorKeys((screen, context) => focusOf(screen, context).entries.length),
    {
      keys: [...range(9).map((index) => String(index + 1)), 'c'],
      shown: '1-9 c',
      help: 'Start that entry at once',
      act(screen, context, {name}) {
        const {entries} = focusOf(screen, context);
        const cursor = entries.findIndex(({key}) => key === name);
        return cursor < 0 ? [] : [{type: 'focus', cursor}, go(entries[cursor]!.route)];
      },
    },
    {
      keys: ['o'],
      shown: 'o',
      label: 'opponent',
      help: 'Pick an opponent',
      act: () => go({to: 'opponents'}),
    },
    {
      keys: ['w'],
      shown: 'w',
      label: 'world',
      help: 'Pick a world',
      when: ({isPigOnly}) => !isPigOnly,
      act: () => go({to: 'worlds'}),
    },
  ],
  reduce: withCursor,
  heading: () => ['P I G S   F L Y', 'two games about knowing when to stop'],
  View,
};
