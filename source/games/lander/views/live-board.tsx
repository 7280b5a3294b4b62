import type {Grid} from '../../../drawing/grid.js';
import {bold, muted, pad, type Line, type Picture} from '../../../drawing/picture.js';
import {Canvas} from '../../../ui/components/canvas.js';
import type {Context} from '../../../app/screen.js';
import {endingOf, instrumentsOf, type Instrument} from './instruments.js';
import {drawScene, type Sights} from './scene.js';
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
  function draw(grid: Grid): void {
    const skin = look.ascii ? 'mono' : settings.skin;
    drawScene(grid, {
      ...sights,
      width: sceneWidth,
      height: sceneHeight,
      skin,
      isCalm: settings.reducedMotion,
    });
    for (const [index, instrument] of instrumentsOf(flight, dialWidth).entries()) {
      const dial = (isRoomy ? fullDial : smallDial)(instrument, dialWidth);
      grid.putPicture(width - dialWidth, isRoomy ? index * 4 + 1 : index * 2, dial);
    }
    if (card) {
      const left = Math.floor(((sceneWidth >= CARD_WIDTH ? sceneWidth : width) - CARD_WIDTH) / 2);
      grid.putPicture(left, Math.floor(sceneHeight / 2) - 2, framed(card));
    }
    grid.putPicture(0, sceneHeight, [rowLine(flight, width), ...news]);
  }
  return <Canvas width={width} height={height} draw={draw} />;
}
