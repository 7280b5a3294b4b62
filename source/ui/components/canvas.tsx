import {Box, type DOMElement} from 'ink';
import {createContext, use, useEffect, useMemo, useRef} from 'react';
import {Grid} from '../../drawing/grid.js';
import {Rows} from './styled.js';

/** Shows a grid where Ink has laid out a box, until the function that it returns is called. */
export type ShowGrid = (grid: Grid, box: DOMElement) => () => void;

export const PainterContext = createContext<ShowGrid | undefined>(undefined);

interface Props {
  width: number;
  height: number;
  /** Draws the whole picture on a blank grid, once for each render. */
  draw: (grid: Grid) => void;
}

function PaintedCanvas({width, height, draw, showGrid}: Props & {showGrid: ShowGrid}) {
  const box = useRef<DOMElement>(null);
  const grid = useMemo(() => new Grid(width, height), [width, height]);
  // Not a layout effect: that, or a new element, would count as a change for Ink to lay out.
  useEffect(() => {
    grid.clear();
    draw(grid);
    return showGrid(grid, box.current!);
  });
  return useMemo(
    () => <Box ref={box} width={width} height={height} flexShrink={0} />,
    [width, height],
  );
}

function TextCanvas({width, height, draw}: Props) {
  const grid = new Grid(width, height);
  draw(grid);
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Rows picture={grid.picture()} />
    </Box>
  );
}

/**
 * A moving picture. Ink gives it its place, and its cells go straight to the painter, over any
 * text there. While no Box or Text renders with it, a frame costs Ink nothing. Where there is no
 * painter, as in a snapshot, it is ordinary text.
 */
export function Canvas(props: Props) {
  const showGrid = use(PainterContext);
  return showGrid ? <PaintedCanvas {...props} showGrid={showGrid} /> : <TextCanvas {...props} />;
}
