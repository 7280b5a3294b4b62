import * as v from 'valibot';
import {LIMITS} from '../../common/limits.js';
import {actionList, impossibleAction, knownRules} from '../../engine/format.js';
import {limited, safeText, shortName, validate} from '../../engine/json.js';
import {isFace} from './rules.js';
import {actionsOf, apply, isOver, newGame, type PigState} from './state.js';

// A file has a face for each roll, and "hold". A choice to roll goes without saying.

const player = v.object({name: shortName, computer: v.optional(v.pipe(safeText, v.nonEmpty()))});

const pigFile = v.object({
  started: v.string(),
  setup: v.object({
    rules: knownRules('pig'),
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
  actions: actionList,
});

function applyStored(state: PigState, action: unknown, index: number): PigState {
  if (isOver(state)) throw impossibleAction(index, 'the game was over');
  if (action === 'hold') {
    if (state.isRolling) throw impossibleAction(index, 'a hold before any roll');
    return apply(state, action);
  }
  if (typeof action === 'number' && isFace(action)) return apply(apply(state, 'roll'), [action]);
  throw impossibleAction(index, 'expected a roll from 1 to 6, or "hold"');
}

export function read(file: unknown): PigState {
  const {started, setup, dice = {seed: started}, actions} = validate(file, pigFile);
  const {goal, players, first} = setup;
  return actions.reduce(applyStored, newGame({goal, players, first: first - 1, dice}));
}

export function write(state: PigState) {
  const {goal, players, first, dice} = state.setup;
  const actions = actionsOf(state).filter((action) => action !== 'roll');
  return {setup: {rules: 'pig', goal, players, first: first + 1}, dice, actions: actions.flat()};
}
