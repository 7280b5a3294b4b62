import type {Context} from '../../../app/screen.js';
import type {Grid} from '../../../drawing/grid.js';
import {bold, muted, paragraph, type Picture} from '../../../drawing/picture.js';
import type {Debrief} from '../debrief.js';
import type {Flight} from '../flight.js';
import {flightMap, mapLegend} from '../scene/map.js';
import type {Flying} from '../screens/flying.js';
import {againstPar} from '../screens/words.js';
import {verdictOf} from '../verdict.js';

function wordsOf(flight: Flight, report: Debrief | undefined, width: number): Picture {
  const isLanded = flight.outcome === 'landed';
  const standing = isLanded && report ? [againstPar(flight, report.par)] : [];
  // Where par was matched or beaten, the advice says only that.
  const advice = (report?.overPar ?? 1) > 0 ? (report?.advice ?? []) : [];
  return [
    ...paragraph(bold(report?.verdict ?? verdictOf(flight), isLanded ? 'good' : 'bad'), width),
    ...standing.map((span) => [bold(`Grade ${report!.grade}  `), span]),
    ...paragraph(report ? advice.join(' ') : muted('Looking for a better way…'), width),
  ];
}

/** What happened in words, then your path beside par's over the ground. */
export function drawDebrief(
  grid: Grid,
  {cockpit: {flight}, report, par}: Flying,
  {look}: Context,
): void {
  const {width, height} = grid;
  const found = report ?? (par ? {par} : undefined);
  const top = Math.min(4, Math.floor(height * 0.4));
  grid.putPicture(0, 0, wordsOf(flight, report, width).slice(0, top));
  grid.putGrid(0, top, flightMap(flight, found, width, height - top - 1, look));
  grid.putLine(0, height - 1, mapLegend(flight, found, look.ascii));
}
