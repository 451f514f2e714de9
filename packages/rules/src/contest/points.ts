import { isBot } from '../bot-mark.js';
import type { ContestStanding } from './types.js';

/**
 * A point for each person that one finished ahead of, by player id. Those who withdrew are behind all who stayed, so
 * that leaving takes nobody's point away. Bots and those whom the host removed neither get points nor give any.
 */
export function seasonPoints(standings: readonly ContestStanding[]): Map<string, number> {
  const people = standings.filter((line) => !isBot(line) && line.left !== 'removed');
  const ranks = people.map(({ rank }) => rank ?? Infinity);
  return new Map(
    people.map(({ playerId, rank }) => [
      playerId,
      ranks.filter((other) => other > (rank ?? Infinity)).length,
    ]),
  );
}
