import type {Task} from '../common/task.js';
import {inSlices, type Clock} from './clock.js';

/** Tasks that must be done in order. Nearly all end at once; one that does not holds up the rest. */
export class Queue {
  readonly #clock: Clock;
  readonly #onFree: () => void;
  #waiting: Array<Task<void>> = [];
  #dropCurrent: (() => void) | undefined;

  /** `onFree` is called when a task that held up the rest has ended. */
  constructor(clock: Clock, onFree: () => void) {
    this.#clock = clock;
    this.#onFree = onFree;
  }

  get isBusy(): boolean {
    return this.#dropCurrent !== undefined;
  }

  add(task: Task<void>): void {
    this.#waiting.push(task);
  }

  addFirst(task: Task<void>): void {
    this.#waiting.unshift(task);
  }

  clear(): void {
    this.#dropCurrent?.();
    this.#dropCurrent = undefined;
    this.#waiting = [];
  }

  /** Says whether there was one that could start. */
  startNext(): boolean {
    const task = this.isBusy ? undefined : this.#waiting.shift();
    if (!task) return false;
    let isDone = false;
    const drop = inSlices(task, this.#clock, () => {
      isDone = true;
      if (!this.isBusy) return;
      this.#dropCurrent = undefined;
      this.#onFree();
    });
    if (!isDone) this.#dropCurrent = drop;
    return true;
  }
}
