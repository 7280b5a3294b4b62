import {render} from 'ink-testing-library';
import {Roster} from '../../source/games/pig/roster.js';
import {DEFAULT_SETTINGS} from '../../source/engine/settings.js';
import {Archive} from '../../source/storage/archive.js';
import {Autosave} from '../../source/app/autosave.js';
import {Decoder} from '../../source/terminal/decoder.js';
import {dueAtOf} from '../../source/app/state.js';
import {App} from '../../source/ui/app.js';
import {Store} from '../../source/app/store.js';
import {scratchFolder} from './command.js';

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

  constructor({
    columns = 80,
    rows = 24,
    home = scratchFolder(),
    settings,
    presets,
    look,
    route,
  } = {}) {
    const warnings = [];
    this.home = home;
    this.archive = new Archive((message) => warnings.push(message), home);
    const services = {
      settings: {...DEFAULT_SETTINGS, ...settings},
      presets: {...presets},
      roster: new Roster(),
      look: {colours: 0, ascii: false, ...look},
      archive: this.archive,
      autosave: new Autosave((recording) => this.archive.save(recording)),
      warnings,
    };
    this.store = new Store(services, {columns, rows}, () => (this.hasQuit = true));
    this.store.start(1000, route);
  }

  get state() {
    return this.store.state;
  }

  get recording() {
    return this.state.screen.recording;
  }

  get frame() {
    return frameOf(<App state={this.state} />);
  }

  /** Strings are typed, and numbers are milliseconds that pass. */
  play(...steps) {
    for (const step of steps) {
      if (typeof step === 'number') this.#wait(step);
      else
        for (const input of [...this.#decoder.push(step), ...this.#decoder.flush()])
          this.store.input(input);
    }
    return this;
  }

  #wait(time) {
    const end = this.state.now + time;
    while (dueAtOf(this.state) <= end) this.store.tick(dueAtOf(this.state));
    this.store.tick(end);
  }
}
