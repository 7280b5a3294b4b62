import {newFlight, runsOf, type Run} from '../games/lander/flight.js';
import {nextFace} from '../games/pig/dice.js';
import {actionsOf, newGame, type PigState} from '../games/pig/state.js';
import type {Roster} from '../games/pig/roster.js';
import {wantsRoll} from '../games/pig/strategies.js';
import {isFinished, type Recording} from '../engine/recording.js';
import {echoOf, readWord} from './input.js';
import {flyToEnd, humanPilot, plannedPilot} from '../games/lander/commands/plain.js';
import {tell, write} from './output.js';
import {playToEnd} from '../games/pig/commands/plain.js';

interface Helpers {
  roster: Roster;
  autopilot?: readonly Run[];
  onMove: (recording: Recording) => void;
}

/** Plays a new or unfinished game on standard input and output. */
export async function playPlain(recording: Recording, {roster, autopilot, onMove}: Helpers) {
  if (recording.kind === 'lander') {
    const pilot = autopilot ? plannedPilot(autopilot) : humanPilot();
    return flyToEnd(recording.flight, pilot, (flight) => onMove({...recording, flight}));
  }
  return playToEnd(recording.game, {
    roll: (game) => nextFace(recording.dice, game),
    computerRolls: (game) => wantsRoll(roster.strategyFor(game), game),
    async ask() {
      const answer = await readWord();
      write(echoOf(answer));
      return answer;
    },
    write,
    onMove: (game) => onMove({...recording, game}),
  });
}

class EndOfRecording extends Error {}

async function printPig(game: PigState): Promise<void> {
  const actions = actionsOf(game).reverse();
  const upcoming = () => {
    if (actions.length === 0) throw new EndOfRecording();
    return actions.at(-1);
  };
  await playToEnd(newGame(game.setup), {
    roll: () => Number(upcoming()),
    computerRolls: () => upcoming() !== 'hold',
    async ask() {
      if (actions.length === 0) write('\n');
      const answer = upcoming() === 'hold' ? 'h' : 'r';
      write(`${answer}\n`);
      return answer;
    },
    write,
    onMove: () => actions.pop(),
  }).catch((error: unknown) => {
    if (!(error instanceof EndOfRecording)) throw error;
  });
}

/** Prints a recording as plain mode would have shown it. */
export async function printTranscript(recording: Recording): Promise<void> {
  if (recording.kind === 'pig') await printPig(recording.game);
  else await flyToEnd(newFlight(recording.flight.setup), plannedPilot(runsOf(recording.flight)));
  if (!isFinished(recording)) tell('The recording ends here, with the game unfinished.');
}
