import type {Look} from '../drawing/theme.js';
import type {Roster} from '../games/pig/roster.js';
import {dateOf} from '../engine/daily.js';
import type {Presets} from '../records/presets.js';
import {isFinished, type Recording} from '../engine/recording.js';
import type {Settings} from '../engine/settings.js';
import type {Archive} from '../storage/archive.js';
import type {Autosave} from './autosave.js';
import {newIdentity} from '../storage/identity.js';
import type {Input, Key} from '../terminal/decoder.js';
import type {Size} from '../terminal/painter.js';
import {dueAtOf, intentsOf, isGame, reduceApp} from './state.js';
import type {AppAction, AppState, Intent} from './state.js';
import {layoutFor} from './layout.js';
import {screenFor} from '../ui/navigate.js';
import type {Route} from '../ui/routes.js';
import {SCREEN_TYPES} from '../ui/screens.js';

export interface Services {
  settings: Settings;
  presets: Presets;
  roster: Roster;
  look: Look;
  archive: Archive;
  autosave: Autosave;
  /** Grows as things go wrong with files. */
  warnings: readonly string[];
}

/** A notice stays at least this many milliseconds, and then until the next key. */
const NOTICE_TIME = 4000;

/** Holds the app's state, and carries out the effects that its pure reducers ask for. */
export class Store {
  state: AppState;
  readonly #services: Services;
  readonly #quit: () => void;
  #warningsShown = 0;
  #saved: Recording | undefined;

  constructor(services: Services, window: Size, quit: () => void) {
    const {settings, presets, roster, look} = services;
    this.#services = services;
    this.#quit = quit;
    this.state = {
      now: 0,
      today: '',
      layout: layoutFor(window),
      look,
      hasReleases: false,
      settings,
      presets,
      roster,
      unfinished: undefined,
      summaries: [],
      screen: {kind: 'home', cursor: 0, isPigOnly: false},
      beneath: [],
      quietAt: 0,
      notice: undefined,
    };
  }

  start(now: number, route?: Route): void {
    this.tick(now);
    if (route) this.#go(route);
    else this.#arrive();
  }

  /** Moves the clock on, and gives the top screen its tick if that is due. */
  tick(now: number): void {
    this.#dispatch({type: 'learn', facts: {now: Math.max(now, this.state.now)}});
    if ((dueAtOf(this.state) ?? Infinity) <= this.state.now) this.#perform({type: 'tick'});
  }

  input(input: Input): void {
    if (input.type === 'blur') return this.away();
    const hasReleases =
      input.type !== 'key' || (input.phase === 'release' && input.name !== 'mouse');
    if (hasReleases) this.#dispatch({type: 'learn', facts: {hasReleases}});
    if (input.type === 'key') this.#press(input);
  }

  /** The player can no longer see the screen, and may not be back. */
  away(): void {
    this.#perform({type: 'away'});
    this.#services.autosave.flush();
  }

  resize(window: Size): void {
    this.#dispatch({type: 'learn', facts: {layout: layoutFor(window)}});
    if (this.state.layout.isTooSmall) this.away();
  }

  #press(key: Key): void {
    const {notice, now} = this.state;
    if (notice && now > notice.since + NOTICE_TIME)
      this.#dispatch({type: 'notify', text: undefined});
    for (const intent of intentsOf(this.state, key)) this.#perform(intent);
  }

  #perform(intent: Intent): void {
    const {archive} = this.#services;
    switch (intent.type) {
      case 'go':
        return this.#go(intent.route);
      case 'back':
        this.away();
        this.#dispatch({type: 'close'});
        return this.#arrive();
      case 'quit':
        return this.#quit();
      case 'set':
        archive.remember(intent.changes);
        return this.#dispatch(intent);
      case 'delete':
        archive.remove(intent.id);
        return this.#arrive();
      case 'abandon':
        this.away();
        return archive.abandon(intent.id);
      case 'hush':
        return this.#dispatch(intent);
      default:
        return this.#dispatch({type: 'screen', action: intent});
    }
  }

  #go(route: Route): void {
    const {archive} = this.#services;
    this.away();
    const screen = screenFor(route, this.state, {
      identity: newIdentity,
      load: (id) => archive.load(id),
    });
    if (typeof screen === 'string') {
      this.#dispatch({type: 'notify', text: screen});
    } else {
      // A finished game that is only being looked at is not saved again.
      if (isGame(screen) && isFinished(screen.recording)) this.#saved = screen.recording;
      this.#dispatch({type: 'open', screen});
    }
    this.#arrive();
  }

  #arrive(): void {
    const {archive} = this.#services;
    const {needs} = SCREEN_TYPES[this.state.screen.kind];
    const facts = {
      today: dateOf(new Date().toISOString()),
      ...(needs === 'unfinished' && {unfinished: archive.lastUnfinished()}),
      ...(needs === 'summaries' && {summaries: archive.summaries()}),
    };
    this.#dispatch({type: 'learn', facts});
    this.tick(this.state.now);
  }

  #dispatch(action: AppAction): void {
    const {autosave, warnings} = this.#services;
    this.state = reduceApp(this.state, action);
    const {screen} = this.state;
    if (isGame(screen) && screen.recording !== this.#saved) {
      this.#saved = screen.recording;
      autosave.note(screen.recording);
    }
    if (warnings.length > this.#warningsShown) {
      const more = warnings.length - this.#warningsShown - 1;
      const text = `${more > 0 ? `(+${more} more) ` : ''}${warnings[this.#warningsShown]}`;
      this.#warningsShown = warnings.length;
      this.state = reduceApp(this.state, {type: 'notify', text});
    }
  }
}
