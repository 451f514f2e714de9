// Names and words in what would expire by itself, but not before Redis has rewritten its file.
import { deleteLinesBy } from '../../redis/chat-lines.js';
import { findKeys } from '../../redis/inspect.js';
import type { Store } from '../../redis/store.js';
import { writeIfUnchanged } from '../rewrite/write-if-unchanged.js';
import { type NameChange, renamed } from './name-change.js';

const relabelledJson = (json: string, changes: NameChange[]) =>
  JSON.stringify(renamed(JSON.parse(json), changes));

/** A command that waits for a node would put the old name back. Those that only take someone away name nobody. */
export async function relabelStoredCommands(store: Store, changes: NameChange[]): Promise<void> {
  const key = store.keys.storedCommands;
  const texts = await store.read((redis) => redis.zrange(key, '0', '-1'));
  const writes = texts.flatMap((text) => {
    const after = text.includes('"name":""') ? text : relabelledJson(text, changes);
    return after === text
      ? []
      : [
          ['ZREM', key, text],
          ['ZADD', key, Date.now(), after],
        ];
  });
  if (writes.length > 0) await store.write(writes);
}

/** Each node's record of who watches which table. That of a node which has stopped stays for half a minute. */
async function relabelPresence(store: Store, changes: NameChange[]): Promise<void> {
  for (const hash of await findKeys(store, 'presence:*')) {
    const shares = Object.entries(await store.read((redis) => redis.hgetall(hash)));
    const plans = shares.flatMap(([field, was]) => {
      const after = relabelledJson(was, changes);
      return after === was ? [] : [{ hash, field, was, writes: [['HSET', hash, field, after]] }];
    });
    await writeIfUnchanged(store, plans);
  }
}

export async function forgetPassingNames(store: Store, changes: NameChange[]): Promise<void> {
  for (const { accountId } of changes) await deleteLinesBy(store, accountId);
  await relabelPresence(store, changes);
}
