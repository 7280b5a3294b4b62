import {capital} from '../common/text.js';
import {
  isFlying,
  newCockpit,
  operate,
  type CockpitAction,
  type Holder,
} from '../games/lander/cockpit.js';
import {debrief, retryPoint, type Debrief} from '../games/lander/debrief.js';
import {isDry, newFlight, setupFor, type Flight} from '../games/lander/flight.js';
import {WORLD_IDS, WORLDS, type WorldId} from '../games/lander/worlds.js';
import {SKINS} from '../games/lander/settings.js';
import {finish} from '../common/task.js';
import {element, show} from '../games/lander/page/flight.js';

/** Milliseconds for the dust to settle. Presses are ignored meanwhile, so the result is seen. */
const AFTERMATH = 900;

function picker(id: string, choices: readonly string[]): HTMLSelectElement {
  const select = element<HTMLSelectElement>(id);
  select.append(...choices.map((choice) => new Option(capital(choice), choice)));
  select.value = document.body.dataset[id] ?? choices[0]!;
  return select;
}

const world = picker('world', WORLD_IDS);
const skin = picker('skin', SKINS);
const coach = element<HTMLInputElement>('coach');
const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;

const freshFlight = () => newFlight(setupFor(WORLDS[world.value as WorldId], true));

let cockpit = newCockpit(freshFlight());
let ending: {report: Debrief; at: number} | undefined;
let frame = 0;

const settled = (): number =>
  ending ? Math.min(1, (performance.now() - ending.at) / AFTERMATH) : 0;

function act(action: CockpitAction = {type: 'tick'}): void {
  cockpit = operate({...cockpit, hasCoach: coach.checked}, action, performance.now());
  if (cockpit.flight.outcome)
    ending ??= {report: finish(debrief(cockpit.flight)), at: performance.now()};
  document.body.dataset['skin'] = skin.value;
  const aftermath = isCalm && ending ? 1 : settled();
  show({
    cockpit,
    report: ending?.report,
    aftermath,
    isMono: skin.value === 'mono',
    hasCoach: coach.checked,
  });
  cancelAnimationFrame(frame);
  if (isFlying(cockpit) || (ending && aftermath < 1)) frame = requestAnimationFrame(() => act());
}

function begin(flight: Flight): void {
  cockpit = newCockpit(flight);
  ending = undefined;
  act();
}

/** The press that starts a flight does not burn. */
function press(holder: Holder): void {
  if (ending) return;
  if (!isFlying(cockpit)) act({type: 'start'});
  else act(isDry(cockpit.flight) ? {type: 'play-out'} : {type: 'press', holder});
}

function goOn(): void {
  if (!ending) act({type: 'start'});
  else if (settled() === 1) begin(freshFlight());
}

const KEYS: Record<string, () => void> = {
  Space: () => press('key'),
  KeyB: () => press('key'),
  ArrowUp: () => act({type: 'press', holder: 'switch'}),
  ArrowDown: () => act({type: 'cut'}),
  Enter: goOn,
  KeyP: () => act({type: isFlying(cockpit) ? 'pause' : 'start'}),
  KeyR: () => begin(freshFlight()),
};

const isOnControl = ({target}: Event): boolean =>
  target instanceof Element && target.closest('header, button') !== null;

addEventListener('keydown', (event) => {
  const handler = KEYS[event.code];
  if (!handler || isOnControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) handler();
});
addEventListener('keyup', ({code}) => {
  if (code === 'Space' || code === 'KeyB') act({type: 'release', holder: 'key'});
});
addEventListener('pointerdown', (event) => {
  if (!isOnControl(event)) press('pointer');
});
for (const type of ['pointerup', 'pointercancel']) {
  addEventListener(type, () => act({type: 'release', holder: 'pointer'}));
}
// A long press on a phone would otherwise open a menu in the middle of a burn.
addEventListener('contextmenu', (event) => isFlying(cockpit) && event.preventDefault());
addEventListener('blur', () => act({type: 'pause'}));
addEventListener('resize', () => act());

/** A control gives the keyboard back once it has been used, so that Space burns. */
function onUse(control: HTMLElement, type: string, use: () => void): void {
  control.addEventListener(type, () => {
    control.blur();
    use();
  });
}

onUse(world, 'change', () => begin(freshFlight()));
onUse(skin, 'change', () => act());
onUse(coach, 'change', () => act());
onUse(element('go'), 'click', goOn);
onUse(
  element('ending'),
  'click',
  () => ending?.report.lastChance && begin(retryPoint(ending.report.lastChance)),
);
act();
