import {Box, type BoxProps} from 'ink';
import {use, type ReactNode} from 'react';
import type {Tone} from '../../drawing/theme.js';
import {colourOf, LookContext} from './styled.js';

export function Panel({tone = 'muted', ...box}: BoxProps & {tone?: Tone; children: ReactNode}) {
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      paddingX={1}
      borderStyle="round"
      borderColor={colourOf(tone, use(LookContext))}
      {...box}
    />
  );
}
