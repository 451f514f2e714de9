import { createHash } from 'node:crypto';
import { lookalikeKeys } from '@baize/rules';
import { inPairs } from './reader.js';
import type { Store } from './store.js';

const ACCOUNTS_PER_STEP = 250;

/** What a login is filed under in the `lookalikes` index. Digests, since an imported login may hold a colon. */
export const lookalikePrefixes = (login: string): string[] =>
  lookalikeKeys(login).map((key) => createHash('sha256').update(key).digest('base64url').slice(0, 12));

/** Files every account, for data from before there was this index. */
export async function indexLookalikes(store: Store): Promise<void> {
  let cursor = '0';
  do {
    const [next, found] = await store.read((redis, keys) =>
      redis.hscan(keys.accounts, cursor, 'COUNT', ACCOUNTS_PER_STEP),
    );
    const members = inPairs(found).flatMap(([id, json]) =>
      lookalikePrefixes((JSON.parse(json) as { login: string }).login).flatMap((prefix) => [
        0,
        `${prefix}:${id}`,
      ]),
    );
    if (members.length > 0) await store.run([['ZADD', store.keys.lookalikes, ...members]]);
    cursor = next;
  } while (cursor !== '0');
}
