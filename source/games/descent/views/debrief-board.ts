import type {Context} from '../../../app/screen.js';
import type {Grid} from '../../../drawing/grid.js';
import {bold, muted, paragraph, type Picture} from '../../../drawing/picture.js';
import type {Debrief} from '../debrief.js';
import type {Flight} from '../flight.js';
import {flightMap, mapLegend} from '../scene/map.js';
import type {Flying} from '../screens/flying.js';
import {againstPar} from '../screens/words.js';
import {verdictOf} from '../verdict.js';

/** As many whole sentences as fit. */
function wordsOf(
  flight: Flight,
  report: Debrief | undefined,
  width: number,
  rows: number,
): Picture {
  const isLanded = flight.outcome === 'landed';
  const verdict = paragraph(bold(verdictOf(flight), isLanded ? 'good' : 'bad'), width);
  if (!report) return [...verdict, [muted('Looking for a better way…')]];
  const {grade, par, overPar = 1, advice} = report;
  const head = isLanded
    ? [...verdict, [bold(`Grade ${grade}  `), againstPar(flight, par)]]
    : verdict;
  // Where par was matched or beaten, the advice says only that.
  const choices = overPar > 0 ? advice.map((_, last) => advice.slice(0, last + 1).join(' ')) : [];
  const told = choices.map((text) => paragraph(text, width));
  return [...head, ...(told.findLast(({length}) => head.length + length <= rows) ?? told[0] ?? [])];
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
  grid.putPicture(0, 0, wordsOf(flight, report, width, top).slice(0, top));
  grid.putGrid(0, top, flightMap(flight, found, width, height - top - 1, look));
  grid.putLine(0, height - 1, mapLegend(flight, found, look.ascii));
}
