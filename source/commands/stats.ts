import {statsPage} from '../drawing/stats-page.js';
import {warn} from '../plain/output.js';
import {statsOf} from '../records/stats.js';
import {Archive} from '../storage/archive.js';
import {lookFor} from '../terminal/capabilities.js';
import {answer} from './report.js';
import type {Call} from './flags.js';

export function run({flags}: Call): void {
  const stats = statsOf(new Archive(warn).summaries());
  answer(flags, stats, () => statsPage(stats, process.stdout.columns || 80, lookFor(flags).ascii));
}
