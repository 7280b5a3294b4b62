import {Box, type BoxProps} from 'ink';
import {use, type ReactNode} from 'react';
import {TONES, type Look, type Tone} from '../../drawing/theme.js';
import {LookContext} from './styled.js';

function colourOf(tone: Tone, {colours}: Look): string | undefined {
  const [name, index] = TONES[tone];
  return {0: undefined, 16: name, 256: `ansi256(${index})`}[colours];
}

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
