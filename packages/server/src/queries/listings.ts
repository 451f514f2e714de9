import type { TablePage } from '@baize/protocol';
import type { GameId } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { inviteFor } from '../tables/access.js';
import { formerHostScope, lastPart, prefixRange, readSummaries, tableIdsOf } from '../tables/listing.js';
import { loadTable } from '../tables/stored-table.js';

const PAGE = 24;

/** One page of the public tables. Its cost doesn't grow with their number. */
export async function readLobby(store: Store, game?: GameId, offset = 0): Promise<TablePage> {
  const range = prefixRange(game ?? 'all');
  const [members, total] = await store.read((redis, keys) =>
    Promise.all([
      redis.zrangebylex(keys.lobby, ...range, 'LIMIT', offset, PAGE),
      redis.zlexcount(keys.lobby, ...range),
    ]),
  );
  return { tables: await readSummaries(store, members.map(lastPart)), total };
}

/** Where an account sits, is host or lost that role without passing it on, each with its invitation. */
export async function readOwnTables(store: Store, accountId: string): Promise<TablePage> {
  const hosted = await store.read((redis, keys) =>
    redis.zrangebylex(keys.lobby, ...prefixRange(formerHostScope(accountId)), 'LIMIT', 0, PAGE),
  );
  const tableIds = new Set([...(await tableIdsOf(store, accountId)), ...hosted.map(lastPart)]);
  const tables = await Promise.all(
    (await readSummaries(store, [...tableIds])).map(async (summary) => {
      const table = summary.options.private ? (await loadTable(store, summary.id, [])).table : null;
      const invite = table && inviteFor(table, accountId);
      return invite ? { ...summary, invite } : summary;
    }),
  );
  return { tables, total: tables.length };
}
