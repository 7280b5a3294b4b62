import {inspect} from 'node:util';
import {parentPort, workerData} from 'node:worker_threads';
import {messageOf} from '../../../common/errors.js';
import {allPositions, HOLD, ROLL} from '../positions.js';
import type {Position} from '../rules.js';
import type {Assignment, Report} from './module.js';

async function interview({url, goal, table, cursor}: Assignment): Promise<Report> {
  const {default: bot} = (await import(url)) as {default?: (position: Position) => unknown};
  if (typeof bot !== 'function') return {fault: 'has no function as its default export'};
  let index = 0;
  for (const position of allPositions(goal)) {
    cursor[0] = index;
    let answer = bot(position);
    if (answer instanceof Promise) answer = await answer;
    if (typeof answer !== 'boolean') {
      return {fault: `answered ${inspect(answer).slice(0, 40)}`, detail: 'expected true or false.'};
    }
    table[index++] = answer ? ROLL : HOLD;
  }
  return undefined;
}

const report = await interview(workerData as Assignment).catch((error: unknown) => ({
  fault: 'threw',
  detail: messageOf(error),
}));
parentPort?.postMessage(report);
