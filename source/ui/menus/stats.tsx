import {statsPage} from '../../drawing/stats-page.js';
import {statsOf} from '../../records/stats.js';
import {Pager, scrollLength} from '../components/pager.js';
import {cursorKeys, withCursor, type Focus} from '../../app/keys.js';
import type {Context, ScreenType} from '../../app/screen.js';

export interface StatsScreen {
  kind: 'stats';
  cursor: number;
}

const pageOf = ({summaries, layout, look}: Context) =>
  statsPage(statsOf(summaries), layout.width, look.ascii);

export const stats: ScreenType<StatsScreen, Focus> = {
  topic: {
    title: 'Stats',
    rules: [
      'Error per decision is the win chance that your average choice gave away, in points of a hundred. ' +
        'Luck does not change it.',
      'Coached, autopiloted, retried, seeded and scripted games are left out.',
    ],
  },
  needs: 'summaries',
  keys: [
    cursorKeys(
      (_screen, context) => scrollLength(pageOf(context), context.layout.height),
      'scroll',
    ),
  ],
  reduce: withCursor,
  heading: () => ['Stats'],
  View: ({screen, context}) => (
    <Pager page={pageOf(context)} cursor={screen.cursor} height={context.layout.height} />
  ),
};
