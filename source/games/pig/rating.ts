import {sum} from '../../common/numbers.js';
import {grouped} from '../../common/text.js';
import {errorRate} from './review.js';

// docs/pig.md gives the method.

interface Effort {
  error: number;
  decisions: number;
}

export interface Rating {
  value: number;
  /** How far it has moved over the last few games. */
  trend: number;
  games: number;
  isProvisional: boolean;
}

const PERFECT = 2400;
const LOWEST = 100;
/** What is lost each time that the error per decision doubles, once it is well over `SMALL`. */
const PER_DOUBLING = 400;
const SMALL = 0.0005;
const RECENT = 20;
const TREND_GAMES = 5;
export const TO_SETTLE = 10;

function valueOf(games: readonly Effort[]): number {
  const recent = games.slice(-RECENT);
  const rate = errorRate({
    error: sum(recent.map(({error}) => error)),
    decisions: sum(recent.map(({decisions}) => decisions)),
  });
  return Math.max(LOWEST, Math.round(PERFECT - PER_DOUBLING * Math.log2(1 + rate / SMALL)));
}

/** From games, oldest first. Who won them has no say. */
export function ratingOf(all: readonly Effort[]): Rating | undefined {
  const games = all.filter(({decisions}) => decisions > 0);
  if (games.length === 0) return undefined;
  const value = valueOf(games);
  const earlier = valueOf(games.slice(0, Math.max(1, games.length - TREND_GAMES)));
  return {
    value,
    trend: value - earlier,
    games: games.length,
    isProvisional: games.length < TO_SETTLE,
  };
}

export function describeRating({value, trend, isProvisional}: Rating): string {
  const change = trend === 0 ? '' : `, ${trend > 0 ? 'up' : 'down'} ${grouped(Math.abs(trend))}`;
  return `${grouped(value)}${change}${isProvisional ? ' (provisional)' : ''}`;
}
