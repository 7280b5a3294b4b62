import {Box, Text} from 'ink';
import {capital} from '../../../common/text.js';
import {unmarkedOf} from '../../../engine/summary.js';
import {Menu} from '../../../ui/components/menu.js';
import {Paragraph} from '../../../ui/components/paragraph.js';
import {useTheme} from '../../../ui/theme.js';
import type {ViewProps} from '../../../ui/view.js';
import {lander} from '../game.js';
import {paletteOf} from '../palette.js';
import {bestsOf, describeBest} from '../records.js';
import type {WorldsState} from '../screens/worlds.js';
import {describeWorld, WORLD_IDS, WORLDS} from '../worlds.js';

const LEVELS = ['Textbook', 'Gentle', 'Fair', 'Tricky', 'Hard', 'Brutal'];

export function WorldsView({
  state: {cursor},
  context: {layout, summaries},
}: ViewProps<WorldsState>) {
  const {colours} = useTheme();
  const {isRoomy} = layout;
  const columns = (name: string, level: string, gravity: string, turns: string, live: string) =>
    name.padEnd(9) +
    (isRoomy ? level.padEnd(11) + gravity.padEnd(10) : '') +
    turns.padEnd(isRoomy ? 20 : 13) +
    live;
  return (
    <>
      <Box paddingLeft={4}>
        <Text color={colours.muted}>
          {isRoomy
            ? columns('World', '', 'Gravity', 'Best turn by turn', 'Best in real time')
            : columns('World', '', '', 'Turn by turn', 'Real time')}
        </Text>
      </Box>
      <Menu
        items={bestsOf(unmarkedOf(lander, summaries))}
        cursor={cursor}
        above={() => isRoomy && <Box height={1} />}
        label={({world, turns, live}, index) => (
          <>
            <Text color={colours[paletteOf(WORLDS[world]).ground]}>● </Text>
            {columns(
              capital(world),
              LEVELS[index]!,
              String(WORLDS[world].gravity),
              describeBest(turns),
              describeBest(live),
            )}
          </>
        )}
      />
      <Box marginTop={1}>
        <Paragraph width={layout.width} color={colours.muted}>
          {describeWorld(WORLDS[WORLD_IDS[cursor]!])}
        </Paragraph>
      </Box>
    </>
  );
}
