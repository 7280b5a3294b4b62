/** A clock that a test turns. With a `drift`, each look at it takes that long, as on a slow machine. */
export class HandClock {
  #now = 1000;
  #timers = new Set();

  constructor({date = Date.now(), drift = 0} = {}) {
    this.epoch = date - this.#now;
    this.drift = drift;
  }

  now() {
    return (this.#now += this.drift);
  }

  date() {
    return this.epoch + this.#now;
  }

  after(delay, work) {
    const timer = {at: this.#now + Math.max(0, delay), work};
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  pass(time) {
    const end = this.#now + time;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || Math.max(next.at, this.#now) > end) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.work();
    }
    this.#now = Math.max(this.#now, end);
  }
}
