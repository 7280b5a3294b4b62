import {Box} from 'ink';
import {range} from '../../../common/numbers.js';
import {bold, paragraph, muted, type Line, type Picture} from '../../../drawing/picture.js';
import {snapshots, type Flight} from '../flight.js';
import {Rows} from '../../../ui/components/styled.js';
import type {Layout} from '../../../app/layout.js';
import {SLOW_ENOUGH} from '../readout.js';
import {endingOf, instrumentsOf} from './instruments.js';
import {rowLine} from './trail.js';

const BRIEFING = `You are the *, falling towards the ground at |. Coast to save fuel, then burn to touch down ${SLOW_ENOUGH}.`;

function gaugesOf(flight: Flight, width: number): Picture {
  return instrumentsOf(flight, Math.min(width - 26, 48)).map(({label, value, note, gauge}) => [
    muted(label.padEnd(9)),
    bold(`${value} `.padEnd(7)),
    ...gauge,
    ' ',
    note,
  ]);
}

/** The trail of rows fills the height, so that a flight draws its own curve. */
export function TurnBoard({
  flight,
  layout,
  status,
}: {
  flight: Flight;
  layout: Layout;
  status: Line;
}) {
  const {width, height, isRoomy} = layout;
  const gap = isRoomy ? [[]] : [];
  const ending = endingOf(flight, width);
  const below = [
    ...gap,
    ...gaugesOf(flight, width),
    ...gap,
    ...(flight.outcome ? ending : [status, ...gap]),
  ];
  const rows = Math.min(height - below.length, flight.steps + 1);
  const trail = snapshots(
    flight,
    range(rows).map((row) => flight.steps - rows + 1 + row),
  );
  const briefing = flight.steps === 0 ? [[], ...paragraph(BRIEFING, Math.min(width, 60))] : [];
  return (
    <>
      <Box flexGrow={1}>
        <Rows
          picture={[
            ...trail.map((each) => rowLine(each, width, each.steps < flight.steps)),
            ...briefing,
          ]}
        />
      </Box>
      <Rows picture={below} />
    </>
  );
}
