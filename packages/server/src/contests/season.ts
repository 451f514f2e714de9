import type { Season } from '@baize/protocol';
import { type FullContest, seasonPoints, standingsOf } from '@baize/rules';
import type { Store } from '../redis/store.js';

/**
 * What a commit adds to the season, as `[account, points]`. Only the commit that finishes a contest adds anything,
 * and Redis stores that one once. A contest in which nobody was ahead of anybody is no result.
 */
export function pointsEarned(before: FullContest | null, after: FullContest | null): [string, string][] {
  if (!after?.hostedByStaff || after.status !== 'finished' || before?.status === 'finished') return [];
  // Entering just before the end would otherwise beat everyone who has less than a starting stack.
  const entries = after.entries.filter(({ everSeated }) => everSeated);
  const points = [...seasonPoints(standingsOf({ ...after, entries }, new Map()))];
  return points.some(([, earned]) => earned > 0) ? points.map(([id, earned]) => [id, `${earned}`]) : [];
}

export async function readSeason(store: Store): Promise<Season> {
  const { ended, startedAt, contests } = await store.read((redis, keys) => redis.hgetall(keys.season));
  return { number: Number(ended ?? 0) + 1, startedAt: startedAt ?? null, contests: Number(contests ?? 0) };
}
