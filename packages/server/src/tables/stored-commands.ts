import { isTransient, type Reply } from '@baize/protocol';
import type { ContestCommand, ContestSummary } from '@baize/rules';
import { publication } from '../redis/bus.js';
import type { RedisCommand, Store } from '../redis/store.js';
import type { Command } from './command.js';
import { tableIdsOf } from './listing.js';
import { openContestsOf } from './open-contests.js';
import type { Tables } from './tables.js';

const STEP = 100;

type ForContest = ContestCommand & { code: string };
export type StoredCommand = Command | ForContest;

/**
 * How a program that is no node, such as an operator's command, asks something of tables and contests. A node runs
 * the commands at once, or as soon as there is one. Each must be safe to repeat. `along` is written with them.
 */
export async function storeCommands(
  store: Store,
  commands: StoredCommand[],
  along: RedisCommand[] = [],
): Promise<void> {
  if (commands.length === 0) return;
  await store.write([
    [
      'ZADD',
      store.keys.storedCommands,
      ...commands.flatMap((command) => [Date.now(), JSON.stringify(command)]),
    ],
    publication(store, 'storedCommands', null),
    ...along,
  ]);
}

/** Says whether there may be more. */
export async function runStoredCommands(
  store: Store,
  tables: Tables,
  contests: { run(command: ForContest): Promise<Reply> },
): Promise<boolean> {
  const texts = await store.read((redis, keys) => redis.zrange(keys.storedCommands, '0', `${STEP - 1}`));
  const replies = await Promise.all(
    texts.map((text) => {
      const command = JSON.parse(text) as StoredCommand;
      return 'tableId' in command ? tables.run(command) : contests.run(command);
    }),
  );
  const done = texts.filter((_, index) => replies[index]?.ok !== false || !isTransient(replies[index].code));
  if (done.length > 0) await store.run([['ZREM', store.keys.storedCommands, ...done]]);
  return done.length === STEP;
}

/** Also withdraws the account from its contests, and calls off those that wait for it to start them. */
export async function leaveAllTables(store: Store, playerId: string): Promise<void> {
  const by = { playerId, name: '' };
  const [tableIds, codes] = await Promise.all([tableIdsOf(store, playerId), openContestsOf(store, playerId)]);
  const summaries =
    codes.length > 0 ? await store.read((redis, keys) => redis.hmget(keys.contestSummaries, ...codes)) : [];
  const unstarted = summaries
    .flatMap((json) => (json ? (JSON.parse(json) as ContestSummary) : []))
    .filter(({ host, status }) => host.playerId === playerId && status === 'waiting');
  await storeCommands(store, [
    ...unstarted.map(({ code }) => ({ type: 'end' as const, code, by })),
    ...tableIds.map((tableId) => ({ type: 'leave' as const, tableId, by })),
    ...codes.map((code) => ({ type: 'withdraw' as const, code, by })),
  ]);
}
