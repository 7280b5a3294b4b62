import * as real from '../../node_modules/@alcalzone/ansi-tokenize/build/index.js';

// Ink splits every text into styled cells again on every frame, though few of them change.

const CAPACITY = 200;
let recent = new Map();
let older = new Map();

/** Ink only ever passes the result to `styledCharsFromTokens`, so the work is left to that. */
export const tokenize = (text) => text;

/** Every run of cells with one style shares one list of codes, which makes them quick to compare. */
function cellsOf(text) {
  const cells = [];
  let styles = [];
  for (const token of real.tokenize(text)) {
    const {type, value, fullWidth} = token;
    if (type === 'ansi') styles = real.reduceAnsiCodesIncremental(styles, [token]);
    if (type === 'char') cells.push({type, value, fullWidth, styles});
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
