import {Box, Text} from 'ink';
import {symbolOfKey, withKeys} from '../../../app/controls.js';
import {quote} from '../../../common/text.js';
import {Menu} from '../../../ui/components/menu.js';
import {useTheme} from '../../../ui/theme.js';
import type {ViewProps} from '../../../ui/view.js';
import {choicesOf, type OpponentsState} from '../screens/opponents.js';

export function OpponentsView({
  state,
  context: {layout, settings, keys},
}: ViewProps<OpponentsState>) {
  const {colours} = useTheme();
  const choices = choicesOf(state);
  const bot = state.waiting && settings.roster.missing(state.waiting.state.setup);
  return (
    <Box flexDirection="column" gap={1}>
      <Menu
        items={choices}
        cursor={state.cursor}
        above={() => layout.isRoomy && <Box height={1} />}
        label={({name, level, about}) => (
          <>
            {level.padEnd(10) + name.padEnd(12)}
            {layout.isRoomy && (
              <Text color={colours.muted}>{withKeys(about, keys, symbolOfKey)}</Text>
            )}
          </>
        )}
      />
      {bot ? (
        <Text>A saved game never starts a bot. To face {quote(bot)}, name it with --computer.</Text>
      ) : (
        <Text color={colours.muted}>
          {layout.isRoomy
            ? 'For a bot of your own, start pigsfly with --computer bot.js.'
            : withKeys(choices[state.cursor]!.about, keys, symbolOfKey)}
        </Text>
      )}
    </Box>
  );
}
