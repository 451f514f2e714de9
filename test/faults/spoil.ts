import { loadTable } from '../../packages/server/src/tables/stored-table.js';

/** Rewrites a table's field of a hash in Redis: null removes it. Nodes then find their copy stale, as after a restart. */
export async function spoil({ store }, tableId, edits) {
  const { redis, keys } = store;
  const { table, amendments } = await loadTable(store, tableId, []);
  const pot = JSON.parse(await redis.hget(keys.pots, tableId));
  const writes = redis.multi().hset(keys.versions, tableId, '900.spoilt');
  for (const [name, edit] of Object.entries(edits)) {
    if (name === 'amendments') {
      writes.hset(keys.amendments, `${tableId}:${amendments + edit.after}`, edit.text);
      continue;
    }
    const stored = name === 'tables' ? table : pot;
    // The edited table has its amendments in it already.
    if (name === 'tables' && typeof edit === 'function')
      for (let number = 1; number <= amendments; number++)
        writes.hdel(keys.amendments, `${tableId}:${number}`);
    if (typeof edit === 'function') edit(stored.state ?? stored);
    if (edit === null) writes.hdel(keys[name], tableId);
    else writes.hset(keys[name], tableId, typeof edit === 'function' ? JSON.stringify(stored) : edit);
  }
  await writes.exec();
}
