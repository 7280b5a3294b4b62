import truncate from 'cli-truncate';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {toArray} from '../../../common/chain.js';
import {dieArt} from '../../../drawing/art.js';
import {bold, fit, muted, toned, type Line, type Picture} from '../../../drawing/picture.js';
import {SEAT_TONES} from '../../../drawing/theme.js';
import {nameOf} from '../commentary.js';
import {seatsOf, stakeOf, type PigState, type Turn} from '../state.js';
import {PIG, SIDES} from '../rules.js';
import {Rows} from '../../../ui/components/styled.js';
import type {Layout} from '../../../app/layout.js';
import {ScoreCard, scoreLine} from './score-card.js';

interface Props {
  state: PigState;
  layout: Layout;
  /** The frame of the die's tumble, while it lasts. */
  tumble?: number;
  remarks?: Picture;
  children?: ReactNode;
}

/** The end of a text, where the newest part is. */
const tail = (text: string, width: number) => truncate(text, width, {position: 'start'});

function bannerOf(state: PigState, ended: Turn | undefined, width: number): Line {
  const seat = ended?.seat ?? state.seat;
  const name = truncate(nameOf(state, seat), width - 22);
  if (state.winner !== undefined) return [bold(`★ ${name} wins! ★`, 'good')];
  if (!ended) return [bold(`${name}'s turn`, SEAT_TONES[seat])];
  if (ended.held) return [bold(`${name} banks ${stakeOf(ended)}`, SEAT_TONES[seat])];
  return [
    bold(
      `PIG! ${name} ${stakeOf(ended) > 0 ? `loses ${stakeOf(ended)}` : 'loses the turn'}`,
      'bad',
    ),
  ];
}

function turnLines(state: PigState, ended: Turn | undefined, width: number): Picture {
  const points = ended?.held ? stakeOf(ended) : state.turn;
  const rolls = (ended ?? state).rolls.join(ended?.held === false ? '  ' : ' + ');
  return [['Turn score ', bold(String(points))], [muted(tail(rolls, width))]];
}

function logOf(state: PigState, rows: number, width: number): Picture {
  const nameWidth = Math.floor(width * 0.3);
  return toArray(state.log, rows)
    .reverse()
    .map((turn) => [
      toned(SEAT_TONES[turn.seat], `${fit(nameOf(state, turn.seat), nameWidth - 1)} `),
      muted(tail(turn.rolls.join(' '), width - nameWidth - 9).padEnd(width - nameWidth - 8)),
      toned(turn.held ? undefined : 'bad', turn.held ? `held ${stakeOf(turn)}` : 'pig'),
    ]);
}

function Die({face, isLarge, tumble}: {face?: number; isLarge: boolean; tumble?: number}) {
  const tone = tumble === undefined ? (face === PIG ? 'bad' : undefined) : 'muted';
  const shown = tumble === undefined ? face : (((face ?? 0) + tumble * 2 + 2) % SIDES) + 1;
  return (
    <Box
      width={isLarge ? 18 : 11}
      paddingLeft={tumble === undefined ? 0 : (tumble + 1) % 2}
      flexShrink={0}
    >
      <Rows picture={dieArt(shown, isLarge).map((row) => [toned(tone, row)])} />
    </Box>
  );
}

/** A game of Pig as it stands, for play and replay alike. `children` go under the turn score. */
export function Board({state, layout, tumble, remarks = [], children}: Props) {
  const {width, height, isRoomy} = layout;
  // Between turns, the one that has just ended stays on the table.
  const ended = state.rolls.length === 0 && tumble === undefined ? state.log?.last : undefined;
  const active = ended?.seat ?? state.seat;
  const banner = <Rows picture={[bannerOf(state, ended, width)]} />;
  const die = <Die face={(ended ?? state).rolls.at(-1)?.[0]} isLarge={isRoomy} tumble={tumble} />;

  if (!isRoomy) {
    const notes = remarks.slice(0, 2);
    return (
      <>
        <Rows
          picture={seatsOf(state).map((seat) => scoreLine(state, seat, seat === active, width))}
        />
        {banner}
        <Box height={5}>
          {die}
          <Box flexDirection="column">
            <Rows picture={turnLines(state, ended, width - 11)} />
            {children}
          </Box>
        </Box>
        <Rows
          picture={[...notes, ...logOf(state, height - 8 - notes.length, Math.min(width, 48))]}
        />
      </>
    );
  }

  const half = Math.floor(width / 2) - 1;
  const leftWidth = Math.max(half + 2, 44);
  return (
    <>
      <Box justifyContent="space-between">
        {seatsOf(state).map((seat) => (
          <ScoreCard key={seat} state={state} seat={seat} isActive={seat === active} width={half} />
        ))}
      </Box>
      <Box height={height - 9} paddingTop={1}>
        <Box flexDirection="column" width={leftWidth} paddingLeft={1}>
          <Rows picture={[bannerOf(state, ended, leftWidth - 2)]} />
          <Box paddingTop={1}>
            {die}
            <Box flexDirection="column" paddingTop={1}>
              <Rows picture={[...turnLines(state, ended, leftWidth - 21), []]} />
              {children}
            </Box>
          </Box>
        </Box>
        <Rows
          picture={[[muted('Last turns')], [], ...logOf(state, height - 12, width - leftWidth)]}
        />
      </Box>
      <Rows picture={remarks.length > 1 ? remarks.slice(0, 2) : [[], ...remarks]} />
    </>
  );
}
