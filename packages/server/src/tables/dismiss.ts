import { DEFAULT_LIMITS } from '../base/limits.js';
import { createLog } from '../base/log.js';
import { Metrics } from '../base/metrics.js';
import { RoomClock } from '../redis/room-clock.js';
import type { Store } from '../redis/store.js';
import { tableIdsOf } from './listing.js';
import { Tables } from './tables.js';

const NEVER_MS = 1e13;

/** For an operator's command: takes an account from its tables by the ordinary commit path, as if it had left. */
export async function leaveAllTables(store: Store, accountId: string): Promise<void> {
  const tables = new Tables({
    nodeId: 'operator',
    store,
    clock: new RoomClock(),
    // The servers' limits are not known here, so who is idle is left for them to judge.
    limits: { ...DEFAULT_LIMITS, idleSeatMs: NEVER_MS, emptyTableMs: NEVER_MS },
    log: createLog('error'),
    metrics: new Metrics(),
  });
  for (const tableId of await tableIdsOf(store, accountId)) {
    const reply = await tables.order(tableId, { type: 'leave', by: { playerId: accountId, name: '' } });
    if (!reply.ok && reply.code !== 'no_such_table') throw new Error(`Table ${tableId}: ${reply.message}`);
    await store.read((redis, keys) => redis.zadd(keys.deadlines, 'XX', 0, tableId));
  }
}
