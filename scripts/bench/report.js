export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const ms = (time) =>
  time >= 1000 ? `${(time / 1000).toFixed(2)} s` : `${time.toFixed(1)} ms`;

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function report(measure, {figure, baseline = '', target = '', isMet}) {
  const verdict = isMet === undefined ? '' : isMet ? 'ok' : 'MISSED';
  console.log(
    `${measure.padEnd(42)}${figure.padEnd(22)}${target.padEnd(16)}${verdict.padEnd(8)}${baseline}`.trimEnd(),
  );
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median times of some tasks, run in turn so that a busy spell hits them all alike. */
export async function race(rounds, tasks) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) times[name].push(await task());
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}
