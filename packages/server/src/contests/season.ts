import type { Season } from '@baize/protocol';
import { type FullContest, seasonPoints } from '@baize/rules';
import { isStaff } from '../accounts/account.js';
import { readAccounts } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';

/**
 * What a commit adds to the season, as `[account, points]`, and the contest to store with it. Only the commit that
 * finishes a contest adds anything, and Redis stores that one once. It goes by the accounts as they are then, since a
 * host may have lost their role and a guest may have registered. A contest in which nobody was ahead is no result.
 */
export async function scoreSeason(
  store: Store,
  before: FullContest | null,
  state: FullContest | null,
): Promise<{ state: FullContest | null; points: [string, string][] }> {
  if (!state?.hostedByStaff || state.status !== 'finished' || before?.status === 'finished')
    return { state, points: [] };
  const ids = [state.host, ...state.entries].map(({ playerId }) => playerId);
  const [host, ...entrants] = await readAccounts(store, ids);
  if (!host || !isStaff(host.account)) return { state: { ...state, hostedByStaff: false }, points: [] };
  const memberIds = entrants.flatMap((entrant) =>
    entrant && !entrant.account.guest ? entrant.account.id : [],
  );
  const points = [...seasonPoints(state, new Set(memberIds))];
  const isResult = points.some(([, earned]) => earned > 0);
  return { state, points: isResult ? points.map(([id, earned]) => [id, `${earned}`]) : [] };
}

export async function readSeason(store: Store): Promise<Season> {
  const { ended, startedAt, contests } = await store.read((redis, keys) => redis.hgetall(keys.season));
  return { number: Number(ended ?? 0) + 1, startedAt: startedAt ?? null, contests: Number(contests ?? 0) };
}
