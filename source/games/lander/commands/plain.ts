import {quote} from '../../../common/text.js';
import {step, type Flight, type Run} from '../flight.js';
import {rowOf, stateLine, VERDICTS} from '../readout.js';
import {echoOf, readLine} from '../../../plain/input.js';
import {tell, write} from '../../../plain/output.js';

/** Says whether the next step burns, or nothing if there are no more. */
type Pilot = () => Promise<boolean | undefined> | boolean | undefined;

const HOW_TO_BURN = 'Type b and Enter to burn, or Enter alone to coast.';

export function humanPilot(): Pilot {
  if (process.stdin.isTTY) tell(`${HOW_TO_BURN} Land slower than 1.`);
  return async () => {
    for (;;) {
      const answer = (await readLine()).trim();
      if (/^(b|burn|)$/i.test(answer)) {
        write(echoOf(answer));
        return answer !== '';
      }
      tell(`${quote(answer)} is not a move. ${HOW_TO_BURN}`);
    }
  };
}

/** Flies a plan, and shows each move as if it had been typed. */
export function plannedPilot(runs: readonly Run[]): Pilot {
  const burns = (function* () {
    for (const {burn, steps} of runs) {
      for (let left = steps; left > 0; left--) {
        write(burn ? 'b\n' : '\n');
        yield burn;
      }
    }
    return undefined;
  })();
  return () => burns.next().value;
}

export async function flyToEnd(start: Flight, pilot: Pilot, onMove?: (flight: Flight) => void) {
  let flight = start;
  write(`${rowOf(flight)}\n`);
  while (!flight.outcome) {
    const burn = await pilot();
    if (burn === undefined) return;
    flight = step(flight, burn);
    onMove?.(flight);
    write(`${rowOf(flight)}\n`);
  }
  write(`${stateLine(flight.craft)}\n${VERDICTS[flight.outcome]}\n`);
}
