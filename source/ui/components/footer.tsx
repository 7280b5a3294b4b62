import {Box, Text} from 'ink';
import {HINT_GAP, type Hint} from '../../app/hints.js';
import {useTheme} from '../theme.js';

export function Footer({hints}: {hints: readonly Hint[]}) {
  const {colours} = useTheme();
  return (
    <Box gap={HINT_GAP}>
      {hints.map(({shown, label}, index) => (
        <Text key={index}>
          <Text bold>{shown}</Text>
          {label && <Text color={colours.muted}> {label}</Text>}
        </Text>
      ))}
    </Box>
  );
}
