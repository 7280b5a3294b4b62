import {Box, measureElement, type BoxProps, type DOMElement} from 'ink';
import {createContext, use, useEffect, useRef, type ReactNode} from 'react';

/** Gets the column that was clicked, counting from the box's left edge. */
type Handler = (column: number) => void;

/** The boxes on show that answer to a click. */
export class ClickTargets {
  readonly #handlers = new Map<DOMElement, Handler>();

  add(box: DOMElement, handler: Handler): () => void {
    this.#handlers.set(box, handler);
    return () => void this.#handlers.delete(box);
  }

  /** Says whether anything was there. */
  click(column: number, row: number): boolean {
    for (const [box, handler] of this.#handlers) {
      const {x, y, width, height} = measureElement(box);
      if (column < x || column >= x + width || row < y || row >= y + height) continue;
      handler(column - x);
      return true;
    }
    return false;
  }
}

export const ClickContext = createContext(new ClickTargets());

export function Clickable({onClick, ...box}: BoxProps & {onClick: Handler; children: ReactNode}) {
  const targets = use(ClickContext);
  const ref = useRef<DOMElement>(null);
  useEffect(() => targets.add(ref.current!, onClick));
  return <Box ref={ref} {...box} />;
}
