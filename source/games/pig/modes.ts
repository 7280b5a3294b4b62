import {bySeat, type Pair, type Player, type Seat} from './state.js';

export type Mode = 1 | 2 | 3;

export const MODES: readonly Mode[] = [1, 2, 3];

export const MODE_NAMES: Record<Mode, string> = {
  1: 'Human vs. Human',
  2: 'Human vs. Computer',
  3: 'Computer vs. Computer',
};

export const DEFAULT_NAMES: Pair<string> = ['Player 1', 'Player 2'];

/** One strategy serves every computer seat; of two, each seat takes its own. */
export const computerFor = (seat: Seat, computers: readonly string[]) =>
  computers[seat] ?? computers[0];

export const playersFor = (
  mode: Mode,
  names: Pair<string>,
  computers: readonly string[],
): Pair<Player> =>
  bySeat((seat) =>
    mode + seat >= 3
      ? {name: names[seat], computer: computerFor(seat, computers)}
      : {name: names[seat]},
  );

export const kindOf = ({computer}: Player): string =>
  computer === undefined ? 'Human' : 'Computer';
