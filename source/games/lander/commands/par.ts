import {format, toNumber} from '../decimal.js';
import {follow, newFlight, setupFor} from '../flight.js';
import {describeRuns, par, spell} from '../par.js';
import {stateLine} from '../readout.js';
import {describeWorld} from '../worlds.js';
import {worldFor} from '../../../records/presets.js';
import {answer} from '../../../commands/report.js';
import type {Call} from '../../../commands/flags.js';
import {wishesOf} from '../../../commands/wishes.js';

export function run({flags}: Call): void {
  const {settings, presets} = wishesOf(flags);
  const setup = setupFor(worldFor(settings, presets), flags.live === true, flags.dt);
  const start = newFlight(setup);
  const best = par(start);
  const data = {fuel: best ? toNumber(best.fuel) : null, burns: best ? spell(best.runs) : null};
  answer(flags, data, () => [
    [`${describeWorld(setup.world)}, steps of ${setup.dt} s`],
    ...(best
      ? [
          [`Par is ${format(best.fuel, 3)} fuel: ${describeRuns(best.runs)}.`],
          [stateLine(follow(start, best.runs).craft)],
        ]
      : [['Nothing lands: no burns can save this rocket.']]),
  ]);
}
