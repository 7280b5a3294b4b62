import {percent, points, shorten, signedPoints} from '../../common/text.js';
import {
  hasChoice,
  isHuman,
  loneHuman,
  other,
  positionOf,
  type PigState,
  type Seat,
} from './state.js';
import {choiceOf, severityOf, skillOf, type Move, type Review} from './review.js';

export const nameOf = (game: PigState, seat: Seat): string => game.setup.players[seat].name;

/** Short enough to leave room for the sentence around it. */
const briefly = (game: PigState, seat: Seat): string => shorten(nameOf(game, seat), 14);

/** Whose side a review is told from. */
export const viewpointOf = (game: PigState): Seat => loneHuman(game) ?? 0;

export const chanceOf = (seat: Seat, playerOnesChance: number): number =>
  seat === 0 ? playerOnesChance : 1 - playerOnesChance;

export function describeResult(game: PigState): string {
  const seat = game.winner === undefined ? viewpointOf(game) : (loneHuman(game) ?? game.winner);
  const score = `${game.scores[seat]} to ${game.scores[other(seat)]}`;
  if (game.winner === undefined) return `unfinished at ${score}`;
  const who = loneHuman(game) === undefined ? briefly(game, seat) : 'you';
  return `${who} ${game.winner === seat ? 'won' : 'lost'} ${score}`;
}

export const netLuck = ({players}: Review, seat: Seat): number =>
  players[seat].luck - players[other(seat)].luck;

function describeLuck(luck: number): string {
  if (Math.abs(luck) < 0.15) return 'even';
  if (luck > 0) return luck < 0.5 ? 'kind' : 'generous';
  return luck > -0.5 ? 'unkind' : 'cruel';
}

export function verdictOf(review: Review): string {
  const {game, players} = review;
  const seat = viewpointOf(game);
  const dice = describeLuck(netLuck(review, seat));
  if (isHuman(game, seat) && !isHuman(game, other(seat))) {
    return `Your play: ${skillOf(players[seat])}. The dice: ${dice}.`;
  }
  const skill = (each: Seat) => `${briefly(game, each)}: ${skillOf(players[each])}.`;
  return `${skill(0)} ${skill(1)} Dice: ${dice}${dice === 'even' ? '' : ` to ${briefly(game, 0)}`}.`;
}

/** The sum that leads from the opening chance to the result. */
export function ledgerOf(review: Review): Array<[label: string, figure: string]> {
  const {game, players, start, moves} = review;
  const seat = viewpointOf(game);
  const [mine, theirs] = loneHuman(game) === undefined ? ['Own', 'Rival'] : ['Your', 'Their'];
  return [
    ['Start', percent(chanceOf(seat, start))],
    [`${mine} dice`, signedPoints(players[seat].luck)],
    [`${theirs} dice`, signedPoints(-players[other(seat)].luck)],
    [`${mine} choices`, signedPoints(-players[seat].error)],
    [`${theirs} choices`, signedPoints(players[other(seat)].error)],
    ['Result', percent(chanceOf(seat, moves.at(-1)?.chance ?? start))],
  ];
}

export const turnNumber = (game: PigState): number => Math.floor(game.turnCount / 2) + 1;

export function describeChoice({before, action}: Move): string {
  const {score, opponent, turn} = positionOf(before);
  const fault = hasChoice(before)
    ? `${action === 'hold' ? 'held' : 'rolled'} at ${turn}`
    : 'opening roll';
  return `${score} to ${opponent}, ${fault}`;
}

export function describeError({action, error}: Move): string {
  const better = choiceOf(action) === 'hold' ? 'rolling' : 'holding';
  const severity = severityOf(error);
  const size = error < 0.0005 ? 'a hair' : `${points(error)} points`;
  return `${better} was better by ${size}${severity ? ` (${severity})` : ''}`;
}
