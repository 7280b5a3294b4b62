import {render} from 'ink-testing-library';
import {Autosave} from '../../source/app/autosave.js';
import {lookOf} from '../../source/app/state.js';
import {Store} from '../../source/app/store.js';
import {finish} from '../../source/common/task.js';
import {defaultSettings} from '../../source/engine/settings.js';
import {GAMES, loadScreens, loadViews} from '../../source/games/index.js';
import {Archive} from '../../source/storage/archive.js';
import {newIdentity} from '../../source/storage/identity.js';
import {Decoder} from '../../source/terminal/decoder.js';
import {App} from '../../source/ui/app.js';
import {MENU_KEYS, MenuListener} from '../../source/ui/components/menu.js';
import {Display} from '../../source/ui/display.js';
import {allViews} from '../../source/ui/views/index.js';
import {HandClock} from './clock.js';
import {scratchFolder} from './command.js';

export const SCREENS = await loadScreens();
export const VIEWS = allViews(await loadViews());

function frameOf(element) {
  const {lastFrame, unmount} = render(element);
  const frame = lastFrame();
  unmount();
  // Ink draws a component's error instead of throwing it.
  if (frame.includes('ERROR')) throw new Error(frame);
  return frame;
}

/** The whole app without a terminal, on a clock that the test turns. */
export class Driver {
  hasQuit = false;
  #decoder = new Decoder();
  #display = new Display(() => {});
  #isInMenu = false;

  constructor({
    columns = 80,
    rows = 24,
    home = scratchFolder(),
    clock = new HandClock(),
    hasMouse = true,
    settings,
    look,
    opener,
  } = {}) {
    const warnings = [];
    this.home = home;
    this.clock = clock;
    this.archive = new Archive((message) => warnings.push(message), home);
    const services = {
      games: SCREENS,
      settings: {...defaultSettings(GAMES), ...settings},
      look: {colours: 0, ascii: false, ...look},
      hasMouse,
      clock,
      archive: this.archive,
      autosave: new Autosave((recording) => this.archive.save(recording), clock),
      warnings,
      newIdentity,
      // Only a menu needs Ink, so the rest of a test is spared the rendering.
      draw: () => this.#isInMenu && this.#show(),
      pressMenu: (key) => {
        this.#isInMenu = true;
        this.#show();
        this.#display.press(MENU_KEYS[key]);
        this.#isInMenu = false;
      },
      quit: () => (this.hasQuit = true),
    };
    this.store = new Store(services, {columns, rows});
    this.store.start(opener);
  }

  get state() {
    return this.store.state;
  }

  get recording() {
    return this.state.screen.state.recording;
  }

  get summaries() {
    this.store.away();
    return finish(this.archive.summaries());
  }

  get frame() {
    return frameOf(<App state={this.state} views={VIEWS} />);
  }

  /** Strings are typed, and numbers are milliseconds that pass. */
  play(...steps) {
    for (const step of steps) {
      if (typeof step === 'number') this.clock.pass(step);
      else this.store.input(...this.#decoder.push(step), ...this.#decoder.flush());
    }
    return this;
  }

  #show() {
    this.#display.reset(this.state.layout.window);
    const app = (
      <MenuListener value={this.store}>
        <App state={this.state} views={VIEWS} />
      </MenuListener>
    );
    this.#display.show(app, lookOf(this.state));
  }
}
