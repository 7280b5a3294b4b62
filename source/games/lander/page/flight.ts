import {adviceFor, orderFor} from '../coach.js';
import {isBurning, isFlying, type Cockpit} from '../cockpit.js';
import {findingsOf, perfectFlight, type Debrief} from '../debrief.js';
import {format} from '../decimal.js';
import {altitudeOf, fuelShare, isDry, rewind, type Flight} from '../flight.js';
import {rowOf, stateLine, VERDICTS} from '../readout.js';
import {needleOf, SAFE_ZONE} from '../warnings.js';
import {describeWorld} from '../worlds.js';
import {finish} from '../../../common/task.js';
import {findPar} from '../par.js';
import {drawDial, type Dial} from './dials.js';
import {drawScene} from './scene.js';

export interface Page {
  cockpit: Cockpit;
  report: Debrief | undefined;
  /** From 0 at touchdown to 1 when all has settled. */
  aftermath: number;
  isMono: boolean;
  hasCoach: boolean;
}

export const element = <T extends HTMLElement = HTMLElement>(id: string): T =>
  document.getElementById(id) as T;

function say(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function showDials(flight: Flight, isMono: boolean): void {
  const dials: Record<keyof Flight['craft'], Dial> = {
    height: {share: altitudeOf(flight) / altitudeOf(flight, flight.start), zone: [0, 0]},
    velocity: {share: needleOf(flight), zone: [SAFE_ZONE.from, SAFE_ZONE.to]},
    fuel: {share: fuelShare(flight), zone: [0, fuelShare(flight)]},
  };
  for (const name of ['height', 'velocity', 'fuel'] as const) {
    drawDial(element(`${name}-dial`), dials[name], isMono);
    say(name, format(flight.craft[name]));
  }
  say('row', rowOf(flight));
}

function cardOf({flight, phase}: Cockpit) {
  if (flight.outcome)
    return [VERDICTS[flight.outcome], stateLine(flight.craft), 'Fly again'] as const;
  const controls = 'Hold the mouse, a finger or Space to burn. P pauses, R starts again.';
  return phase === 'ready'
    ? ([
        'Touch down slower than 1',
        `${controls}\n\n${describeWorld(flight.setup.world)}.`,
        'Start',
      ] as const)
    : (['Paused', controls, 'Go on'] as const);
}

function showCard({cockpit, report, aftermath}: Page): void {
  const card = element('card');
  card.hidden = isFlying(cockpit) || (report !== undefined && aftermath < 1);
  if (card.hidden) return;
  const [headline, detail, button] = cardOf(cockpit);
  say('headline', headline);
  say('detail', detail);
  say('go', button);
  element('ending').hidden = !report?.lastChance;
  const cells = (report ? findingsOf(report).flat() : []).map((textContent, index) =>
    Object.assign(document.createElement(index % 2 === 0 ? 'dt' : 'dd'), {textContent}),
  );
  element('findings').replaceChildren(...cells);
}

export function show(page: Page): void {
  const {cockpit, aftermath, isMono, hasCoach} = page;
  const {flight, calls} = cockpit;
  const advice =
    hasCoach && !flight.outcome ? adviceFor(flight, calls, !finish(findPar(flight))) : undefined;
  const perfect = finish(perfectFlight(flight.setup));
  const isEmpty = isDry(flight) && !flight.outcome;
  say(
    'advice',
    isEmpty
      ? 'The tank is empty: press to skip ahead'
      : advice
        ? orderFor(advice, isBurning(cockpit)).text
        : '',
  );
  drawScene(element('scene'), {
    flight,
    isBurning: isBurning(cockpit),
    isMono,
    aftermath,
    ghost: advice && perfect && rewind(perfect, flight.steps),
    marker: advice?.call === 'wait' ? advice.altitude : undefined,
  });
  showDials(flight, isMono);
  showCard(page);
}
