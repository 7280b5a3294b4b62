import {largeText} from '../../../drawing/art.js';
import {flightPlot} from '../flight-plot.js';
import {beside, bold, muted, toned} from '../../../drawing/picture.js';
import {findingsOf, type Debrief} from '../debrief.js';
import {Rows} from '../../../ui/components/styled.js';
import {useTheme} from '../../../ui/theme.js';
import type {Layout} from '../../../app/layout.js';
import {endingOf} from './instruments.js';
import {rowLine} from './trail.js';

const SIDE_WIDTH = 28;
const LEAST_PLOT = 6;

export function DebriefView({report, layout}: {report: Debrief; layout: Layout}) {
  const {isAscii} = useTheme();
  const {flight, grade} = report;
  const {width, height, isRoomy} = layout;
  const top = [rowLine(flight, width), ...endingOf(flight, width), []];
  const findings = findingsOf(report);
  if (!isRoomy) {
    const lines = [
      ...top,
      ...findings.map(([label, finding]) => [muted(label.padEnd(12)), finding]),
    ];
    const rest = height - lines.length;
    return (
      <Rows
        picture={[...lines, ...(rest >= LEAST_PLOT ? flightPlot(report, width, rest) : [])].slice(
          0,
          height,
        )}
      />
    );
  }
  const tone = grade === 'F' ? 'bad' : 'good';
  const side = [
    ...largeText(grade, isAscii).map((row) => [toned(tone, row)]),
    ...findings.flatMap(([label, finding]) =>
      label === 'Grade' ? [[bold(`Grade ${finding}`, tone)]] : [[], [muted(label)], [finding]],
    ),
  ];
  const plot = flightPlot(report, width - SIDE_WIDTH - 3, height - top.length);
  return <Rows picture={[...top, ...beside(plot, side, width - SIDE_WIDTH)]} />;
}
