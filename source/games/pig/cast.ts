import type {Sprite} from '../../drawing/pixels.js';
import type {PigState} from './state.js';

/** How a seat appears in full screen. */
export interface Appearance {
  name: string;
  /** One line of ASCII, at most 7 cells. */
  face?: string;
  /** At most 12 pixels by 6, for a score card. */
  portrait?: Sprite;
}

/** What a seat says about the game as it stands: one line, of at most 36 cells. */
export interface Words {
  seat: number;
  text: string;
}

export interface Cast {
  seats: readonly Appearance[];
  words?: Words;
}

export const castOf = (state: PigState): Cast => ({
  seats: state.setup.players.map(({name}) => ({name})),
});

/** The game under the names that it is shown with. This is never stored. */
export function withCast(state: PigState): PigState {
  const {seats} = castOf(state);
  const players = state.setup.players.map((player, seat) => ({...player, name: seats[seat]!.name}));
  return {...state, setup: {...state.setup, players}};
}
