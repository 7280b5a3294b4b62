import type {Input} from '../terminal/decoder.js';
import {FullScreen} from '../terminal/full-screen.js';
import {readInput} from '../terminal/input.js';
import {dueAtOf, lookOf, mayStillBeHeld} from '../app/state.js';
import {App} from './app.js';
import {Display} from './display.js';
import type {Route} from './routes.js';
import {SCREEN_TYPES} from './screens.js';
import {Store, type Services} from '../app/store.js';

/** The monotonic clock may stand still while a machine sleeps; a jump in the other one gives it away. */
const SLEEP_JUMP = 2000;

/** Joins the store to the terminal, the clock and Ink. It ends only with the process, or an error. */
export async function runApp(services: Services, route?: Route): Promise<never> {
  const terminal = new FullScreen({onBlank: repaint, onAway: () => store.away()});
  const store = new Store(services, terminal.size, () => process.exit(0));
  const display = new Display((changes) => terminal.write(changes));
  let timer: NodeJS.Timeout | undefined;
  let clockGap = Date.now() - performance.now();

  function draw(): void {
    const {state} = store;
    terminal.setMouse(SCREEN_TYPES[state.screen.kind].takesMouse === true);
    display.show(<App state={state} />, lookOf(state));

    clearTimeout(timer);
    const dueAt = dueAtOf(state);
    if (dueAt === undefined) return;
    timer = setTimeout(() => update([], dueAt), Math.max(0, dueAt - performance.now()));
  }

  function repaint(): void {
    store.resize(terminal.size);
    display.reset(terminal.size);
    draw();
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
  await display.waitUntilExit();
  return process.exit(0);
}
