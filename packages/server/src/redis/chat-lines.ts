// The last lines of each table and of the whole room are kept for a while, in keys that no backup holds.
import { type ChatDeletion, type ChatLine, contestOfChat } from '@baize/protocol';
import { publication, type Topic } from './bus.js';
import type { RedisCommand, Store } from './store.js';
import { traceCommands, tracedTables } from './traces.js';

const LINES_KEPT = { table: 30, room: 200 };
const KEPT_FOR_MS = 3 * 60 * 60 * 1000;

/** Without a table, the whole room's. */
const linesKey = ({ options }: Store, tableId?: string) =>
  `${options.prefix}chat${tableId ? `:${tableId}` : ''}`;

/** A contest has no channel of its own, so every node hears its chat. */
export const topicOfChat = (tableId: string): Topic | undefined =>
  contestOfChat(tableId) === null ? `table:${tableId}` : undefined;

export async function keepLine(store: Store, line: ChatLine): Promise<void> {
  const append = (key: string, kept: number): RedisCommand[] => [
    ['RPUSH', key, JSON.stringify(line)],
    ['LTRIM', key, -kept, -1],
    ['PEXPIRE', key, KEPT_FOR_MS],
  ];
  await store.run([
    ...append(linesKey(store, line.tableId), LINES_KEPT.table),
    ...append(linesKey(store), LINES_KEPT.room),
    ...traceCommands(store, line.playerId, line.tableId),
  ]);
}

/** A table's last lines or else the room's, oldest first. */
export async function readLines(store: Store, tableId?: string): Promise<ChatLine[]> {
  const lines = await store.read((redis) => redis.lrange(linesKey(store, tableId), 0, -1));
  return lines.map((json) => JSON.parse(json) as ChatLine);
}

/** For a table that has closed. If this never reaches Redis, the lines expire instead. */
export async function forgetLines(store: Store, tableId: string): Promise<void> {
  await store.run([['DEL', linesKey(store, tableId)]]);
}

/** The commands that delete these lines, and have every screen at the table drop what `deletion` names. */
export const deletionCommands = (store: Store, deletion: ChatDeletion, lines: ChatLine[]): RedisCommand[] => [
  ...lines.flatMap((line) =>
    [line.tableId, undefined].map((list) => ['LREM', linesKey(store, list), 0, JSON.stringify(line)]),
  ),
  publication(store, 'chatDeleted', deletion, topicOfChat(deletion.tableId)),
];

export async function deleteLinesBy(store: Store, playerId: string): Promise<void> {
  const [tableIds, inRoom] = await Promise.all([tracedTables(store, playerId), readLines(store)]);
  for (const tableId of tableIds) {
    const lines = [...inRoom, ...(await readLines(store, tableId))].filter(
      (line) => line.playerId === playerId && line.tableId === tableId,
    );
    await store.run(deletionCommands(store, { tableId, playerId }, lines));
  }
}
