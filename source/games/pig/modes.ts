import type {Player} from './state.js';

export type Mode = 1 | 2 | 3;

export const MODES: readonly Mode[] = [1, 2, 3];

export const MODE_NAMES: Record<Mode, string> = {
  1: 'Human vs. Human',
  2: 'Human vs. Computer',
  3: 'Computer vs. Computer',
};

export const DEFAULT_NAMES: readonly string[] = ['Player 1', 'Player 2'];

/** One strategy serves every computer seat; of two, each seat takes its own. */
export const computerFor = (seat: number, computers: readonly string[]) =>
  computers[seat] ?? computers[0];

export const playersFor = (
  mode: Mode,
  names: readonly string[],
  computers: readonly string[],
): Player[] =>
  names.map((name, seat) =>
    mode + seat >= 3 ? {name, computer: computerFor(seat, computers)} : {name},
  );

export const kindOf = ({computer}: Player): string =>
  computer === undefined ? 'Human' : 'Computer';
