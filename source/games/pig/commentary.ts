import {percent, points, shorten, signedPoints} from '../../common/text.js';
import {
  hasChoice,
  isHuman,
  loneHuman,
  nextSeat,
  playerOf,
  positionOf,
  rivalScore,
  type PigState,
} from './state.js';
import {severityOf, skillOf, type Move, type Review} from './review.js';

export const nameOf = (state: PigState, seat: number): string => playerOf(state, seat).name;

/** Short enough to leave room for the sentence around it. */
const briefly = (state: PigState, seat: number): string => shorten(nameOf(state, seat), 14);

/** Whose side a review is told from. */
export const viewpointOf = (state: PigState): number => loneHuman(state) ?? 0;

export const chanceOf = (seat: number, playerOnesChance: number): number =>
  seat === 0 ? playerOnesChance : 1 - playerOnesChance;

export function describeResult(state: PigState): string {
  const seat = state.winner === undefined ? viewpointOf(state) : (loneHuman(state) ?? state.winner);
  const score = `${state.scores[seat]} to ${rivalScore(state, seat)}`;
  if (state.winner === undefined) return `unfinished at ${score}`;
  const who = loneHuman(state) === undefined ? briefly(state, seat) : 'you';
  return `${who} ${state.winner === seat ? 'won' : 'lost'} ${score}`;
}

export const netLuck = ({state, players}: Review, seat: number): number =>
  players[seat]!.luck - players[nextSeat(state.setup, seat)]!.luck;

function describeLuck(luck: number): string {
  if (Math.abs(luck) < 0.15) return 'even';
  if (luck > 0) return luck < 0.5 ? 'kind' : 'generous';
  return luck > -0.5 ? 'unkind' : 'cruel';
}

export function verdictOf(review: Review): string {
  const {state, players} = review;
  const seat = viewpointOf(state);
  const dice = describeLuck(netLuck(review, seat));
  if (isHuman(state, seat) && !isHuman(state, nextSeat(state.setup, seat))) {
    return `Your play: ${skillOf(players[seat]!)}. The dice: ${dice}.`;
  }
  const skill = (each: number) => `${briefly(state, each)}: ${skillOf(players[each]!)}.`;
  return `${skill(0)} ${skill(1)} Dice: ${dice}${dice === 'even' ? '' : ` to ${briefly(state, 0)}`}.`;
}

/** The sum that leads from the opening chance to the result. */
export function ledgerOf(review: Review): Array<[label: string, figure: string]> {
  const {state, players, start, moves} = review;
  const seat = viewpointOf(state);
  const [mine, theirs] = loneHuman(state) === undefined ? ['Own', 'Rival'] : ['Your', 'Their'];
  return [
    ['Start', percent(chanceOf(seat, start))],
    [`${mine} dice`, signedPoints(players[seat]!.luck)],
    [`${theirs} dice`, signedPoints(-players[nextSeat(state.setup, seat)]!.luck)],
    [`${mine} choices`, signedPoints(-players[seat]!.error)],
    [`${theirs} choices`, signedPoints(players[nextSeat(state.setup, seat)]!.error)],
    ['Result', percent(chanceOf(seat, moves.at(-1)?.chance ?? start))],
  ];
}

export const turnNumber = (state: PigState): number =>
  Math.floor(state.turnCount / state.scores.length) + 1;

export function describeChoice({before, choice}: Move): string {
  const {score, opponent, turn} = positionOf(before);
  const verb = hasChoice(before)
    ? `${choice === 'hold' ? 'held' : 'rolled'} at ${turn}`
    : 'opening roll';
  return `${score} to ${opponent}, ${verb}`;
}

export function describeError({choice, error}: Move): string {
  const better = choice === 'hold' ? 'rolling' : 'holding';
  const severity = severityOf(error);
  const size = error < 0.0005 ? 'a hair' : `${points(error)} points`;
  return `${better} was better by ${size}${severity ? ` (${severity})` : ''}`;
}
