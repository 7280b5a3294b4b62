import {memo} from 'react';
import {bold, clip, muted, pad, widthOf} from '../../drawing/picture.js';
import {Fitted} from './styled.js';

interface Props {
  title: string;
  aside?: string;
  notice?: string;
  width: number;
}

export const Header = memo(function Header({title, aside = '', notice, width}: Props) {
  if (notice) return <Fitted picture={[[bold(clip(`! ${notice}`, width), 'warn')]]} />;
  const left = [bold(clip(title, width))];
  const fits = widthOf([...left, aside]) + 2 <= width;
  return (
    <Fitted picture={[fits ? [...pad(left, width - widthOf([aside])), muted(aside)] : left]} />
  );
});
