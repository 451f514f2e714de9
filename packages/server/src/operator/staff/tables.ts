import type { OpenTablePage, StaffAction } from '@baize/protocol';
import { foldSpelling } from '@baize/rules';
import { readAccounts } from '../../accounts/directory.js';
import { Refused } from '../../base/failures.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { NO_SUCH_TABLE } from '../../tables/access.js';
import type { Listing } from '../../tables/listing.js';
import { storeCommands } from '../../tables/stored-commands.js';
import { personOf } from './people.js';
import { logCommand, type Operator } from './staff-log.js';
import { relabelHands } from '../erasure/relabel-hands.js';

const PAGE = 20;

/** Every open table but those of contests. The limit `tables` bounds them. */
export async function readListings(store: Store): Promise<Listing[]> {
  const texts = await store.read((redis, keys) => redis.hvals(keys.listings));
  return texts.map((json) => JSON.parse(json) as Listing);
}

/** Private ones too, the fullest first. It is made from listings, which hold no card, seed or invitation. */
export async function listOpenTables(store: Store, search = '', offset = 0): Promise<OpenTablePage> {
  const wanted = foldSpelling(search);
  const found = (await readListings(store))
    .filter(({ summary }) => !wanted || foldSpelling(summary.options.name).includes(wanted))
    .sort(
      ({ summary: a }, { summary: b }) => b.players.length - a.players.length || a.id.localeCompare(b.id),
    );
  const page = found.slice(offset, offset + PAGE);
  const openers = await readAccounts(
    store,
    page.map(({ openedBy = '' }) => openedBy),
  );
  const tables = page.map(({ summary }, index) => ({
    ...summary,
    openedBy: openers[index] ? personOf(openers[index]) : null,
  }));
  return { tables, total: found.length };
}

/** The entry quotes the table's name, and so says whose words that is. */
async function logAt(
  room: Operator,
  tableId: string,
  action: StaffAction,
  detail = '',
): Promise<RedisCommand> {
  const json = await room.store.read((redis, keys) => redis.hget(keys.listings, tableId));
  if (!json) throw new Refused(NO_SUCH_TABLE);
  const { summary, openedBy } = JSON.parse(json) as Listing;
  return logCommand(room, action, summary.options.name, detail, openedBy);
}

/** Stops the hand in play, and returns every stake. */
export async function closeTable(room: Operator, tableId: string): Promise<void> {
  const logged = await logAt(room, tableId, 'closeTable');
  await storeCommands(room.store, [{ type: 'close', tableId }], [logged]);
}

/** Its finished hands get the new name too. */
export async function renameTable(room: Operator, tableId: string, tableName: string): Promise<void> {
  const logged = await logAt(room, tableId, 'renameTable', `Now ${tableName}`);
  await storeCommands(room.store, [{ type: 'relabel', tableId, tableName }], [logged]);
  await relabelHands(room.store, tableId, (record) => ({ ...record, tableName }));
}
