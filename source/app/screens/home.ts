import {pigArt} from '../../drawing/art.js';
import type {Game} from '../../engine/game.js';
import {titleOf} from '../../engine/recording.js';
import {menuKey, selectKey, withCursor, type Cursor} from '../keys.js';
import {toPlay} from '../openers.js';
import {open, screenOf} from '../screen.js';
import type {Context, Entry, Opener, Screen, ScreenType} from '../screen.js';
import {toDaily} from './daily.js';
import {toHistory} from './history.js';
import {toOptions} from './options.js';
import {toStats} from './stats.js';

export interface HomeState extends Cursor {
  /** Set where the menu is one game's own. */
  only: Game | undefined;
}

const more = (key: string, label: string, opener: Opener, about: string): Entry => ({
  key,
  label,
  group: 'More',
  opener,
  art: pigArt,
  about,
});

const SHARED_ENTRIES = [
  more(
    '6',
    'Daily challenge',
    toDaily,
    'One game of Pig and one new world, the same for everyone today.',
  ),
  more(
    '7',
    'History',
    toHistory,
    'Every game is saved. Replay it, review it, or take over from any point.',
  ),
  more('8', 'Stats', toStats, 'Your wins, your best landings, and whether you are getting better.'),
  more('9', 'Options', toOptions, 'Names, opponent, goal, pace, coach, world, skin and motion.'),
];

const gamesOf = ({only}: HomeState, {games}: Context) =>
  games.filter(({game}) => game === (only ?? game));

function entriesOf(state: HomeState, context: Context): Entry[] {
  const {unfinished} = context;
  const own = gamesOf(state, context).flatMap((screens) => screens.entries(context));
  const resume = unfinished && {
    ...more('c', 'Continue', toPlay(unfinished), 'Go on where you left off.'),
    detail: titleOf(unfinished),
  };
  return state.only ? own : [...own, ...(resume ? [resume] : []), ...SHARED_ENTRIES];
}

/** Continue comes and goes, so the cursor may have been left past the end. */
export function menuOf(state: HomeState, context: Context) {
  const entries = entriesOf(state, context);
  const index = Math.min(state.cursor, entries.length - 1);
  return {entries, index, entry: entries[index]!};
}

export const home: ScreenType<HomeState, never> = {
  topic: {title: 'This menu', rules: []},
  needs: 'unfinished',
  keys: [
    selectKey({label: 'play', help: 'Start the chosen entry'}),
    menuKey((state, context) => entriesOf(state, context).length),
    {
      controls: ['shortcut'],
      shown: '{shortcut}-{shortcut.9} {continue}',
      help: 'Start that entry at once',
      act(state, context, _control, {name}) {
        const entries = entriesOf(state, context);
        const index = entries.findIndex(({key}) => key === name);
        return index < 0 ? [] : [{type: 'highlight', index}, open(entries[index]!.opener)];
      },
    },
  ],
  moreKeys: (state, context) => gamesOf(state, context).flatMap(({homeKeys}) => homeKeys),
  select: (state, context) => open(menuOf(state, context).entry.opener),
  reduce: withCursor,
  heading: () => ['P I G S   F L Y', 'two games about knowing when to stop'],
};

export const homeScreen = (only?: Game): Screen => screenOf(home, {cursor: 0, only});
