import {isBegun, isFinished, isLive, type Recording} from '../engine/recording.js';

/** The least milliseconds between two saves of one game. */
const INTERVALS = {turns: 50, live: 400};

/** Saves a game as it goes: at once after a pause, and in batches when moves come quickly. */
export class Autosave {
  readonly #save: (recording: Recording) => void;
  #unsaved: Recording | undefined;
  #savedAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(save: (recording: Recording) => void) {
    this.#save = save;
  }

  note(recording: Recording): void {
    if (this.#unsaved?.id !== recording.id) this.flush();

    this.#unsaved = recording;

    const wait =
      this.#savedAt + INTERVALS[isLive(recording) ? 'live' : 'turns'] - performance.now();
    if (wait <= 0 || isFinished(recording)) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), wait);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    this.#save(this.#unsaved);
    if (isBegun(this.#unsaved)) this.#savedAt = performance.now();
    this.#unsaved = undefined;
  }
}
