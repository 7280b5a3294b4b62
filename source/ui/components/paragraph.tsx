import {Text, type TextProps} from 'ink';
import wrapAnsi from 'wrap-ansi';

/** Ink's own wrapping can leave a space at the start of a line. */
export function Paragraph({
  width,
  children,
  ...style
}: TextProps & {width: number; children: string}) {
  return <Text {...style}>{wrapAnsi(children, width, {hard: true})}</Text>;
}
