import type {Report} from '../../../commands/command.js';
import type {Task} from '../../../common/task.js';
import {bold} from '../../../drawing/picture.js';
import {debrief} from '../debrief.js';
import {fuelUsed, type Flight} from '../flight.js';
import {flightMap, mapLegend} from '../scene/map.js';
import {describeSite} from './sites.js';

export function* review(flight: Flight): Task<Report> {
  const report = yield* debrief(flight);
  const {outcome = null, steps, craft, touchdown} = flight;
  const {grade, par, lastChance = null, verdict, advice} = report;
  const data = {
    game: 'descent',
    outcome,
    grade: outcome && grade,
    fuel: fuelUsed(flight),
    par: par ? fuelUsed(par) : null,
    steps,
    craft,
    touchdown: touchdown ? {x: touchdown.x, y: touchdown.y} : null,
    lastChance,
    verdict,
    advice,
  };
  return {
    data,
    draw: (look) => [
      [bold(`Debrief: ${describeSite(flight.site)}`)],
      [outcome ? `${verdict} Grade ${grade}.` : verdict],
      ...advice.map((sentence) => [sentence]),
      [],
      ...flightMap(flight, report, 72, 16, look).picture(),
      mapLegend(flight, report, look.ascii),
    ],
  };
}
