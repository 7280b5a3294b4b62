import {Box} from 'ink';
import type {Picture} from '../../drawing/picture.js';
import {Rows} from './styled.js';

/** A picture at a cell of its parent, over whatever came before it. */
export function Placed({x, y, picture}: {x: number; y: number; picture: Picture}) {
  return (
    <Box position="absolute" left={x} top={y}>
      <Rows picture={picture} />
    </Box>
  );
}
