import {beside, bold, type Picture} from '../../drawing/picture.js';
import {Pager, scrollLength} from '../components/pager.js';
import {paragraph} from '../components/paragraph.js';
import {cursorKeys, withCursor, type Focus} from '../../app/keys.js';
import {BACK, type ScreenType, type Topic} from '../../app/screen.js';

interface Chapter {
  topic: Topic;
  keys: ReadonlyArray<{shown: string; help?: string}>;
}

export interface HelpScreen {
  kind: 'help';
  cursor: number;
  chapters: readonly Chapter[];
}

export const openHelp = (chapters: readonly Chapter[]): HelpScreen => ({
  kind: 'help',
  cursor: 0,
  chapters,
});

function pageOf({chapters}: HelpScreen, width: number): Picture {
  const lines = chapters.flatMap(({topic, keys}) => {
    const explained = keys.filter(({help: text}) => text);
    const indent = Math.max(...explained.map(({shown}) => shown.length)) + 2;
    return [
      [],
      [bold(topic.title, 'accent')],
      ...topic.rules.flatMap((rule) => [...paragraph(rule, width), []]),
      ...explained.flatMap(({shown, help: text = ''}) =>
        beside([[bold(shown)]], paragraph(text, width - indent), indent),
      ),
    ];
  });
  return lines.slice(1);
}

export const help: ScreenType<HelpScreen, Focus> = {
  topic: {title: 'Help', rules: []},
  keys: [
    cursorKeys(
      (screen, {layout}) => scrollLength(pageOf(screen, layout.width), layout.height),
      'scroll',
    ),
    {keys: ['?', 'enter'], shown: '?', act: () => BACK},
  ],
  reduce: withCursor,
  heading: () => ['Help'],
  View: ({screen, context: {layout}}) => (
    <Pager page={pageOf(screen, layout.width)} cursor={screen.cursor} height={layout.height} />
  ),
};
