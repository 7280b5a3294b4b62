import * as real from '../../node_modules/@alcalzone/ansi-tokenize/build/index.js';
import {isSimple} from '../../source/drawing/theme.js';

// Ink splits every text into styled cells again on every frame, though few of them change.

const CAPACITY = 200;
let recent = new Map();
let older = new Map();

/** Ink only ever passes the result to `styledCharsFromTokens`, so the work is left to that. */
export const tokenize = (text) => text;

/** A list of styles, and where each style code leads from it. Each is worked out once. */
const lists = new Map();

function listOf(styles) {
  const key = styles.map(({code}) => code).join('');
  if (!lists.has(key)) lists.set(key, {styles, after: new Map()});
  return lists.get(key);
}

const withTokens = ({styles}, tokens) => listOf(real.reduceAnsiCodesIncremental(styles, tokens));

function withCode(list, code) {
  if (!list.after.has(code)) list.after.set(code, withTokens(list, real.tokenize(code)));
  return list.after.get(code);
}

const STYLE_CODE = /(\u001B\[[\d;]*m)/;
const CONTROLS = /[\0-\u001F\u007F]/;

/** Cells of one style share one list of codes, which makes them quick to compare. */
function cellsOf(text) {
  const cells = [];
  let list = listOf([]);
  // Text and style codes take turns.
  const parts = text.split(STYLE_CODE);
  if (isSimple(text) && !CONTROLS.test(parts.filter((_, at) => at % 2 === 0).join(''))) {
    for (let at = 0; at < parts.length; at += 2) {
      if (at > 0) list = withCode(list, parts[at - 1]);
      for (const value of parts[at])
        cells.push({type: 'char', value, fullWidth: false, styles: list.styles});
    }
    return cells;
  }
  for (const token of real.tokenize(text)) {
    const {type, value, fullWidth} = token;
    if (type === 'ansi') list = withTokens(list, [token]);
    if (type === 'char') cells.push({type, value, fullWidth, styles: list.styles});
  }
  return cells;
}

export function styledCharsFromTokens(text) {
  if (recent.size > CAPACITY) [older, recent] = [recent, new Map()];
  if (!recent.has(text)) recent.set(text, older.get(text) ?? cellsOf(text));
  return recent.get(text);
}

const changes = new Map();

function change(from, to) {
  let key = '';
  for (const {code} of from) key += code;
  key += '>';
  for (const {code} of to) key += code;
  if (!changes.has(key)) changes.set(key, real.ansiCodesToString(real.diffAnsiCodes(from, to)));
  return changes.get(key);
}

export function styledCharsToString(cells) {
  let text = '';
  let current = [];
  for (const {value, styles} of cells) {
    if (styles !== current && styles.length + current.length > 0) text += change(current, styles);
    current = styles;
    text += value;
  }
  return current.length > 0 ? text + change(current, []) : text;
}
