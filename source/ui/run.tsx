import {PassThrough, Writable} from 'node:stream';
import chalk from 'chalk';
import {render, type Instance} from 'ink';
import {useSyncExternalStore} from 'react';
import {toAscii} from '../drawing/picture.js';
import type {Input} from '../terminal/decoder.js';
import {FullScreen} from '../terminal/full-screen.js';
import {readInput} from '../terminal/input.js';
import {Painter} from '../terminal/painter.js';
import {dueAtOf, lookOf, mayStillBeHeld} from '../app/state.js';
import {App} from './app.js';
import type {Route} from './routes.js';
import {SCREEN_TYPES} from './screens.js';
import {Store, type Services} from '../app/store.js';

/** The monotonic clock may stand still while a machine sleeps; a jump in the other one gives it away. */
const SLEEP_JUMP = 2000;

/** Joins the store to the terminal, the clock and Ink. It ends only with the process, or an error. */
export async function runApp(services: Services, route?: Route): Promise<never> {
  const {look} = services;
  chalk.level = look.colours === 0 ? 0 : look.colours === 16 ? 1 : 2;
  const terminal = new FullScreen({onBlank: repaint, onAway: () => store.away()});
  const store = new Store(services, terminal.size, () => process.exit(0));
  let painter: Painter;
  let ink: Instance | undefined;
  let notifyReact: (() => void) | undefined;
  let frame = '';
  let timer: NodeJS.Timeout | undefined;
  let clockGap = Date.now() - performance.now();

  // Ink lays out the stage alone, and hands over whole frames; it never touches the terminal.
  const stage = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      frame = lookOf(store.state).ascii ? toAscii(text) : text;
      terminal.write(painter.paint(frame));
      done();
    },
  });

  function subscribe(notify: () => void) {
    notifyReact = notify;
    return () => (notifyReact = undefined);
  }

  function Root() {
    return <App state={useSyncExternalStore(subscribe, () => store.state)} />;
  }

  function draw(): void {
    const {state} = store;
    Object.assign(stage, state.layout.stage);
    terminal.setMouse(SCREEN_TYPES[state.screen.kind].takesMouse === true);
    // Ink's own `rerender` would render every Text again, changed or not.
    notifyReact?.();
    ink ??= render(<Root />, inkOptions(stage));

    clearTimeout(timer);
    const dueAt = dueAtOf(state);
    if (dueAt === undefined) return;
    timer = setTimeout(() => update([], dueAt), Math.max(0, dueAt - performance.now()));
  }

  function repaint(): void {
    store.resize(terminal.size);
    painter = new Painter(terminal.size, store.state.layout.stage);
    draw();
    // If the frame comes out the same, Ink does not send it again.
    setImmediate(() => terminal.write(painter.paint(frame)));
  }

  function update(inputs: readonly Input[], notBefore = 0): void {
    const lastGap = clockGap;
    clockGap = Date.now() - performance.now();
    if (clockGap - lastGap > SLEEP_JUMP) store.away();
    store.tick(Math.max(performance.now(), notBefore));
    for (const input of inputs) {
      const name = input.type === 'key' && input.phase === 'press' && input.name;
      if (name === 'ctrl+c') process.emit('SIGINT');
      else if (name === 'ctrl+z') terminal.suspend();
      else store.input(input);
    }
    draw();
  }

  store.start(performance.now(), route);
  terminal.start();
  readInput(process.stdin, update, () => mayStillBeHeld(store.state, performance.now()));
  await ink?.waitUntilExit();
  return process.exit(0);
}

const inkOptions = (stage: Writable) => ({
  stdout: stage,
  stdin: new PassThrough(),
  // This is the mode in which Ink writes every frame whole, and at once.
  debug: true,
  exitOnCtrlC: false,
  patchConsole: false,
});
