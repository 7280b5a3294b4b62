import {seededRandom} from '../common/random.js';
import {count} from '../common/text.js';
import {perfectFlight} from '../games/lander/debrief.js';
import {toNumber} from '../games/lander/decimal.js';
import {fuelUsed, newFlight, setupFor} from '../games/lander/flight.js';
import type {World} from '../games/lander/worlds.js';
import {newGame, type Pair} from '../games/pig/state.js';
import {playersFor} from '../games/pig/modes.js';
import {skillOf} from '../games/pig/review.js';
import {DEFAULT_GOAL} from '../games/pig/rules.js';
import {marked, recordFlight, recordPig, type Identity, type Recording} from './recording.js';
import type {Summary} from './summary.js';

export const PARTS = ['pig', 'lander'] as const;
export type Part = (typeof PARTS)[number];

export interface Daily {
  date: string;
  /** The first attempt at each part, which is the one that counts. */
  pig: Summary | null;
  lander: Summary | null;
  streak: number;
}

export const dateOf = (timestamp: string): string => timestamp.slice(0, 'YYYY-MM-DD'.length);

const dayBefore = (date: string): string =>
  dateOf(new Date(Date.parse(date) - 24 * 60 * 60 * 1000).toISOString());

const OPENINGS = ['Ar', 'Bel', 'Cor', 'Dra', 'El', 'Hy', 'Kal', 'Mir', 'Or', 'Tes', 'Vel', 'Zan'];
const ENDINGS = ['adne', 'aris', 'eon', 'ida', 'ion', 'ixa', 'onis', 'ora', 'ulus', 'yra'];

/** Everyone must get the same world, so these draws can never change. */
export function dailyWorld(date: string): World {
  const random = seededRandom(`daily world ${date}`);
  const pick = (parts: string[]) => parts[random(0, parts.length - 1)]!;
  for (;;) {
    const pull = random(30, 160);
    const world = {
      name: pick(OPENINGS) + pick(ENDINGS),
      gravity: pull / 100,
      engine: (pull + random(80, 200)) / 100,
      height: random(40, 90),
      ground: 0,
      fuel: 20,
    };
    const perfect = perfectFlight(setupFor(world, false));
    if (perfect) return {...world, fuel: Math.ceil(toNumber(fuelUsed(perfect)) * 1.5)};
  }
}

/** A part of the challenge. After the first attempt it is only practice. */
export function dailyGame(
  identity: Identity,
  daily: Daily,
  part: Part,
  names: Pair<string>,
): Recording {
  const players = playersFor(2, names, ['optimal']);
  const recording: Recording =
    part === 'pig'
      ? {
          ...recordPig(identity, newGame({goal: DEFAULT_GOAL, players, first: 0})),
          dice: {seed: `daily dice ${daily.date}`, perTurn: true},
        }
      : recordFlight(identity, newFlight(setupFor(dailyWorld(daily.date), false)));
  const dated = {...recording, daily: daily.date};
  return daily[part] ? marked(dated, 'retried') : dated;
}

export const isComplete = (day: Pick<Daily, Part>): boolean =>
  PARTS.every((part) => day[part]?.finished);

/** From summaries, newest first. A streak lives on until a whole day has been missed. */
export function dailyOf(summaries: readonly Summary[], date: string): Daily {
  const attempts = summaries.filter(({daily, marks}) => daily && !marks.includes('retried'));
  const firsts = new Map(attempts.map((each) => [`${each.game} ${each.daily}`, each]));
  const on = (day: string) => ({
    pig: firsts.get(`pig ${day}`) ?? null,
    lander: firsts.get(`lander ${day}`) ?? null,
  });
  let streak = Number(isComplete(on(date)));
  for (let day = dayBefore(date); isComplete(on(day)); day = dayBefore(day)) streak++;
  return {date, ...on(date), streak};
}

function describeAttempt(attempt: Summary | null): string {
  if (!attempt) return 'not played';
  const skill = attempt.game === 'pig' && attempt.duel ? [`${skillOf(attempt.duel)} play`] : [];
  return [attempt.result.replace(/^you /, ''), ...skill, ...attempt.marks].join(', ');
}

export const shareLines = ({date, pig, lander, streak}: Daily): string[] => [
  `pigsfly daily ${date}`,
  `Pig     ${describeAttempt(pig)}`,
  `Lander  ${describeAttempt(lander)}`,
  `Streak  ${count(streak, 'day')}`,
];
