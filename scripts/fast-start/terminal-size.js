/** Ink asks only when its stream has no size, and the real package loads node:child_process. */
export default () => require('../../node_modules/terminal-size/index.js').default();
