import {Box} from 'ink';
import {bold, muted, pad, type Line, type Picture} from '../../../drawing/picture.js';
import type {Flight} from '../flight.js';
import {Placed, Rows} from '../../../ui/components/styled.js';
import type {Context} from '../../../app/screen.js';
import {endingOf, instrumentsOf, type Instrument} from './instruments.js';
import {Scene, type Sights} from './scene.js';
import {rowLine} from './trail.js';

interface Props extends Sights {
  context: Context;
  status: Line;
  /** Shown over the sky while the flight waits. */
  card?: Picture;
}

const CARD_WIDTH = 40;

const fullDial = ({label, value, note, gauge}: Instrument, width: number): Picture => [
  [muted(label)],
  [...pad([bold(value)], width - note.text.length), note],
  gauge,
];

function smallDial({label, value, note, gauge}: Instrument, width: number): Picture {
  const name = label.length + value.length < width ? label : label.slice(0, 3);
  const figure = bold(value, note.text ? note.tone : undefined);
  return [[...pad([muted(name)], width - value.length), figure], gauge];
}

function Dials({
  flight,
  x,
  width,
  isRoomy,
}: {
  flight: Flight;
  x: number;
  width: number;
  isRoomy: boolean;
}) {
  return instrumentsOf(flight, width).map((instrument, index) => (
    <Placed
      key={instrument.label}
      x={x}
      y={isRoomy ? index * 4 + 1 : index * 2}
      picture={(isRoomy ? fullDial : smallDial)(instrument, width)}
    />
  ));
}

/** Drawn by hand, because a Box's border would let the stars show through. */
function framed(card: Picture): Picture {
  const edge = (left: string, right: string) => [muted(left + '─'.repeat(CARD_WIDTH - 2) + right)];
  const rows = card.map((line) => [muted('│ '), ...pad(line, CARD_WIDTH - 3), muted('│')]);
  return [edge('╭', '╮'), ...rows, edge('╰', '╯')];
}

export function LiveBoard({context, status, card, ...sights}: Props) {
  const {flight} = sights;
  const {layout, settings, look} = context;
  const {width, height, isRoomy} = layout;
  const dialWidth = isRoomy ? 18 : 13;
  const sceneWidth = width - dialWidth - (isRoomy ? 3 : 1);
  // The scene keeps its size when the verdict comes, unless there is no room for both.
  const news = flight.outcome ? endingOf(flight, width) : [...(isRoomy ? [[]] : []), status];
  const sceneHeight = height - news.length - 1;
  return (
    <>
      <Box height={sceneHeight}>
        <Scene
          {...sights}
          width={sceneWidth}
          height={sceneHeight}
          skin={look.ascii ? 'mono' : settings.skin}
          isCalm={settings.reducedMotion}
        />
        <Dials flight={flight} x={width - dialWidth} width={dialWidth} isRoomy={isRoomy} />
        {card && (
          <Placed
            x={Math.floor(((sceneWidth >= CARD_WIDTH ? sceneWidth : width) - CARD_WIDTH) / 2)}
            y={Math.floor(sceneHeight / 2) - 2}
            picture={framed(card)}
          />
        )}
      </Box>
      <Rows picture={[rowLine(flight, width), ...news]} />
    </>
  );
}
