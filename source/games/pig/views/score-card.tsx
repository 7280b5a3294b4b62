import {use} from 'react';
import {largeText} from '../../../drawing/art.js';
import {bar} from '../../../drawing/gauges.js';
import {bold, clip, fit, muted, pad, toned, widthOf, type Line} from '../../../drawing/picture.js';
import {SEAT_TONES} from '../../../drawing/theme.js';
import type {PigState, Seat} from '../state.js';
import {kindOf} from '../modes.js';
import {Panel} from '../../../ui/components/panel.js';
import {LookContext, Rows} from '../../../ui/components/styled.js';

const atRisk = (game: PigState, seat: Seat): number => (game.seat === seat ? game.turn : 0);

function progress(game: PigState, seat: Seat, width: number): Line {
  const {goal} = game.setup;
  const score = game.scores[seat];
  return bar(width, score / goal, SEAT_TONES[seat], (score + atRisk(game, seat)) / goal);
}

/** One player on one line, for a small window. */
export function scoreLine(game: PigState, seat: Seat, isActive: boolean, width: number): Line {
  const nameWidth = Math.floor(width * 0.3);
  const risk = atRisk(game, seat);
  return [
    bold(
      (isActive ? '▶ ' : '  ') + fit(game.setup.players[seat].name, nameWidth),
      SEAT_TONES[seat],
    ),
    bold(String(game.scores[seat]).padStart(4)),
    toned('warn', (risk > 0 ? ` +${risk}` : '').padEnd(6)),
    ...progress(game, seat, width - nameWidth - 12),
  ];
}

interface Props {
  game: PigState;
  seat: Seat;
  isActive: boolean;
  width: number;
}

export function ScoreCard({game, seat, isActive, width}: Props) {
  const {ascii} = use(LookContext);
  const player = game.setup.players[seat];
  const tone = SEAT_TONES[seat];
  const inside = width - 4;
  const score = game.scores[seat];
  const risk = atRisk(game, seat);
  const role = clip(player.computer ?? kindOf(player), 12);
  const name = clip((isActive ? '▶ ' : '') + player.name, inside - widthOf([role]) - 1);
  const notes: Line[] = [
    [`${score} banked`],
    [toned('warn', risk > 0 ? `+${risk} at risk` : '')],
    [],
  ];
  const digits = largeText(String(score), ascii).map((row, index) => [
    ...pad([toned(tone, row)], inside - widthOf(notes[index]!)),
    ...notes[index]!,
  ]);
  const title = [...pad([bold(name, tone)], inside - widthOf([role])), muted(role)];
  return (
    <Panel width={width} tone={isActive ? tone : 'muted'}>
      <Rows picture={[title, ...digits, progress(game, seat, inside)]} />
    </Panel>
  );
}
