import { stat } from 'node:fs/promises';
import { UnreadableFile } from '@baize/players-dat';
import { randomId } from '../../base/ids.js';
import { keepCopy } from '../../players-file/copies.js';
import { MISSING } from '../../players-file/disk.js';
import { NOT_ERASED, removalMark } from '../../players-file/removed-logins.js';
import { markRestored } from '../../redis/going-back.js';
import { type Keys, STORE_FORMAT } from '../../redis/keys.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { openBackup, type Page, summaryOf } from './backup-file.js';
import { DURABLE_NAMES, kindOf, SCRATCH_LIFE_S } from './key-pages.js';
import type { OperatorContext } from '../context.js';
import { halfWayFrom, migrate } from '../upgrade/migrations.js';

const PAGES_IN_FLIGHT = 16;

async function refuseToOverwrite({ store, disk }: OperatorContext): Promise<void> {
  const [accounts, tables] = await store.read((redis, keys) =>
    Promise.all([redis.hlen(keys.accounts), redis.hlen(keys.tables)]),
  );
  const hasFile = disk && disk.stamp() !== MISSING && (await stat(disk.path)).size > 0;
  if (accounts + tables === 0 && !hasFile) return;
  const held =
    accounts + tables > 0
      ? `This room has ${accounts} accounts and ${tables} tables`
      : `${disk?.path} exists`;
  throw new Error(
    `${held}, which a restore would overwrite. Nothing was changed; add --force to replace it all.`,
  );
}

/** Keeps a copy of the players file, and says whether the file may be replaced. */
async function makeWayForFile({ store, disk, say }: OperatorContext): Promise<boolean> {
  if (!disk || disk.stamp() === MISSING) return true;
  try {
    say(`Kept ${disk.path} as ${await keepCopy(store, disk)}.`);
    return true;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    say(`${disk.path} is left as it is: ${error.message} Delete it, and the server writes it again.`);
    return false;
  }
}

/** Accounts made since the backup count as removed, or any players file that has them would bring them back. */
async function markRemoved(store: Store, staging: Store): Promise<void> {
  await store.read(async (redis, keys) => {
    for await (const pairs of redis.hscanStream(keys.logins, { count: 500 }) as AsyncIterable<string[]>) {
      const logins = pairs.filter((_, index) => index % 2 === 0);
      const ids = logins.length > 0 ? await redis.hmget(staging.keys.logins, ...logins) : [];
      const gone = logins.filter((_, index) => ids[index] === null);
      if (gone.length > 0) await store.run(gone.map((login) => removalMark(staging, login, NOT_ERASED)));
    }
  });
}

/** Several pages are on their way at once, so that Redis stores some while others are read, and syncs them together. */
async function load(
  store: Store,
  staged: Keys,
  pages: AsyncIterable<Page>,
  report: (items: number) => void,
): Promise<void> {
  const sent: Promise<unknown>[] = [];
  let done = 0;
  for await (const { key, items } of pages) {
    const name = staged[key];
    const writing = store.run([...kindOf(key).write(name, items), ['EXPIRE', name, SCRATCH_LIFE_S]]);
    // Its failure is thrown when its turn comes to be waited for.
    writing.catch(() => undefined);
    if (sent.push(writing) === PAGES_IN_FLIGHT) await sent.shift();
    report((done += items.length));
  }
  await Promise.all(sent);
}

/** Loads the backup under other keys, upgrades it there and swaps them in at once, so a damaged backup changes nothing. */
export async function restore(room: OperatorContext, path: string, force: boolean) {
  const { store, disk } = room;
  const { heading, pages } = await openBackup(path);
  if (!force) await refuseToOverwrite(room);
  const staging = store.inFormat(store.format, `${store.options.prefix}restore:${randomId(8)}:`);
  const staged = staging.keys;
  const epoch = randomId(16);
  const report = room.progress('Restoring');
  let replacesFile: boolean;
  try {
    await load(store, staged, pages, (done) => report(done, heading.items));
    if (heading.storeFormat < STORE_FORMAT) {
      await store.run([['HSET', staged.meta, 'format', halfWayFrom(heading.storeFormat)]]);
      await migrate(staging, heading.storeFormat);
    }
    await markRemoved(store, staging);
    await markRestored(staging);
    if (!force) await refuseToOverwrite(room);
    // Before anything is replaced, so that a disk with no room for the copy stops the restore.
    replacesFile = await makeWayForFile(room);
    const { keys } = store;
    const found = await store.run<number[]>(DURABLE_NAMES.map((name) => ['EXISTS', staged[name]]));
    const swap = DURABLE_NAMES.flatMap((name, index): RedisCommand[] =>
      found[index]
        ? [
            ['RENAME', staged[name], keys[name]],
            ['PERSIST', keys[name]],
          ]
        : [['UNLINK', keys[name]]],
    );
    // A new epoch tells running servers to forget all that they hold.
    await store.write([...swap, ['HSET', keys.meta, 'epoch', epoch]]);
  } finally {
    await store.run([['UNLINK', ...Object.values(staged)]]).catch(() => undefined);
  }
  // A running server rewrites its own file from the restored accounts.
  if (disk && room.writesFile && replacesFile)
    await disk.replace([Buffer.from(heading.playersFile ?? '', 'base64')], disk.stamp(), epoch);
  return summaryOf(heading);
}
