import type {Context} from '../../../app/screen.js';
import type {Grid} from '../../../drawing/grid.js';
import {cameraAfter, viewAt} from '../camera.js';
import {moveOf, poseOf, STEP_TIME} from '../cockpit.js';
import type {Flight} from '../flight.js';
import {dangersOf, forecast} from '../forecast.js';
import {poseAt, poseWithin} from '../pose.js';
import {instruments} from '../scene/instruments.js';
import {Lens, shapeOf} from '../scene/lens.js';
import {drawScene} from '../scene/scene.js';
import {AFTERMATH, cameraOf, sceneRows, type Flying} from '../screens/flying.js';
import {rocketsFor} from '../screens/results.js';
import {statusOf, type Card} from '../screens/words.js';
import {drawCard, drawCentred} from './card.js';

interface Extras {
  card: Card | undefined;
  /** What the fuel gauge holds. */
  tank: number;
  /** What is in it once an ending has been paid for. */
  fuel?: number;
  tip?: string;
}

/** The milliseconds for which an ending is seen before its card, and those that its points take. */
const CARD_DELAY = 350;
const COUNT_TIME = 700;

export function drawFlight(
  grid: Grid,
  flying: Flying,
  {card, tank, fuel, tip}: Extras,
  context: Context,
): void {
  const {cockpit, ghost, endedAt} = flying;
  const {flight} = cockpit;
  const {now, look, settings} = context;
  const rows = sceneRows(grid);
  const [craft, move] = [poseOf(cockpit), moveOf(cockpit)];
  const view = viewAt(cameraOf(flying, shapeOf(grid.width, rows), context), now);
  const isByHand = !flight.outcome && !cockpit.orders;
  const dangers = isByHand ? dangersOf(flight, move) : [];
  const aftermath = settings.reducedMotion
    ? AFTERMATH
    : Math.min(AFTERMATH, now - (endedAt ?? now));
  const seconds = flight.steps + cockpit.share + (flight.outcome ? aftermath / STEP_TIME : 0);
  drawScene(
    grid,
    rows,
    {
      flight,
      craft,
      view,
      aftermath,
      ahead: isByHand ? forecast(flight, move) : undefined,
      showsSpeeds: !card,
      ghost: ghost && {name: ghost.name, craft: poseAt(ghost.flight, seconds)},
      rockets: rocketsFor(flight),
      now: settings.reducedMotion ? undefined : seconds * STEP_TIME,
    },
    look,
  );
  const readings = {
    site: flight.site,
    craft: {...craft, fuel: fuel ?? craft.fuel},
    move: flight.outcome ? craft : move,
    dangers,
    tank,
  };
  grid.putPicture(0, rows, instruments(readings, grid.width, grid.height));
  if (!card) {
    statusOf(flying, dangers, context, tip).forEach((line, row) =>
      drawCentred(grid, grid.width / 2, row, line),
    );
  } else if (!flight.outcome || aftermath >= CARD_DELAY) {
    const column = Math.round(new Lens(view, grid.width, rows).column(craft.x));
    const counted = flight.outcome ? Math.min(1, (aftermath - CARD_DELAY) / COUNT_TIME) : -1;
    drawCard(grid, rows, card, column, counted, context);
  }
}

/** A recorded flight, with `share` of its last step flown. */
export function drawReplay(
  grid: Grid,
  flight: Flight,
  share: number,
  {look, settings}: Context,
): void {
  const rows = sceneRows(grid);
  const {site} = flight;
  const craft = poseWithin(flight, share);
  const time = (flight.steps - 1 + share) * STEP_TIME;
  const camera = cameraAfter(flight, shapeOf(grid.width, rows));
  const view = settings.reducedMotion ? camera.to : viewAt(camera, time);
  const shown = share < 1 ? (flight.before ?? flight) : flight;
  const now = settings.reducedMotion ? undefined : time;
  drawScene(
    grid,
    rows,
    {flight: shown, craft, view, aftermath: AFTERMATH, rockets: 0, now, showsSpeeds: true},
    look,
  );
  const readings = {site, craft, move: craft, dangers: [], tank: site.start.fuel};
  grid.putPicture(0, rows, instruments(readings, grid.width, grid.height));
}
