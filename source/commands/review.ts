import {points, signedPoints} from '../common/text.js';
import {chanceCurve} from '../games/pig/chance-curve.js';
import {flightPlot} from '../games/lander/flight-plot.js';
import {beside, bold, table, type Picture} from '../drawing/picture.js';
import {debrief, findingsOf} from '../games/lander/debrief.js';
import {toNumber} from '../games/lander/decimal.js';
import {fuelUsed, secondsOf, type Flight} from '../games/lander/flight.js';
import {stateLine, VERDICTS} from '../games/lander/readout.js';
import {
  describeChoice,
  describeError,
  describeResult,
  ledgerOf,
  nameOf,
  turnNumber,
  verdictOf,
  viewpointOf,
} from '../games/pig/commentary.js';
import {positionOf, SEATS, type PigState} from '../games/pig/state.js';
import {
  choiceOf,
  errorRate,
  isMistake,
  review,
  severityOf,
  skillOf,
  type Review,
} from '../games/pig/review.js';
import {answer} from './report.js';
import {openSaved} from './saved-game.js';
import type {Call, Flags} from './flags.js';
import {show} from './session.js';

function drawReview(report: Review): Picture {
  const {game, players, moves} = report;
  const ledger = ledgerOf(report).map(([label, figure]) => [label.padEnd(14) + figure.padStart(7)]);
  const sides = SEATS.map((seat) => [
    nameOf(game, seat),
    signedPoints(players[seat].luck),
    points(players[seat].error),
    points(errorRate(players[seat]), 2),
    skillOf(players[seat]),
  ]);
  const mistakes = moves
    .filter(isMistake)
    .map((move) => [
      String(turnNumber(move.before)),
      nameOf(game, move.before.seat),
      describeChoice(move),
      describeError(move),
    ]);
  return [
    [bold(`Review: ${describeResult(game)}`)],
    [verdictOf(report)],
    [],
    [`${nameOf(game, viewpointOf(game))}'s chance to win`],
    ...beside(chanceCurve(report, 54, 10), ledger, 57),
    [],
    ...table([['Player', 'Luck', 'Error', 'Per decision', 'Skill'], ...sides], 'lrrrl'),
    [],
    ...(mistakes.length > 0
      ? table([['Turn', 'Player', 'Choice', 'Cost'], ...mistakes], 'rlll')
      : [['No choice cost 1.5 points or more.']]),
  ];
}

function reviewPig(game: PigState, flags: Flags): void {
  const report = review(game);
  const data = {
    game: 'pig',
    start: report.start,
    winner: game.winner === undefined ? null : game.winner + 1,
    scores: game.scores,
    players: SEATS.map((seat) => ({
      name: nameOf(game, seat),
      ...report.players[seat],
      skill: skillOf(report.players[seat]),
    })),
    mistakes: report.moves.filter(isMistake).map(({before, action, error}) => ({
      player: before.seat + 1,
      ...positionOf(before),
      choice: choiceOf(action),
      cost: error,
      severity: severityOf(error),
    })),
    curve: [report.start, ...report.moves.map(({chance}) => chance)],
  };
  answer(flags, data, () => drawReview(report));
}

function reviewFlight(flight: Flight, flags: Flags): void {
  const report = debrief(flight);
  const {outcome = null, craft, setup} = flight;
  const data = {
    game: 'lander',
    outcome,
    grade: outcome && report.grade,
    velocity: toNumber(craft.velocity),
    fuel: toNumber(fuelUsed(flight)),
    par: report.perfect ? toNumber(fuelUsed(report.perfect)) : null,
    lastChance: report.lastChance ? secondsOf(report.lastChance) : null,
  };
  answer(flags, data, () => [
    [bold(`Debrief: ${setup.world.name}`)],
    [stateLine(craft)],
    [outcome ? VERDICTS[outcome] : 'The flight is unfinished.'],
    [],
    ...findingsOf(report).map(([label, finding]) => [label.padEnd(13) + finding]),
    [],
    ...flightPlot(report, 60, 14),
  ]);
}

export async function run(call: Call): Promise<void> {
  const {session, recording} = await openSaved(call);
  if (session.isFullScreen && !call.flags.json) await show(session, {to: 'review', recording});
  else if (recording.kind === 'pig') reviewPig(recording.game, call.flags);
  else reviewFlight(recording.flight, call.flags);
}
