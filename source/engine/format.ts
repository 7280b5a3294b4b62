import * as v from 'valibot';
import {LIMITS} from '../common/limits.js';
import {advance, newFlight, runsOf, type Flight} from '../games/lander/flight.js';
import {altitudeProblem, LIVE_DT} from '../games/lander/worlds.js';
import {actionsOf, isLegal, isOver, newGame, play, type PigState} from '../games/pig/state.js';
import {isFace} from '../games/pig/rules.js';
import {FORMAT_VERSION, limited, parseJson, safeText, shortName} from './json.js';
import {MARKS, type Recording} from './recording.js';

// The format is described in docs/recordings.md.

const label = {
  version: v.literal(FORMAT_VERSION),
  started: v.pipe(v.string(), v.isoTimestamp()),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  // Checked as they are played, so that a fault is named by its number.
  actions: v.custom<unknown[]>(Array.isArray, 'expected a list'),
};

const rules = <Name extends string>(name: Name) =>
  v.literal(name, (issue) => `this version does not know the rules ${issue.received}`);

const player = v.object({name: shortName, computer: v.optional(v.pipe(safeText, v.nonEmpty()))});

const pigFile = v.object({
  ...label,
  game: v.literal('pig'),
  setup: v.object({
    rules: rules('pig'),
    goal: limited(LIMITS.goal),
    players: v.strictTuple([player, player]),
    first: v.picklist([1, 2]),
  }),
  dice: v.optional(
    v.object({
      seed: v.string(),
      script: v.optional(v.array(v.pipe(v.number(), v.check(isFace, 'expected 1 to 6')))),
      perTurn: v.optional(v.boolean()),
    }),
  ),
});

const world = v.object({
  name: shortName,
  gravity: limited(LIMITS.gravity),
  engine: limited(LIMITS.engine),
  height: limited(LIMITS.height),
  ground: limited(LIMITS.ground),
  fuel: limited(LIMITS.fuel),
});

const landerFile = v.object({
  ...label,
  game: v.literal('lander'),
  setup: v.pipe(
    v.object({rules: rules('lander'), world, dt: limited(LIMITS.dt), live: v.boolean()}),
    v.check((setup) => !altitudeProblem(setup.world), 'the height is out of range for the ground'),
    v.check(({live, dt}) => !live || dt === LIVE_DT, `in real time dt is ${LIVE_DT}`),
  ),
});

const recordingFile = v.variant(
  'game',
  [pigFile, landerFile],
  'not a recording of "pig" or "lander"',
);

const impossible = (index: number, why: string) =>
  new Error(`has an impossible action, number ${index + 1}: ${why}`);

function playAction(game: PigState, action: unknown, index: number): PigState {
  if ((action === 'hold' || typeof action === 'number') && isLegal(game, action)) {
    return play(game, action);
  }
  if (isOver(game)) throw impossible(index, 'the game was over');
  throw impossible(
    index,
    action === 'hold' ? 'a hold before any roll' : 'expected a roll from 1 to 6, or "hold"',
  );
}

const run = v.strictTuple([
  v.picklist(['burn', 'coast']),
  v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
]);

function flyAction(flight: Flight, action: unknown, index: number): Flight {
  if (!v.is(run, action)) throw impossible(index, 'expected ["burn", steps] or ["coast", steps]');
  const [kind, steps] = action;
  const next = advance(flight, {burn: kind === 'burn', steps});
  if (next.steps < flight.steps + steps) throw impossible(index, 'the flight was over');
  return next;
}

/** Throws an error whose message can follow the file's name. */
export function parseRecording(text: string, id: string): Recording {
  const file = parseJson(text, recordingFile);
  const {started, marks, daily, actions} = file;
  if (file.game === 'lander') {
    const {dt, live} = file.setup;
    const flight = actions.reduce(flyAction, newFlight({world: file.setup.world, dt, live}));
    return {kind: 'lander', id, started, marks, daily, flight};
  }
  const {goal, players, first} = file.setup;
  const game = actions.reduce(playAction, newGame({goal, players, first: first === 1 ? 0 : 1}));
  return {kind: 'pig', id, started, marks, daily, game, dice: file.dice ?? {seed: started}};
}

function contentsOf(recording: Recording) {
  if (recording.kind === 'lander') {
    const {flight} = recording;
    const actions = runsOf(flight).map(({burn, steps}) => [burn ? 'burn' : 'coast', steps]);
    return {setup: {rules: 'lander', ...flight.setup}, actions};
  }
  const {game, dice} = recording;
  const setup = {rules: 'pig', ...game.setup, first: game.setup.first + 1};
  return {setup, dice, actions: actionsOf(game)};
}

/** One key to a line: small, and still easy to read. */
export function serializeRecording(recording: Recording): string {
  const {kind, started, marks, daily} = recording;
  const file = {version: FORMAT_VERSION, game: kind, started, marks, daily};
  const lines = Object.entries({...file, ...contentsOf(recording)})
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
