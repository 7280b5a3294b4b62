import type {Task} from '../common/task.js';
import type {Game} from './game.js';
import {isFinished, titleOf, type Mark, type Recording} from './recording.js';

/** All that lists and records need from a recording. `history --json` prints these. */
export type Summary<Details = unknown> = Details & {
  id: string;
  game: string;
  finished: boolean;
  started: string;
  marks: readonly Mark[];
  daily: string | null;
  title: string;
  result: string;
};

export function* summarize(recording: Recording): Task<Summary> {
  const {id, game, state, started, marks, daily = null} = recording;
  const [finished, title] = [isFinished(recording), titleOf(recording)];
  const details = yield* game.summarize(state);
  return {id, game: game.id, finished, started, marks, daily, title, ...details};
}

export const summariesOf = <Details>(
  game: Game<unknown, unknown, Details>,
  summaries: readonly Summary[],
): Array<Summary<Details>> =>
  summaries.filter((summary): summary is Summary<Details> => summary.game === game.id);

/** From summaries that are newest first, those of a game that can set records, oldest first. */
export const unmarkedOf = <Details>(
  game: Game<unknown, unknown, Details>,
  summaries: readonly Summary[],
): Array<Summary<Details>> =>
  summariesOf(game, summaries)
    .filter(({marks}) => marks.length === 0)
    .reverse();

export const notesOf = ({daily, marks}: Summary): string =>
  [...(daily ? ['daily'] : []), ...marks].join(', ');
