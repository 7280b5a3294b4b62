import {LIMITS} from '../common/limits.js';
import {WORLD_IDS, WORLDS, type WorldId} from '../games/lander/worlds.js';
import {MODES, type Mode} from '../games/pig/modes.js';
import {SKINS} from '../engine/settings.js';
import {faces, numberIn, oneOf, someText, strategyName, twoNames, type Parser} from './values.js';

export interface Flag<T = unknown> {
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  help: string;
  parse: Parser<T>;
}

const toggle = (help: string): Flag<boolean> => ({help, parse: () => true});

const taking = <T>(value: string, parse: Parser<T>, help: string): Flag<T> => ({
  value,
  parse,
  help,
});

const figure = (name: keyof typeof LIMITS, help: string) =>
  taking('N', numberIn(LIMITS[name]), help);

const mode: Parser<Mode> = (text, label) => Number(oneOf(MODES.map(String))(text, label)) as Mode;

/** Classic also answers to the name that it shows. */
const world: Parser<WorldId> = (text, label) =>
  text.trim().toLowerCase() === WORLDS.classic.name.toLowerCase()
    ? 'classic'
    : oneOf(WORLD_IDS)(text, label);

export const FLAGS = {
  mode: taking('1|2|3', mode, '1 two humans, 2 against the computer, 3 two computers'),
  goal: figure('goal', 'The score that wins, 2 to 500 (100)'),
  computer: taking(
    'STRATEGY',
    (text) => [strategyName(text)],
    'Who plays the computer; twice for one each (hold-20)',
  ),
  names: taking('A,B', twoNames, "The players' names"),
  seed: taking('TEXT', someText, 'The same text gives the same rolls'),
  dice: taking('4,1,6', faces, 'These rolls first, then the usual die'),
  games: figure('games', 'Also play this many games, up to 1,000,000,000'),
  live: toggle('In real time, at steps of 0.02 s'),
  world: taking('NAME', world, WORLD_IDS.join(', ')),
  gravity: figure('gravity', '0.01 to 100'),
  engine: figure('engine', "The engine's acceleration, 0 to 1,000"),
  height: figure('height', 'Where the flight starts, up to 10,000 over the ground'),
  ground: figure('ground', '-10,000 to 10,000'),
  fuel: figure('fuel', 'Seconds of full burn, 0 to 10,000'),
  dt: figure('dt', 'Seconds in a turn, 0.01 to 5 (0.5)'),
  autopilot: toggle('Watch the perfect landing'),
  skin: taking('NAME', oneOf(SKINS), 'apollo or mono, for real time'),
  record: taking('FILE', someText, "Write the game's recording to this file"),
  out: taking('FILE', someText, 'Write the page here, and do not open it'),
  json: toggle('Answer in JSON'),
  plain: toggle('Line-by-line text'),
  ascii: toggle('Draw with ASCII only'),
  'no-color': toggle('Draw without colour'),
  help: toggle('Show this help'),
  version: toggle('Show the version'),
};

export type FlagName = keyof typeof FLAGS;

export type Flags = {[Name in FlagName]?: ReturnType<(typeof FLAGS)[Name]['parse']>};

/** A command line that has been checked. */
export interface Call {
  operands: string[];
  flags: Flags;
}
