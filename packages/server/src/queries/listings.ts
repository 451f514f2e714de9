import type { TablePage } from '@baize/protocol';
import { type GameId, games, sum } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { inviteFor } from '../tables/access.js';
import { formerHostScope, lastPart, prefixRange, readSummaries, tableIdsOf } from '../tables/listing.js';
import { loadTable } from '../tables/stored-table.js';

const PAGE = 24;

/** One page of the public tables that a client with these features can play at. Its cost doesn't grow with their number. */
export async function readLobby(
  store: Store,
  features: readonly string[],
  game?: GameId,
  offset = 0,
): Promise<TablePage> {
  const withPlayersDeal = features.includes('playersDeal') && (!game || games[game].playersCanDeal);
  const ranges = [game ?? 'all', ...(withPlayersDeal ? ['playersDeal'] : [])].map(prefixRange);
  const [lists, totals] = await store.read((redis, keys) =>
    Promise.all([
      Promise.all(ranges.map((range) => redis.zrangebylex(keys.lobby, ...range, 'LIMIT', 0, offset + PAGE))),
      Promise.all(ranges.map((range) => redis.zlexcount(keys.lobby, ...range))),
    ]),
  );
  const byRank = lists
    .flatMap((members) => members.map((member) => member.slice(member.indexOf(':'))))
    .sort();
  const tableIds = byRank.slice(offset, offset + PAGE).map(lastPart);
  return { tables: await readSummaries(store, tableIds), total: sum(totals) };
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
