import {median, report} from './report.js';
import {workload} from './workload.js';

const TRIALS = 1000;

export async function rating() {
  const {trials, ordered} = await workload('ratings', TRIALS);
  const medians = trials[0].map((_, index) => median(trials.map((each) => each[index])));
  report('Four strategies rated in order, 10 games', {
    figure: `${ordered} of ${TRIALS}`,
    target: '>= 9 in 10',
    isMet: ordered >= 0.9 * TRIALS,
    baseline: `median ratings ${medians.join(' ')}`,
  });
}
