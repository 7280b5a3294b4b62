import {append, toArray, type Chain} from '../../common/chain.js';
import type {Mover, Rules} from '../../engine/turns.js';
import {reachesGoal, type Decision, type Position} from './rules.js';
import {VARIANTS, type Variant, type VariantName} from './variants.js';

export const SEAT_LIMITS = {min: 2, max: 6};

export interface Player {
  name: string;
  /** The strategy's name. A human has none. */
  computer?: string;
}

/** Where a game's rolls come from. It has no state, so a resumed game goes on where it was. */
export interface Dice {
  seed: string;
  /** Faces that come before the seed's own. */
  script?: readonly number[];
  /** Gives each turn its own rolls, so that one player's choices never shift the other's luck. */
  perTurn?: boolean;
}

export interface PigSetup {
  /** Classic Pig, unless this says otherwise. */
  rules?: VariantName;
  goal: number;
  players: readonly Player[];
  /** The seat that starts. */
  first: number;
  dice: Dice;
}

/** The faces that came up together. */
export type Roll = readonly number[];

/** A seat makes a decision, and chance makes a roll. */
export type PigAction = Decision | Roll;

export interface Turn {
  seat: number;
  rolls: readonly Roll[];
  held: boolean;
  /** The points that it banked, or else lost. */
  stake: number;
  /** Whether those lost were the whole banked score too. */
  isWipe: boolean;
}

export interface PigState {
  setup: PigSetup;
  scores: readonly number[];
  seat: number;
  /** Whether chance is to move: after a choice to roll, and as a turn opens in all but Hog. */
  isRolling: boolean;
  /** How many dice the next roll has. */
  dice: number;
  rolls: readonly Roll[];
  turn: number;
  log: Chain<Turn>;
  turnCount: number;
  rollCount: number;
  faceCount: number;
  holdCount: number;
  winner: number | undefined;
}

export const variantOf = ({rules = 'pig'}: Pick<PigSetup, 'rules'>): Variant => VARIANTS[rules];

/** How a setup or a summary names its rules. Classic Pig's go without saying. */
export const rulesPart = (rules: VariantName = 'pig') => (rules === 'pig' ? {} : {rules});

/** Whether a turn is one throw, of as many dice as the player names. */
export const isHog = ({setup}: Pick<PigState, 'setup'>): boolean =>
  variantOf(setup).mostDice !== undefined;

export const newGame = (setup: PigSetup): PigState => ({
  setup,
  scores: setup.players.map(() => 0),
  seat: setup.first,
  isRolling: !isHog({setup}),
  dice: variantOf(setup).dice,
  rolls: [],
  turn: 0,
  log: undefined,
  turnCount: 0,
  rollCount: 0,
  faceCount: 0,
  holdCount: 0,
  winner: undefined,
});

export const seatsOf = ({setup}: PigState): number[] => [...setup.players.keys()];

export const nextSeat = ({players}: PigSetup, seat: number): number => (seat + 1) % players.length;

/** Every score but this seat's own. */
export const rivalsOf = (state: PigState, seat = state.seat): number[] =>
  state.scores.toSpliced(seat, 1);

/** The best of them. */
export const rivalScore = (state: PigState, seat: number): number =>
  Math.max(...rivalsOf(state, seat));

export const isOver = (state: PigState): boolean => state.winner !== undefined;

export const hasChoice = (state: PigState): boolean => !state.isRolling && !isOver(state);

export const playerOf = (state: PigState, seat = state.seat): Player => state.setup.players[seat]!;

export const isHuman = (state: PigState, seat = state.seat): boolean =>
  playerOf(state, seat).computer === undefined;

/** The one human's seat, in a game against the computer. */
export function loneHuman(state: PigState): number | undefined {
  const humans = seatsOf(state).filter((seat) => isHuman(state, seat));
  return humans.length === 1 ? humans[0] : undefined;
}

export const positionOf = (state: PigState): Position => ({
  score: state.scores[state.seat]!,
  opponent: rivalScore(state, state.seat),
  turn: state.turn,
  goal: state.setup.goal,
});

function toMove(state: PigState): Mover {
  if (isOver(state)) return 'nobody';
  return state.isRolling ? 'chance' : state.seat;
}

