import {range} from '../common/numbers.js';
import {seededRandom} from '../common/random.js';

const random = seededRandom('scenery');
const share = () => random(0, 9999) / 10_000;

/** Fixed numbers from 0 to 1 that place stars, craters and sparks, the same in every frame. */
const SCATTER = range(256).map(() => [share(), share(), share()] as const);

export const scatter = (count: number, from = 0) => SCATTER.slice(from, from + count);
