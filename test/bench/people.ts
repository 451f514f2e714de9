/**
 * What a page of the staff console's People costs at 100 accounts and at 100,000:
 * `npx tsx --conditions=@baize/source test/bench/people.ts`. The two rooms take turns, so other load hits both alike.
 */
import { tmpdir } from 'node:os';
import { newAccount } from '../../packages/server/src/accounts/account.js';
import { changeAccounts } from '../../packages/server/src/accounts/change.js';
import { openStore } from '../../packages/server/src/operator/open.js';
import { findPeople } from '../../packages/server/src/operator/staff/people.js';
import { startRedis } from '../support/redis.js';

const SIZES = [100, 100_000];
const RUNS = 300;
const STEP = 100;

const pupil = (n) => newAccount({ login: `pupil${n}x`, name: n % 2 ? 'Sam Reed' : 'Ida Rook' });

async function fill(redis, size) {
  const store = await openStore(
    undefined,
    { dataDir: tmpdir(), redisUrl: redis.url, redisPrefix: `${size}:` },
    console.log,
  );
  for (let from = 0; from < size; from += STEP) {
    const accounts = Array.from({ length: STEP }, (_, n) => pupil(from + n));
    await changeAccounts(
      store,
      accounts.map((after) => ({ before: null, after, allowLookalike: true })),
    );
  }
  let last;
  for (let { next } = await findPeople(store, {}); next; { next } = await findPeople(store, { after: next }))
    last = next;
  return { store, last };
}

const QUERIES = {
  'The first page': () => ({}),
  'The last page': ({ last }) => ({ after: last }),
  'A name that half of them have': () => ({ search: 'sam' }),
  'One login, with a common name': () => ({ search: 'reed pupil77x' }),
  'Two common names that nobody has both of': () => ({ search: 'sam rook' }),
};

const redis = await startRedis();
const rooms = [];
try {
  for (const size of SIZES) rooms.push(await fill(redis, size));
  console.log(`Median of ${RUNS}, at ${SIZES.join(' and ')} accounts`);
  for (const [title, queryOf] of Object.entries(QUERIES)) {
    const times = rooms.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, room] of rooms.entries()) {
        const start = performance.now();
        await findPeople(room.store, queryOf(room));
        times[index].push(performance.now() - start);
      }
    }
    const medians = times.map((each) => `${each.sort((a, b) => a - b)[RUNS / 2].toFixed(1)} ms`);
    console.log(`${title}: ${medians.join(', ')}`);
  }
} finally {
  for (const { store } of rooms) store.close();
  await redis.stop();
}
