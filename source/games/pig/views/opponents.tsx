import {LIMITS} from '../../../common/limits.js';
import {clamp} from '../../../common/numbers.js';
import {quote} from '../../../common/text.js';
import {muted} from '../../../drawing/picture.js';
import {LEAST_TURN} from '../rules.js';
import {holdLimitOf, OPPONENTS} from '../strategies.js';
import {withComputers, type PigRecording} from '../../../engine/recording.js';
import {Menu} from '../../../ui/components/menu.js';
import {paragraph} from '../../../ui/components/paragraph.js';
import {Rows} from '../../../ui/components/styled.js';
import {CONFIRM, cursorKeys, HELD, withCursor, type Focus} from '../../../app/keys.js';
import {BACK, go, set, type Context, type ScreenType, type ViewProps} from '../../../app/screen.js';

export interface OpponentsScreen {
  kind: 'opponents';
  cursor: number;
  /** The N of the last entry's hold-N. */
  limit: number;
  /** A game that waits for an opponent, because its bot has not been loaded. */
  waiting: PigRecording | undefined;
}

export type OpponentsAction = Focus | {type: 'change-limit'; by: number};

const CUSTOM = OPPONENTS.length;

export function openOpponents({settings}: Context, waiting?: PigRecording): OpponentsScreen {
  const index = OPPONENTS.findIndex(({name}) => name === settings.opponent);
  const limit = (index < 0 && holdLimitOf(settings.opponent)) || 25;
  return {kind: 'opponents', cursor: index < 0 ? CUSTOM : index, limit, waiting};
}

const choicesOf = ({limit}: OpponentsScreen) => [
  ...OPPONENTS,
  {name: `hold-${limit}`, level: 'Custom', about: 'Holds where you say; ←→ change it'},
];

function View({screen, context: {layout, roster}}: ViewProps<OpponentsScreen>) {
  const choices = choicesOf(screen);
  const items = choices.map(({name, level, about}) => ({
    line: [level.padEnd(10) + name.padEnd(12), muted(layout.isRoomy ? about : '')],
    above: layout.isRoomy ? [[]] : [],
  }));
  const bot = screen.waiting && roster.missing(screen.waiting.game.setup);
  const note = bot
    ? `A saved game never starts a bot. To face ${quote(bot)}, name it with --computer.`
    : muted(
        layout.isRoomy
          ? 'For a bot of your own, start pigsfly with --computer bot.js.'
          : choices[screen.cursor]!.about,
      );
  return (
    <>
      <Menu items={items} cursor={screen.cursor} />
      <Rows picture={[[], ...paragraph(note, layout.width)]} />
    </>
  );
}

export const opponents: ScreenType<OpponentsScreen, OpponentsAction> = {
  topic: {
    title: 'Opponents',
    rules: ['The one that you pick plays every computer seat, and is remembered.'],
  },
  keys: [
    {
      keys: CONFIRM,
      shown: 'enter',
      label: 'pick',
      help: 'Pick this opponent',
      act(screen) {
        const {name} = choicesOf(screen)[screen.cursor]!;
        return screen.waiting
          ? [BACK, go({to: 'game', recording: withComputers(screen.waiting, [name])})]
          : [set({opponent: name}), BACK];
      },
    },
    cursorKeys(() => CUSTOM + 1),
    {
      keys: ['left', 'right'],
      shown: '←→',
      label: 'change',
      help: 'Change where the custom opponent holds',
      on: HELD,
      when: ({cursor}) => cursor === CUSTOM,
      act: (_screen, _context, {name}) => ({type: 'change-limit', by: name === 'left' ? -1 : 1}),
    },
  ],
  reduce: (screen, action) =>
    action.type === 'change-limit'
      ? {...screen, limit: clamp(screen.limit + action.by, LEAST_TURN, LIMITS.goal.max)}
      : withCursor(screen, action),
  heading: () => ['Pick an opponent'],
  View,
};
