import {Box, Text, Transform} from 'ink';
import {createContext, memo, use} from 'react';
import type {Line, Picture} from '../../drawing/picture.js';
import type {Look} from '../../drawing/theme.js';
import {styleLine} from '../../terminal/styling.js';

export const LookContext = createContext<Look>({colours: 256, ascii: false});

// A line is styled before it reaches Ink: nested Text costs several times as much a frame,
// and a string is all that it takes to see that a line has not changed.
const StyledText = memo(function StyledText({text}: {text: string}) {
  return <Text wrap="truncate">{text || ' '}</Text>;
});

/** One line, cut off where it does not fit. */
export function Row({line}: {line: Line}) {
  return <StyledText text={styleLine(line, use(LookContext))} />;
}

export function Rows({picture}: {picture: Picture}) {
  const look = use(LookContext);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {picture.map((line, index) => (
        <StyledText key={index} text={styleLine(line, look)} />
      ))}
    </Box>
  );
}

const Artwork = memo(function Artwork({bare, styled}: {bare: string; styled: string}) {
  const lines = styled.split('\n');
  return <Transform transform={(_line, index) => lines[index] ?? ''}>{bare}</Transform>;
});

/** A picture that is known to fit. Ink lays out the bare text and the colours go on last, which is cheaper. */
export function Fitted({picture}: {picture: Picture}) {
  const look = use(LookContext);
  const draw = (each: Look) => picture.map((line) => styleLine(line, each) || ' ').join('\n');
  return <Artwork bare={draw({...look, colours: 0})} styled={draw(look)} />;
}

/** The same, at a cell of its parent and over whatever came before it. */
export function Placed({x, y, picture}: {x: number; y: number; picture: Picture}) {
  return (
    <Box position="absolute" left={x} top={y}>
      <Fitted picture={picture} />
    </Box>
  );
}
