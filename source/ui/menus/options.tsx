import {MAX_NAME_LENGTH} from '../../common/limits.js';
import {characters, printable} from '../../common/text.js';
import {fit, muted, tail, toned} from '../../drawing/picture.js';
import {Menu} from '../components/menu.js';
import {Row} from '../components/styled.js';
import {CONFIRM, cursorKeys, HELD, withCursor, type Focus} from '../../app/keys.js';
import {go, set, type Binding, type ScreenType, type ViewProps} from '../../app/screen.js';
import {FIELDS} from './option-fields.js';

export interface OptionsScreen {
  kind: 'options';
  cursor: number;
  /** The text being typed into the field at the cursor. */
  draft?: string;
  problem?: string;
}

export type OptionsAction = Focus | {type: 'draft'; text: string | undefined; problem?: string};

type OptionsKey = Binding<OptionsScreen, OptionsAction>;

const LABEL_WIDTH = 16;
const fieldOf = ({cursor}: OptionsScreen) => FIELDS[cursor]!;
const isTyping = ({draft}: OptionsScreen) => draft !== undefined;
const draft = (text: string | undefined, problem?: string): OptionsAction => ({
  type: 'draft',
  text,
  problem,
});

const typingKeys: OptionsKey[] = [
  {
    keys: ['enter'],
    shown: 'enter',
    label: 'keep',
    act(screen, {settings}) {
      const parsed = screen.draft === '' ? {} : fieldOf(screen).parse!(screen.draft!, settings);
      return typeof parsed === 'string'
        ? draft(screen.draft, parsed)
        : [set(parsed), draft(undefined)];
    },
  },
  {keys: ['escape'], shown: 'esc', label: 'cancel', act: () => draft(undefined)},
  {
    keys: ['backspace', 'text'],
    shown: 'text',
    on: HELD,
    act(screen, _context, {text}) {
      const typed = characters(screen.draft!);
      return draft(
        (text === undefined
          ? typed.slice(0, -1)
          : [...typed, ...characters(printable(text))].slice(0, MAX_NAME_LENGTH)
        ).join(''),
      );
    },
  },
];

const choosingKeys: OptionsKey[] = [
  {
    keys: CONFIRM,
    shown: 'enter',
    label: 'change',
    help: 'Change this option',
    act(screen, {settings}) {
      const field = fieldOf(screen);
      if (field.picker) return go(field.picker);
      return field.parse ? draft('') : set(field.turn!(settings, 1));
    },
  },
  cursorKeys(() => FIELDS.length),
  {
    keys: ['left', 'right'],
    shown: '←→',
    label: 'step',
    help: 'Step through its values',
    on: HELD,
    act: (screen, {settings}, {name}) =>
      set(fieldOf(screen).turn?.(settings, name === 'left' ? -1 : 1) ?? {}),
  },
];

function View({screen, context: {settings, layout}}: ViewProps<OptionsScreen>) {
  const valueWidth = layout.width - LABEL_WIDTH - (layout.isRoomy ? 34 : 2);
  const typed = tail(`${screen.draft}▁`, valueWidth);
  const items = FIELDS.map((field, index) => ({
    line: [
      field.label.padEnd(LABEL_WIDTH),
      fit(index === screen.cursor && isTyping(screen) ? typed : field.value(settings), valueWidth),
      muted(layout.isRoomy ? ` ${field.about}` : ''),
    ],
    above: layout.isRoomy && index > 0 ? [[]] : [],
  }));
  const hint = muted(layout.isRoomy ? '' : fieldOf(screen).about);
  return (
    <>
      <Menu items={items} cursor={screen.cursor} />
      <Row line={[screen.problem ? toned('bad', screen.problem) : hint]} />
    </>
  );
}

export const options: ScreenType<OptionsScreen, OptionsAction> = {
  topic: {
    title: 'Options',
    rules: ['These are remembered. Flags win over them, and plain mode ignores them.'],
  },
  keys: [
    ...typingKeys.map((binding) => ({...binding, when: isTyping})),
    ...choosingKeys.map((binding) => ({
      ...binding,
      when: (screen: OptionsScreen) => !isTyping(screen),
    })),
  ],
  reduce: (screen, action) =>
    action.type === 'draft'
      ? {...screen, draft: action.text, problem: action.problem}
      : withCursor(screen, action),
  heading: () => ['Options', 'remembered'],
  View,
};
