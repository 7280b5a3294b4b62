import {open, type Context, type Entry, type GameScreens} from '../../../app/screen.js';
import {dieArt, pigArt} from '../../../drawing/art.js';
import {beside} from '../../../drawing/picture.js';
import {pig} from '../game.js';
import {MODE_NAMES, MODES} from '../modes.js';
import {startMode, withComputers} from '../start.js';
import type {PigState} from '../state.js';
import {CONTROLS} from './controls.js';
import {FIELDS} from './fields.js';
import {toOpponents} from './opponents.js';
import {openGame, playPig} from './play.js';
import {openReview} from './review.js';

function entries({settings}: Context): Entry[] {
  const {names, goal, opponent, computers = [opponent]} = settings;
  const sides = {
    1: names.join(' and '),
    2: `Against ${computers.at(-1)}`,
    3: `${computers[0]} against ${computers.at(-1)}`,
  };
  return MODES.map((mode) => ({
    key: String(mode),
    label: MODE_NAMES[mode],
    group: 'The Game of Pig',
    opener: (context, sources) =>
      openGame(startMode(sources.newIdentity(), mode, settings), context),
    art: (look) =>
      beside([[], ...pigArt(look)], [[], [], ...dieArt(5, false).map((row) => [row])], 26),
    about: `Roll as often as you dare, then hold to bank it. A 1 loses the turn. First to ${goal}.`,
    detail: sides[mode],
  }));
}

export const screens: GameScreens<PigState> = {
  game: pig,
  controls: CONTROLS,
  entries,
  homeKeys: [
    {
      controls: ['opponent'],
      label: 'opponent',
      help: 'Pick an opponent',
      act: () => open(toOpponents),
    },
  ],
  fields: FIELDS,
  chapters: [playPig],
  play: openGame,
  review: openReview,
  replayPace: () => 700,
  branch: (state, seed, {settings}) =>
    withComputers({...state, setup: {...state.setup, dice: {seed}}}, settings.computers),
};
