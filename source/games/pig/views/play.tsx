import {capital, percent} from '../../../common/text.js';
import {muted, toned, type Picture} from '../../../drawing/picture.js';
import {describeError, verdictOf} from '../commentary.js';
import {hasChoice, isHuman, isOver, positionOf, type PigState} from '../state.js';
import {review} from '../review.js';
import {reachesGoal} from '../rules.js';
import {oddsAt} from '../solver.js';
import {Menu, type MenuItem} from '../../../ui/components/menu.js';
import {paragraph} from '../../../ui/components/paragraph.js';
import {Row} from '../../../ui/components/styled.js';
import type {ScreenType, ViewProps} from '../../../app/screen.js';
import {Board} from './board.js';
import {CHOICES, endingsOf, hasComputer, pigKeys} from '../screens/play.js';
import {reducePig, tallyOf, type PigAction, type PigScreen} from '../screens/play-state.js';

function choiceItems(game: PigState, hasCoach: boolean): MenuItem[] {
  const position = positionOf(game);
  const wins = reachesGoal(position.score, position.turn, position.goal);
  const odds = hasCoach ? oddsAt(position) : undefined;
  return CHOICES.map((choice) => {
    const label = choice === 'hold' && wins ? 'Hold to win' : capital(choice);
    if (!odds) return {line: [label]};
    const chance = percent(odds[choice] ?? 0).padStart(6);
    const figure = odds.best === choice ? toned('good', `${chance} best`) : muted(chance);
    return {line: [label.padEnd(wins ? 12 : 6), figure]};
  });
}

function remarks(screen: PigScreen, game: PigState, width: number): Picture {
  const {mistake, hasCoach} = screen;
  if (isOver(game)) return paragraph(verdictOf(review(game)), width);
  if (!hasCoach || !mistake) return [];
  return paragraph(
    toned('warn', `Coach: at ${mistake.before.turn}, ${describeError(mistake)}.`),
    width,
  );
}

function Prompt({screen, game}: {screen: PigScreen; game: PigState}) {
  const {cursor, hasCoach, isPaused} = screen;
  if (isOver(game))
    return <Menu items={endingsOf(screen).map(({label}) => ({line: [label]}))} cursor={cursor} />;
  if (isHuman(game) && hasChoice(game)) {
    return (
      <Menu items={choiceItems(game, hasCoach)} cursor={Math.min(cursor, CHOICES.length - 1)} />
    );
  }
  if (isPaused && !isHuman(game)) return <Row line={[toned('warn', 'Paused: p goes on')]} />;
  const watched = hasCoach && hasChoice(game) ? choiceItems(game, true) : [];
  return watched.map(({line}, index) => <Row key={index} line={['  ', ...line]} />);
}

function View({screen, context: {layout}}: ViewProps<PigScreen>) {
  const {tumble, recording} = screen;
  const game = tumble?.before ?? recording.game;
  return (
    <Board
      game={game}
      layout={layout}
      tumble={tumble?.frame}
      remarks={remarks(screen, game, layout.width)}
    >
      <Prompt screen={screen} game={game} />
    </Board>
  );
}

export const pig: ScreenType<PigScreen, PigAction> = {
  topic: {
    title: 'Pig',
    rules: [
      'A turn opens with a roll. A 2 to 6 adds to your turn score; then roll again, or hold to bank it. ' +
        'A 1, the pig, loses the turn score and passes the die. The first to bank the goal wins.',
    ],
  },
  keys: pigKeys,
  reduce: reducePig,
  handover: ({recording}) => recording.game.turnCount,
  heading(screen, {settings, layout}) {
    const {game, daily} = screen.recording;
    const tally = tallyOf(screen);
    const pace = screen.isPaused ? 'paused' : `pace ${settings.pace}`;
    const notes = [
      !daily && tally[0] + tally[1] > 0 && `games ${tally[0]}-${tally[1]}`,
      hasComputer(screen) && (layout.isRoomy || pace !== 'pace normal') && pace,
      screen.hasCoach && layout.isRoomy && 'coach on',
    ];
    return [
      `${daily ? 'Daily Pig' : 'Pig'} · first to ${game.setup.goal}`,
      notes.filter(Boolean).join(' · '),
    ];
  },
  View,
};
