import {Box} from 'ink';
import {bold, muted, pad, type Line, type Picture} from '../../drawing/picture.js';
import type {Flight} from '../../lander/flight.js';
import {Rows} from '../components/styled.js';
import type {Context} from '../screen-type.js';
import {endingOf, instrumentsOf} from './instruments.js';
import {Scene, type Sights} from './scene.js';
import {rowLine} from './trail.js';

interface Props extends Sights {
  context: Context;
  status: Line;
  /** Shown over the sky while the flight waits. */
  card?: Picture;
}

function Dials({flight, width, isRoomy}: {flight: Flight; width: number; isRoomy: boolean}) {
  const picture = instrumentsOf(flight, width).flatMap(({label, value, note, gauge}) =>
    isRoomy
      ? [[], [muted(label)], [...pad([bold(value)], width - note.text.length), note], gauge]
      : [
          [
            ...pad(
              [muted(label.length + value.length < width ? label : label.slice(0, 3))],
              width - value.length,
            ),
            bold(value, note.text ? note.tone : undefined),
          ],
          gauge,
        ],
  );
  return <Rows picture={picture} />;
}

function Card({card, width, top}: {card: Picture; width: number; top: number}) {
  const inside = 37;
  const edge = (left: string, right: string) => [muted(left + '─'.repeat(inside + 1) + right)];
  const rows = card.map((line) => [muted('│ '), ...pad(line, inside), muted('│')]);
  return (
    <Box position="absolute" top={top} left={Math.max(0, Math.floor((width - inside - 3) / 2))}>
      <Rows picture={[edge('╭', '╮'), ...rows, edge('╰', '╯')]} />
    </Box>
  );
}

export function LiveBoard({context, status, card, ...sights}: Props) {
  const {flight} = sights;
  const {layout, settings, look} = context;
  const {width, height, isRoomy} = layout;
  const dialWidth = isRoomy ? 18 : 13;
  const sceneWidth = width - dialWidth - (isRoomy ? 3 : 1);
  const ending = endingOf(flight, width);
  // The scene keeps its size when the verdict comes, unless there is no room for both.
  const below = [
    rowLine(flight, width),
    ...(flight.outcome ? ending : isRoomy ? [[], status] : [status]),
  ];
  const sceneHeight = height - below.length;
  const skin = look.ascii ? 'mono' : settings.skin;
  return (
    <>
      <Box height={sceneHeight} justifyContent="space-between">
        <Scene
          {...sights}
          width={sceneWidth}
          height={sceneHeight}
          skin={skin}
          isCalm={settings.reducedMotion}
        />
        <Dials flight={flight} width={dialWidth} isRoomy={isRoomy} />
        {card && (
          <Card
            card={card}
            width={isRoomy ? sceneWidth : width}
            top={isRoomy ? Math.floor(sceneHeight / 2) - 2 : 2}
          />
        )}
      </Box>
      <Rows picture={below} />
    </>
  );
}
