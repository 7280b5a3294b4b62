import {open, type Context, type Entry, type GameScreens} from '../../../app/screen.js';
import {cycle} from '../../../common/numbers.js';
import {FLAMES, LUNAR_MODULE, PLUMES, ROCKET} from '../../../drawing/art.js';
import {toned, type Picture} from '../../../drawing/picture.js';
import {pixels} from '../../../drawing/pixels.js';
import type {Look} from '../../../drawing/theme.js';
import type {Flight} from '../flight.js';
import {lander} from '../game.js';
import {SLOW_ENOUGH} from '../readout.js';
import {SKINS, withWorld, worldFor} from '../settings.js';
import {describeWorld, WORLD_IDS} from '../worlds.js';
import {CONTROLS} from './controls.js';
import {flightScreen, live, turns} from './flight.js';
import {toNewFlight, toWorlds} from './worlds.js';

const art = ({ascii}: Look): Picture =>
  ascii
    ? [...ROCKET.map((row) => [row]), ...FLAMES[0]!.map((row) => [toned('flame', row)])]
    : pixels([...LUNAR_MODULE.slice(0, -1), ...PLUMES[0]!]);

function entries({settings, hasMouse}: Context): Entry[] {
  const entry = (key: string, label: string, isLive: boolean, about: string): Entry => ({
    key,
    label,
    group: 'Lander',
    opener: toNewFlight(isLive),
    art,
    about: `${about} Touch down ${SLOW_ENOUGH}, on as little fuel as you can.`,
    detail: describeWorld(worldFor(settings)),
  });
  return [
    entry('4', 'Turn by turn', false, 'Burn or coast, a step at a time.'),
    entry('5', 'Real time', true, `Hold ${hasMouse ? 'the mouse or ' : ''}{burn} to burn.`),
  ];
}

export const screens: GameScreens<Flight> = {
  game: lander,
  controls: CONTROLS,
  entries,
  homeKeys: [
    {controls: ['world'], label: 'world', help: 'Pick a world', act: () => open(toWorlds())},
  ],
  fields: [
    {
      label: 'World',
      about: 'Where the lander flies',
      value: ({world}) => world,
      step: ({world}, by) => withWorld(cycle(WORLD_IDS, world, by)),
      picker: toWorlds(),
    },
    {
      label: 'Skin',
      about: 'The look of real-time flight',
      value: ({skin}) => skin,
      step: ({skin}, by) => ({skin: cycle(SKINS, skin, by)}),
    },
  ],
  chapters: [turns, live],
  play: flightScreen,
  review: (recording, context) =>
    recording.state.outcome
      ? flightScreen(recording, context)
      : 'A flight has a debrief once it has ended.',
  replayPace: ({setup}) => (setup.live ? setup.dt * 1000 : 300),
  isMonochrome: ({setup}, {settings}) => setup.live && settings.skin === 'mono',
};
