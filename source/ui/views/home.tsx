import {Box, Text} from 'ink';
import {withKeys} from '../../app/controls.js';
import type {Context, Entry} from '../../app/screen.js';
import {menuOf, type HomeState} from '../../app/screens/home.js';
import {printable} from '../../common/text.js';
import {Menu} from '../components/menu.js';
import {Panel} from '../components/panel.js';
import {Rows} from '../components/styled.js';
import {Paragraph} from '../components/paragraph.js';
import {useTheme} from '../theme.js';
import type {ViewProps} from '../view.js';

const MENU_WIDTH = 32;
const CARD = {width: 42, height: 17};
const TEXT_WIDTH = CARD.width - 6;

function Card({entry, context}: {entry: Entry; context: Context}) {
  const {colours} = useTheme();
  return (
    <Panel {...CARD} paddingX={2} gap={1}>
      <Box height={8} flexShrink={0} alignItems="center" justifyContent="center">
        <Rows picture={entry.art(context.look)} />
      </Box>
      <Paragraph width={TEXT_WIDTH}>{withKeys(entry.about, context.keys)}</Paragraph>
      <Box height={2} flexShrink={0} overflow="hidden">
        <Paragraph width={TEXT_WIDTH} color={colours.muted}>
          {printable(entry.detail ?? '')}
        </Paragraph>
      </Box>
    </Panel>
  );
}

export function HomeView({state, context}: ViewProps<HomeState>) {
  const {colours} = useTheme();
  const {isRoomy, height} = context.layout;
  const {entries, index, entry} = menuOf(state, context);
  const opensGroup = (at: number) => entries[at]!.group !== entries[at - 1]?.group;
  const menu = (
    <Menu
      items={entries}
      cursor={index}
      rows={height}
      label={({key, label, group}, at) => (
        <>
          {`${key}. ${label}`.padEnd(22)}
          {!isRoomy && opensGroup(at) && <Text color={colours.muted}>{group}</Text>}
        </>
      )}
      above={({group}, at) =>
        isRoomy &&
        opensGroup(at) && (
          <Box marginTop={1}>
            <Text bold>{group}</Text>
          </Box>
        )
      }
    />
  );
  if (!isRoomy) return menu;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center">
      <Box width={MENU_WIDTH} minHeight={CARD.height}>
        {menu}
      </Box>
      <Card entry={entry} context={context} />
    </Box>
  );
}
