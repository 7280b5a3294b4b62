import {Box, Text} from 'ink';
import {withKeys} from '../../../app/controls.js';
import {capital, percent} from '../../../common/text.js';
import {paragraph, toned, type Picture} from '../../../drawing/picture.js';
import {Menu} from '../../../ui/components/menu.js';
import {useTheme} from '../../../ui/theme.js';
import type {ViewProps} from '../../../ui/view.js';
import {describeError, verdictOf} from '../commentary.js';
import {review} from '../review.js';
import {reachesGoal, type Choice} from '../rules.js';
import type {PlayState} from '../screens/play-state.js';
import {CHOICES, endingsOf} from '../screens/play.js';
import {oddsAt} from '../solver.js';
import {hasChoice, isHuman, isOver, positionOf, type PigState} from '../state.js';
import {Board} from './board.js';

function ChoiceLabel({
  choice,
  state,
  showsOdds,
}: {
  choice: Choice;
  state: PigState;
  showsOdds: boolean;
}) {
  const {colours} = useTheme();
  const position = positionOf(state);
  const wins = reachesGoal(position.score, position.turn, position.goal);
  const label = choice === 'hold' && wins ? 'Hold to win' : capital(choice);
  if (!showsOdds) return label;
  const odds = oddsAt(position);
  return (
    <>
      {label.padEnd(wins ? 12 : 6)}
      <Text color={odds.best === choice ? colours.good : colours.muted}>
        {percent(odds[choice] ?? 0).padStart(6)}
        {odds.best === choice && ' best'}
      </Text>
    </>
  );
}

function remarks(
  {mistake, hasCoach, isSolved}: PlayState,
  shown: PigState,
  width: number,
): Picture {
  if (isOver(shown)) return isSolved ? paragraph(verdictOf(review(shown)), width) : [];
  if (!hasCoach || !mistake) return [];
  return paragraph(
    toned('warn', `Coach: at ${mistake.before.turn}, ${describeError(mistake)}.`),
    width,
  );
}

function Prompt({state: play, context, shown}: ViewProps<PlayState> & {shown: PigState}) {
  const {colours} = useTheme();
  const {cursor, hasCoach, isSolved, isPaused} = play;
  if (isOver(shown))
    return <Menu items={endingsOf(play)} cursor={cursor} label={({label}) => label} />;
  const showsOdds = hasCoach && isSolved && hasChoice(shown);
  const label = (choice: Choice) => (
    <ChoiceLabel choice={choice} state={shown} showsOdds={showsOdds} />
  );
  const isWatching = !isHuman(shown);
  return (
    <>
      {/* Hidden and not left out, so that it takes keys while the opening roll tumbles. */}
      <Box display={!isWatching && hasChoice(shown) ? 'flex' : 'none'}>
        <Menu items={CHOICES} cursor={cursor} label={label} />
      </Box>
      {isWatching && isPaused && (
        <Text color={colours.warn}>{withKeys('Paused: {pause} goes on', context.keys)}</Text>
      )}
      {isWatching && !isPaused && showsOdds && (
        <Box flexDirection="column" paddingLeft={2}>
          {CHOICES.map((choice) => (
            <Text key={choice}>{label(choice)}</Text>
          ))}
        </Box>
      )}
    </>
  );
}

export function PlayView(props: ViewProps<PlayState>) {
  const {tumble, recording} = props.state;
  const {layout} = props.context;
  const shown = tumble?.before ?? recording.state;
  return (
    <Board
      state={shown}
      layout={layout}
      tumble={tumble?.frame}
      remarks={remarks(props.state, shown, layout.width)}
    >
      <Prompt {...props} shown={shown} />
    </Board>
  );
}

export function ReplayView({state, context}: ViewProps<PigState>) {
  return <Board state={state} layout={context.layout} />;
}
