import { createHash } from 'node:crypto';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';

/**
 * A digest that changes with anything that people do in the room, and not with the clock or the heartbeat. Null for a
 * room with no accounts, which has nothing to lose.
 */
export async function readFingerprint(store: Store): Promise<string | null> {
  const { keys } = store;
  const [accounts, tables, contests, ...rest] = await store.run<[number, string[], string[], ...unknown[]]>([
    ['HLEN', keys.accounts],
    ['HGETALL', keys.versions],
    ['HGETALL', keys.contestVersions],
    ['HMGET', keys.meta, 'format', 'epoch', 'staffLogCopies'],
    ['ZRANGE', keys.changes, -1, -1, 'WITHSCORES'],
    ['LINDEX', keys.handQueue, -1],
    ['XREVRANGE', keys.ledger, '+', '-', 'COUNT', 1],
    ['XREVRANGE', keys.staffLog, '+', '-', 'COUNT', 1],
  ]);
  if (accounts === 0) return null;
  // A hash comes in another order after each start of Redis.
  const signs = [accounts, inPairs(tables).sort(), inPairs(contests).sort(), rest];
  return createHash('sha256').update(JSON.stringify(signs)).digest('base64url');
}
