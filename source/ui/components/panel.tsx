import {Box, type BoxProps} from 'ink';
import type {ReactNode} from 'react';
import type {Tone} from '../../drawing/theme.js';
import {useTheme} from '../theme.js';

export function Panel({tone = 'muted', ...box}: BoxProps & {tone?: Tone; children: ReactNode}) {
  const {colours} = useTheme();
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      paddingX={1}
      borderStyle="round"
      borderColor={colours[tone]}
      {...box}
    />
  );
}
