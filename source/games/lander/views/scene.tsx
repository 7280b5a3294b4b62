import {Box} from 'ink';
import {clamp} from '../../../common/numbers.js';
import {SMALL_ROCKET} from '../../../drawing/art.js';
import {muted, toned} from '../../../drawing/picture.js';
import {paletteOf} from '../../../drawing/theme.js';
import {format} from '../decimal.js';
import {altitudeOf, type Flight} from '../flight.js';
import {liftOf} from '../readout.js';

import type {Skin} from '../../../engine/settings.js';
import {Placed} from '../../../ui/components/styled.js';
import {Debris, Dust} from './aftermath.js';
import {Ground, Sky} from './backdrop.js';
import {Rocket, rocketRows} from './rocket.js';

/** What there is to see of a flight. */
export interface Sights {
  flight: Flight;
  isBurning: boolean;
  /** Frames since touchdown. */
  aftermath: number;
  /** Par's flight at the same moment. */
  ghost?: Flight;
  /** The altitude at which the coach would burn. */
  marker?: number;
}

interface Props extends Sights {
  width: number;
  height: number;
  skin: Skin;
  isCalm: boolean;
}

export function Scene({
  flight,
  isBurning,
  aftermath,
  ghost,
  marker,
  width,
  height,
  skin,
  isCalm,
}: Props) {
  const isSmall = height < 12;
  const floor = height - (isSmall ? 1 : 2);
  const centre = Math.floor(width / 2);
  const top = altitudeOf(flight, flight.start);
  const travel = floor - rocketRows(skin, isSmall);
  /** In half rows above the ground. */
  const raise = (altitude: number) => Math.ceil(liftOf(altitude, top) * travel * 2);
  const rowOf = (altitude: number) =>
    clamp(floor - 1 - Math.floor(raise(altitude) / 2), 0, floor - 1);
  const altitude = altitudeOf(flight);
  const palette = skin === 'apollo' ? paletteOf(flight.setup.world) : undefined;
  const spot = {centre, floor, width, skin};
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Sky width={width} floor={floor} tone={palette?.sky} />
      <Ground width={width} floor={floor} rows={height - floor} tone={palette?.ground} />
      {marker !== undefined && (
        <Placed
          x={0}
          y={rowOf(marker)}
          picture={[[toned('warn', `${'burn '.padEnd(centre - (isSmall ? 4 : 7), '-')}>`)]]}
        />
      )}
      {ghost && (
        <Placed
          x={centre + (isSmall ? 3 : 7)}
          y={Math.max(0, rowOf(altitudeOf(ghost)) - 1)}
          picture={SMALL_ROCKET.map((row, index) => [muted(index === 0 ? row : `${row}par`)])}
        />
      )}
      {raise(altitude) > travel * 2 ? (
        <Placed x={centre} y={0} picture={[[toned('warn', `^ ${format(flight.craft.height)}`)]]} />
      ) : (
        <Rocket
          {...spot}
          isSmall={isSmall}
          raise={raise(altitude)}
          flame={isBurning ? (isCalm ? 0 : Math.floor(flight.steps / 5) % 2) : undefined}
          isWrecked={flight.outcome === 'crashed'}
        />
      )}
      {!isCalm && flight.outcome === 'landed' && (
        <Dust {...spot} frame={aftermath} tone={palette?.ground} />
      )}
      {!isCalm && flight.outcome === 'crashed' && <Debris {...spot} frame={aftermath} />}
    </Box>
  );
}
