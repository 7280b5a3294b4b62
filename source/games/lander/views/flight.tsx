import type {Context} from '../../../app/screen.js';
import {Canvas} from '../../../ui/components/canvas.js';
import type {ReplayProps, ViewProps} from '../../../ui/view.js';
import {altitudeAt, isBurning} from '../cockpit.js';
import {altitudeOf, rewind, type Flight} from '../flight.js';
import {AFTERMATH_SECONDS} from '../scene/aftermath.js';
import type {Board} from '../scene/board.js';
import {drawLiveBoard} from '../scene/live-board.js';
import {styleFor} from '../scene/scene.js';
import {drawTurnBoard} from '../scene/turn-board.js';
import {adviceOf, cardOf, noteOf, recordOf, statusOf} from '../screens/captions.js';
import {aftermathOf, type FlightState} from '../screens/flight-state.js';
import {DebriefView} from './debrief.js';

function FlightBoard({context, ...shown}: Omit<Board, 'layout' | 'style'> & {context: Context}) {
  const {layout, look, settings} = context;
  const board = {...shown, layout, style: styleFor(look, settings)};
  const draw = shown.flight.setup.live ? drawLiveBoard : drawTurnBoard;
  return <Canvas width={layout.width} height={layout.height} draw={(grid) => draw(grid, board)} />;
}

const hasJustBurned = ({outcome, runs}: Flight) => !outcome && runs?.last.burn === true;

export function FlightView({state, context}: ViewProps<FlightState>) {
  const {cockpit, report, showsDebrief, perfect} = state;
  const {flight} = cockpit;
  const record = recordOf(state, context);
  if (report && showsDebrief)
    return <DebriefView report={report} record={record} layout={context.layout} />;
  const advice = adviceOf(state);
  return (
    <FlightBoard
      context={context}
      flight={flight}
      altitude={altitudeAt(cockpit, context.now)}
      isBurning={flight.setup.live ? isBurning(cockpit) : hasJustBurned(flight)}
      aftermath={aftermathOf(state, context)}
      hasFireworks={record !== undefined || report?.grade === 'A+'}
      ghost={advice && perfect && altitudeOf(rewind(perfect, flight.steps))}
      marker={advice?.call === 'wait' ? advice.altitude : undefined}
      status={statusOf(state)}
      note={noteOf(state)}
      card={cardOf(state, context)}
    />
  );
}

export function ReplayView({state: flight, next, share, context}: ReplayProps<Flight>) {
  const rise = flight.setup.live ? (altitudeOf(next) - altitudeOf(flight)) * share : 0;
  return (
    <FlightBoard
      context={context}
      flight={flight}
      altitude={Math.max(0, altitudeOf(flight) + rise)}
      isBurning={hasJustBurned(flight)}
      aftermath={flight.outcome ? AFTERMATH_SECONDS : 0}
      card={[]}
    />
  );
}