const isFrom1To = (most: number, value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

export function isLegal(state: PigState, action: PigAction): boolean {
  const {sides, mostDice = 0} = variantOf(state.setup);
  if (typeof action === 'string') return hasChoice(state) && !isHog(state);
  if (typeof action === 'number') return hasChoice(state) && isFrom1To(mostDice, action);
  const isDue = toMove(state) === 'chance' && action.length === state.dice;
  return isDue && action.every((face) => isFrom1To(sides, face));
}

/** A state that nobody else holds yet, so that it can be changed in place. */
export interface Draft extends PigState {
  rolls: Roll[];
}

/** Written out, since a spread takes Node 20 ten times as long. */
export const draftOf = (state: PigState): Draft => ({
  setup: state.setup,
  scores: state.scores,
  seat: state.seat,
  isRolling: state.isRolling,
  dice: state.dice,
  rolls: state.rolls.slice(),
  turn: state.turn,
  log: state.log,
  turnCount: state.turnCount,
  rollCount: state.rollCount,
  faceCount: state.faceCount,
  holdCount: state.holdCount,
  winner: state.winner,
});

/** Pig's reducer. An action that is not legal changes nothing. */
export function apply(state: PigState, action: PigAction): PigState {
  if (!isLegal(state, action)) return state;
  const next = draftOf(state);
  applyInPlace(next, action);
  return next;
}

/** The action must be legal. A whole game is read far sooner with no copy at each move. */
export function applyInPlace(next: Draft, action: PigAction): void {
  if (isRoll(action)) addRoll(next, action);
  else if (action === 'hold') {
    next.holdCount++;
    endTurn(next, 'hold');
  } else {
    next.isRolling = true;
    if (action !== 'roll') next.dice = action;
  }
}

export const RULES: Rules<PigState, PigAction> = {toMove, apply};

function addRoll(next: Draft, roll: Roll): void {
  const outcome = variantOf(next.setup).outcome(roll);
  next.isRolling = false;
  next.rolls.push(roll);
  next.rollCount++;
  next.faceCount += roll.length;
  if (typeof outcome !== 'number') return endTurn(next, outcome);
  next.turn += outcome;
  if (isHog(next)) endTurn(next, 'hold');
}

function endTurn(next: Draft, ending: 'hold' | 'bust' | 'wipe'): void {
  const {setup, seat, rolls, turn, scores} = next;
  const held = ending === 'hold';
  const isWipe = ending === 'wipe';
  const kept = isWipe ? 0 : scores[seat]!;
  const score = kept + (held ? turn : 0);
  const stake = turn + scores[seat]! - kept;
  next.scores = scores.with(seat, score);
  next.seat = nextSeat(setup, seat);
  next.isRolling = !isHog(next);
  next.rolls = [];
  next.turn = 0;
  next.log = append(next.log, {seat, rolls, held, stake, isWipe});
  next.turnCount++;
  next.winner = reachesGoal(score, 0, setup.goal) ? seat : undefined;
}

/** The one under way is the last. */
export const turnsOf = (state: PigState): Array<Pick<Turn, 'seat' | 'rolls' | 'held'>> => [
  ...toArray(state.log),
  {seat: state.seat, rolls: state.rolls, held: false},
];

/** A turn's first roll is made for its player, in all but Hog. */
export function awaitsFirstChoice(state: PigState): boolean {
  const free = isHog(state) ? 0 : 1;
  const hasChosen = ({seat, rolls, held}: ReturnType<typeof turnsOf>[number]) =>
    isHuman(state, seat) && (held || rolls.length > free);
  const hasHumans = seatsOf(state).some((seat) => isHuman(state, seat));
  return hasHumans && !isOver(state) && !turnsOf(state).some(hasChosen);
}

export function actionsOf(state: PigState): PigAction[] {
  const actions: PigAction[] = [];
  const namesDice = isHog(state);
  for (const {rolls, held} of turnsOf(state)) {
    for (const [index, roll] of rolls.entries()) {
      if (namesDice) actions.push(roll.length);
      else if (index > 0) actions.push('roll');
      actions.push(roll);
    }
    if (held && !namesDice) actions.push('hold');
  }
  return actions;
}

export const isRoll = (action: PigAction): action is Roll => typeof action === 'object';

/** Whether it is a roll or a hold. A decision to roll goes without saying, and is not stored. */
export const isMove = (action: PigAction): action is Roll | 'hold' =>
  action === 'hold' || isRoll(action);

/** The game as it began, and then after each roll and each hold. */
export function historyOf(state: PigState): PigState[] {
  let current = newGame(state.setup);
  const history = [current];
  for (const action of actionsOf(state)) {
    current = apply(current, action);
    if (isMove(action)) history.push(current);
  }
  return history;
}
