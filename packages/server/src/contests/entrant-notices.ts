import type { Entry, FullContest } from '@baize/rules';
import { notify } from '../accounts/notices.js';
import type { Store } from '../redis/store.js';

/** Tells entrants what a stored change did to them, so that they learn of it on any page, or when they are next here. */
export async function tellEntrants(
  store: Store,
  before: FullContest | null,
  after: FullContest | null,
): Promise<void> {
  if (!before) return;
  const params = { code: before.code };
  const stillIn = (entries: Entry[]) =>
    entries.flatMap(({ playerId, bot, left }) =>
      bot || left || playerId === before.host.playerId ? [] : playerId,
    );
  if (!after) {
    if (before.status === 'waiting')
      await notify(store, stillIn(before.entries), { kind: 'contestCalledOff', params });
    return;
  }
  if (after.barred !== before.barred) {
    const removed = after.barred.filter((playerId) => !before.barred.includes(playerId));
    await notify(store, removed, { kind: 'removedFromContest', params });
  }
  if (after.end === 'host' && !before.end)
    await notify(store, stillIn(after.entries), { kind: 'contestEndedEarly', params });
}
