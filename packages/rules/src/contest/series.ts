import { nameOf } from './awards.js';
import { standingsOf } from './standings.js';
import type { FullContest, SeriesLine } from './types.js';

/**
 * The running table of contests that followed one another, the earliest first. Each finished one gives a point for
 * playing, and one more for each entrant finished ahead of. Of equal points, more wins rank higher.
 */
export function seriesTable(contests: FullContest[]): SeriesLine[] {
  const lines = new Map<string, SeriesLine>();
  for (const contest of contests.filter(({ status }) => status === 'finished')) {
    const played = standingsOf(contest).filter(
      ({ left, absence }) => left !== 'removed' && absence !== 'didNotPlay',
    );
    const ranks = played.map(({ rank }) => rank ?? Infinity);
    for (const line of played) {
      const { points = 0, wins = 0, contests: count = 0 } = lines.get(line.playerId) ?? {};
      const beaten = ranks.filter((rank) => rank > (line.rank ?? Infinity)).length;
      lines.set(line.playerId, {
        ...nameOf(line),
        rank: 0,
        points: points + 1 + beaten,
        wins: wins + Number(line.rank === 1),
        contests: count + 1,
      });
    }
  }
  const compare = (a: SeriesLine, b: SeriesLine) => b.points - a.points || b.wins - a.wins;
  let rank = 0;
  return [...lines.values()].sort(compare).map((line, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, line) !== 0) rank = index + 1;
    return { ...line, rank };
  });
}
