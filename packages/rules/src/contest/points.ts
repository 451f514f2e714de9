import { isBot } from '../bot-mark.js';
import { standingsOf } from './standings.js';
import type { FullContest } from './types.js';

/**
 * A point for each member that one finished ahead of, by player id, for those who played. Anyone who was seated and has
 * no rank is behind all who have one, so that leaving or staying away takes nobody's point away. Guests, bots, those
 * whom the host removed and latecomers who were never seated neither get points nor give any.
 */
export function seasonPoints(contest: FullContest, memberIds: ReadonlySet<string>): Map<string, number> {
  const seated = new Set(contest.entries.flatMap(({ playerId, everSeated }) => (everSeated ? playerId : [])));
  const members = standingsOf(contest).filter(
    (line) =>
      memberIds.has(line.playerId) && seated.has(line.playerId) && !isBot(line) && line.left !== 'removed',
  );
  const ranks = members.map(({ rank }) => rank ?? Infinity);
  return new Map(
    members
      .filter(({ absence }) => absence !== 'didNotPlay')
      .map(({ playerId, rank }) => [playerId, ranks.filter((other) => other > (rank ?? Infinity)).length]),
  );
}
