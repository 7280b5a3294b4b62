import {isSimple} from '../../source/drawing/theme.js';

const STYLES = /\u001B\[[\d;]*m/g;
const CONTROLS = /[\0-\u001F\u007F]/;

/** Loads the real package, whose emoji pattern is slow to compile, only for text that needs it. */
export default function stringWidth(text, options) {
  const visible = options?.countAnsiEscapeCodes ? text : text.replace(STYLES, '');
  if (isSimple(visible) && !CONTROLS.test(visible)) return visible.length;
  return require('../../node_modules/string-width/index.js').default(text, options);
}
