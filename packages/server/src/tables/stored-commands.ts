import { isTransient } from '@baize/protocol';
import { publication } from '../redis/bus.js';
import type { Store } from '../redis/store.js';
import type { Command } from './command.js';
import { tableIdsOf } from './listing.js';
import type { Tables } from './tables.js';

const STEP = 100;

/**
 * How a program that is no node, such as an operator's command, asks something of tables. A node runs the commands
 * at once, or as soon as there is one. Each must be safe to repeat.
 */
export async function storeCommands(store: Store, commands: Command[]): Promise<void> {
  if (commands.length === 0) return;
  await store.write([
    [
      'ZADD',
      store.keys.storedCommands,
      ...commands.flatMap((command) => [Date.now(), JSON.stringify(command)]),
    ],
    publication(store, 'storedCommands', null),
  ]);
}

/** Says whether there may be more. */
export async function runStoredCommands(store: Store, tables: Tables): Promise<boolean> {
  const texts = await store.read((redis, keys) => redis.zrange(keys.storedCommands, '0', `${STEP - 1}`));
  const replies = await Promise.all(texts.map((text) => tables.run(JSON.parse(text) as Command)));
  const done = texts.filter((_, index) => replies[index]?.ok !== false || !isTransient(replies[index].code));
  if (done.length > 0) await store.run([['ZREM', store.keys.storedCommands, ...done]]);
  return done.length === STEP;
}

export async function leaveAllTables(store: Store, playerId: string): Promise<void> {
  const by = { playerId, name: '' };
  const tableIds = await tableIdsOf(store, playerId);
  await storeCommands(
    store,
    tableIds.map((tableId) => ({ type: 'leave', tableId, by })),
  );
}
