import {report} from './report.js';
import {bundled} from './workload.js';

const FLIGHTS = 200;

export async function coach() {
  for (const [name, landings] of await bundled('coached-flights')(FLIGHTS)) {
    report(`Coached landings, 150-350 ms late, ${name}`, {
      figure: `${landings} of ${FLIGHTS}`,
      target: '>= 90%',
      isMet: landings >= 0.9 * FLIGHTS,
    });
  }
}
