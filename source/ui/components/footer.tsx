import {memo} from 'react';
import {sum} from '../../common/numbers.js';
import {bold, muted} from '../../drawing/picture.js';
import {Fitted} from './styled.js';

interface Hint {
  keys: readonly string[];
  shown: string;
  label?: string;
}

interface Props {
  own: readonly Hint[];
  common: readonly Hint[];
  width: number;
}

const GAP = '  ';

const lengthOf = (hints: readonly Hint[]): number =>
  sum(hints.map(({shown, label}) => `${GAP}${shown} ${label}`.trimEnd().length)) - GAP.length;

const bare = (hint: Hint): Hint => ({...hint, label: ''});

/** Help and the way out always show, giving up their labels to the screen's first two keys. */
function hintsFor({own, common, width}: Props): Hint[] {
  const isTyping = own.some(({keys}) => keys.includes('text'));
  const labelled = own.filter(({label}) => label);
  const [first, second] = common as [Hint, Hint];
  const tails = isTyping
    ? [[]]
    : [
        [first, second],
        [first, bare(second)],
        [bare(first), bare(second)],
      ];
  const always =
    tails.find((tail) => lengthOf([...labelled.slice(0, 2), ...tail]) <= width) ?? tails.at(-1)!;
  const chosen: Hint[] = [];
  for (const hint of labelled)
    if (lengthOf([...chosen, hint, ...always]) <= width) chosen.push(hint);
  return [...chosen, ...always];
}

const isSame = (a: readonly Hint[], b: readonly Hint[]): boolean =>
  a.length === b.length && a.every((hint, index) => hint === b[index]);

export const Footer = memo(
  function Footer(props: Props) {
    const line = hintsFor(props).flatMap(({shown, label}) => [
      GAP,
      bold(shown),
      muted(` ${label}`.trimEnd()),
    ]);
    return <Fitted picture={[line.slice(1)]} />;
  },
  (a, b) => a.width === b.width && isSame(a.own, b.own) && isSame(a.common, b.common),
);
