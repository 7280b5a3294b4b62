import wrapAnsi from 'wrap-ansi';
import {spanOf, type Picture, type Span} from '../../drawing/picture.js';

/** Wrapped here and not by Ink, so that a view knows how many rows it has used. */
export function paragraph(piece: string | Span, width: number): Picture {
  const span = spanOf(piece);
  const lines = wrapAnsi(span.text, width, {hard: true}).split('\n');
  return lines.map((text) => [{...span, text}]);
}
