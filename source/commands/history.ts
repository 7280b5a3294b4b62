import {printable} from '../common/text.js';
import {clip, table} from '../drawing/picture.js';
import {warn} from '../plain/output.js';
import {notesOf} from '../engine/summary.js';
import {Archive} from '../storage/archive.js';
import {answer} from './report.js';
import type {Call} from './flags.js';

export function run({flags}: Call): void {
  const summaries = new Archive(warn).summaries();
  answer(flags, summaries, () => {
    if (summaries.length === 0) return [['No game has been saved yet.']];
    const rows = summaries.map((each) => [
      printable(each.id),
      clip(each.title, 32),
      each.result,
      notesOf(each),
    ]);
    return table([['Id', 'Game', 'Result', 'Marks'], ...rows], 'llll');
  });
}
