import {range, sum} from '../common/numbers.js';
import type {Grade} from '../games/lander/debrief.js';
import {WORLD_IDS, type WorldId} from '../games/lander/worlds.js';
import {errorRate} from '../games/pig/review.js';
import {SIDES} from '../games/pig/rules.js';
import type {LanderSummary, PigSummary, Summary} from '../engine/summary.js';

export interface Best {
  grade: Grade;
  fuel: number;
}

export interface WorldRecord {
  world: WorldId;
  turns: Best | null;
  live: Best | null;
}

export interface Stats {
  games: number;
  pig: {
    opponents: Array<{opponent: string; games: number; wins: number}>;
    /** Oldest first, with the games in equal groups once there are many. */
    errorPerDecision: number[];
    faces: number[];
  };
  lander: WorldRecord[];
}

const TREND_POINTS = 24;

type Duel = NonNullable<PigSummary['duel']>;

function winsByOpponent(duels: readonly Duel[]): Stats['pig']['opponents'] {
  const rows = new Map<string, {opponent: string; games: number; wins: number}>();
  for (const {opponent, won} of duels) {
    const {games = 0, wins = 0} = rows.get(opponent) ?? {};
    rows.set(opponent, {opponent, games: games + 1, wins: wins + Number(won)});
  }
  return [...rows.values()].sort((a, b) => b.games - a.games);
}

function trend(duels: readonly Duel[]): number[] {
  const groups = Math.min(duels.length, TREND_POINTS);
  const edge = (group: number) => Math.round((group * duels.length) / groups);
  return range(groups).map((group) => {
    const some = duels.slice(edge(group), edge(group + 1));
    return errorRate({
      error: sum(some.map(({error}) => error)),
      decisions: sum(some.map(({decisions}) => decisions)),
    });
  });
}

function bestOf(flights: readonly LanderSummary[], world: WorldId, live: boolean): Best | null {
  const [best] = flights
    .filter((each) => each.world === world && each.live === live && each.outcome === 'landed')
    .sort((a, b) => a.fuel - b.fuel);
  return best?.grade ? {grade: best.grade, fuel: best.fuel} : null;
}

/** From summaries, newest first. Marked games are left out. */
export function statsOf(summaries: readonly Summary[]): Stats {
  const fair = summaries.filter(({marks}) => marks.length === 0).reverse();
  const pigs = fair.filter((each) => each.game === 'pig');
  const flights = fair.filter((each) => each.game === 'lander');
  const duels = pigs.flatMap(({duel}) => duel ?? []);
  return {
    games: summaries.length,
    pig: {
      opponents: winsByOpponent(duels),
      errorPerDecision: trend(duels.filter(({decisions}) => decisions > 0)),
      faces: range(SIDES).map((face) => sum(pigs.map(({faces}) => faces[face] ?? 0))),
    },
    lander: WORLD_IDS.map((world) => ({
      world,
      turns: bestOf(flights, world, false),
      live: bestOf(flights, world, true),
    })),
  };
}

export const describeBest = (best: Best | null): string =>
  best ? `${best.grade.padEnd(2)} ${best.fuel}` : '-';
