/**
 * Long work that pauses every millisecond or so, so that it can be spread out between keys and
 * frames, or dropped.
 */
export type Task<T> = Generator<void, T, void>;

/** Does all of the work now. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const {done, value} = task.next();
    if (done) return value;
  }
}
