import truncate from 'cli-truncate';
import {largeText} from '../../../drawing/art.js';
import {bar} from '../../../drawing/gauges.js';
import {bold, fit, muted, pad, toned, widthOf, type Line} from '../../../drawing/picture.js';
import {SEAT_TONES} from '../../../drawing/theme.js';
import {playerOf, type PigState} from '../state.js';
import {kindOf} from '../modes.js';
import {Panel} from '../../../ui/components/panel.js';
import {Rows} from '../../../ui/components/styled.js';
import {useTheme} from '../../../ui/theme.js';

const atRisk = (state: PigState, seat: number): number => (state.seat === seat ? state.turn : 0);

function progress(state: PigState, seat: number, width: number): Line {
  const {goal} = state.setup;
  const score = state.scores[seat]!;
  return bar(width, score / goal, SEAT_TONES[seat], (score + atRisk(state, seat)) / goal);
}

/** One player on one line, for a small window. */
export function scoreLine(state: PigState, seat: number, isActive: boolean, width: number): Line {
  const nameWidth = Math.floor(width * 0.3);
  const risk = atRisk(state, seat);
  return [
    bold((isActive ? '▶ ' : '  ') + fit(playerOf(state, seat).name, nameWidth), SEAT_TONES[seat]),
    bold(String(state.scores[seat]).padStart(4)),
    toned('warn', (risk > 0 ? ` +${risk}` : '').padEnd(6)),
    ...progress(state, seat, width - nameWidth - 12),
  ];
}

interface Props {
  state: PigState;
  seat: number;
  isActive: boolean;
  width: number;
}

export function ScoreCard({state, seat, isActive, width}: Props) {
  const {isAscii} = useTheme();
  const player = playerOf(state, seat);
  const tone = SEAT_TONES[seat];
  const inside = width - 4;
  const score = state.scores[seat]!;
  const risk = atRisk(state, seat);
  const role = truncate(player.computer ?? kindOf(player), 12);
  const name = truncate((isActive ? '▶ ' : '') + player.name, inside - widthOf([role]) - 1);
  const notes: Line[] = [
    [`${score} banked`],
    [toned('warn', risk > 0 ? `+${risk} at risk` : '')],
    [],
  ];
  const digits = largeText(String(score), isAscii).map((row, index) => [
    ...pad([toned(tone, row)], inside - widthOf(notes[index]!)),
    ...notes[index]!,
  ]);
  const title = [...pad([bold(name, tone)], inside - widthOf([role])), muted(role)];
  return (
    <Panel width={width} tone={isActive ? tone : 'muted'}>
      <Rows picture={[title, ...digits, progress(state, seat, inside)]} />
    </Panel>
  );
}
