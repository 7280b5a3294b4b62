import {Box, Text} from 'ink';
import {createContext, use} from 'react';
import {spanOf, type Line, type Picture} from '../../drawing/picture.js';
import {TONES, type Look, type Tone} from '../../drawing/theme.js';

export const LookContext = createContext<Look>({colours: 256, ascii: false});

export function colourOf(tone: Tone | undefined, {colours}: Look): string | undefined {
  if (!tone || colours === 0) return undefined;
  const [name, index] = TONES[tone];
  return colours === 256 ? `ansi256(${index})` : name;
}

/** One line, cut off where it does not fit. */
export function Row({line}: {line: Line}) {
  const look = use(LookContext);
  const spans = line.map(spanOf).filter(({text}) => text !== '');
  return (
    <Text wrap="truncate">
      {spans.length === 0 && ' '}
      {spans.map(({text, tone, back, bold}, index) =>
        tone || bold ? (
          <Text
            key={index}
            color={colourOf(tone, look)}
            backgroundColor={colourOf(back, look)}
            bold={bold}
          >
            {text}
          </Text>
        ) : (
          text
        ),
      )}
    </Text>
  );
}

export function Rows({picture}: {picture: Picture}) {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {picture.map((line, index) => (
        <Row key={index} line={line} />
      ))}
    </Box>
  );
}
