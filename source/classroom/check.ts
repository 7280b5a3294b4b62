import {answer} from '../commands/report.js';
import {UsageError} from '../common/errors.js';
import {quote} from '../common/text.js';
import {warn, write} from '../plain/output.js';
import {inParallel} from '../players/cores.js';
import {entrantsIn} from '../players/folder.js';
import type {Assignment} from './assignment.js';
import {markOf} from './mark.js';
import {drawMarks, marksCsv} from './report.js';
import {readWording} from './wording-file.js';

export interface CheckFlags {
  wording?: string;
  'print-wording'?: boolean;
  strict?: boolean;
  csv?: boolean;
  json?: boolean;
  timeout?: number;
  stderr?: boolean;
}

/** The `check` command, for any game that has an assignment. */
export async function check<Line extends string>(
  assignment: Assignment<Line>,
  operands: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const wording = flags.wording ? readWording(flags.wording, assignment) : assignment.wording;
  if (flags['print-wording']) return write(`${JSON.stringify(wording, undefined, 2)}\n`);
  if (operands.length === 0) throw new UsageError('Name a program to check, or a folder of them.');
  if (flags.csv && flags.json) throw new UsageError('Give --csv or --json, not both.');

  const {entrants, skipped} = entrantsIn(operands);
  for (const name of skipped) warn(`Passed over ${quote(name)}, which is not a program.`);
  const marks = await inParallel(entrants, (each) => markOf(each, assignment, wording, flags));

  if (flags.csv) write(marksCsv(marks));
  else answer(flags, marks, () => drawMarks(assignment.title, marks));
  if (marks.some(({rules, format}) => !rules || (flags.strict && !format))) process.exitCode = 1;
}
