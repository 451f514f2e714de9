import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sum } from '@baize/rules';
import { attempt } from '../../base/attempt.js';
import { randomId } from '../../base/ids.js';
import type { Progress } from '../../players-file/account-rows.js';
import { withoutErased } from '../../players-file/copies.js';
import type { FileOnDisk } from '../../players-file/disk.js';
import { timeOf } from '../../players-file/position.js';
import { readInfo } from '../../redis/inspect.js';
import type { Keys } from '../../redis/keys.js';
import type { Store } from '../../redis/store.js';
import { readDocuments, TABLES } from '../rewrite/documents.js';
import { BACKUP_FORMAT, END_MARK, type Heading, summaryOf } from './backup-file.js';
import { BACKUP_PREFIX, DURABLE_NAMES, kindOf, SCRATCH_LIFE_S } from './key-pages.js';

/** From when a login is marked as removed to when its account has gone. */
const MAX_REMOVAL_MS = 60_000;

interface Source {
  store: Store;
  disk: FileOnDisk | null;
  progress: (task: string) => Progress;
}

/** A full Redis refuses every bet, so a backup must not be what fills it. */
async function requireRoomForCopy(store: Store): Promise<void> {
  const { used_memory = 0, used_memory_dataset = 0, maxmemory = 0 } = await readInfo(store);
  const [needed, limit] = [Number(used_memory) + Number(used_memory_dataset), Number(maxmemory)];
  if (limit === 0 || needed <= limit) return;
  const mebibytes = Math.ceil(needed / 2 ** 20);
  throw new Error(
    `A backup copies the data inside Redis for a moment. Raise its maxmemory to ${mebibytes} MiB or more.`,
  );
}

/** Counted from the tables, since a hand has no pot in the ledger before its first bet, or in a contest. */
async function countLiveHands(copy: Store): Promise<number> {
  let count = 0;
  for await (const tables of readDocuments(copy, TABLES))
    count += tables.filter(({ document }) => attempt(() => document.state.hand?.result === null)).length;
  return count;
}

async function* linesOf({ store, progress }: Source, copies: Keys, heading: Heading): AsyncGenerator<string> {
  yield `${JSON.stringify(heading)}\n`;
  const report = progress('Backing up');
  let done = 0;
  for (const key of DURABLE_NAMES) {
    for (let cursor: string | null = ''; cursor !== null;) {
      const from: string = cursor;
      const [next, items] = await store.read((redis) => kindOf(key).read(redis, copies[key], from));
      if (items.length > 0) yield `${JSON.stringify({ key, items })}\n`;
      report((done += items.length), heading.items);
      cursor = next;
    }
  }
  if (done < heading.items) throw new Error('Redis lost the copy that was being read. Run the backup again.');
  yield `${END_MARK}\n`;
}

/** The file trails Redis by a moment, and for that long may still have the row of someone who has been erased. */
async function readLastWrite({ store, disk }: Source): Promise<string | null> {
  const written = await disk?.lastWrite();
  if (!written) return null;
  const sinceMs = written.position ? timeOf(written.position) - MAX_REMOVAL_MS : 1;
  const isInDoubt = await store.read((redis, keys) => redis.zcount(keys.removed, sinceMs, '+inf'));
  return (isInDoubt ? await withoutErased(store, written.bytes) : written.bytes).toString('base64');
}

/** Copies every key inside Redis in one transaction, which is the moment of the backup, and reads the copies at leisure. */
export async function backUp(
  room: Source,
  path: string,
  { fingerprint, signal }: { fingerprint?: string; signal?: AbortSignal | undefined } = {},
) {
  const { store } = room;
  await requireRoomForCopy(store);
  // Read first: a row for an account that the copy lacks would become a new account when restored.
  const playersFile = await readLastWrite(room);
  const id = randomId(8);
  const copy = store.inFormat(store.format, `${store.options.prefix}${BACKUP_PREFIX}${id}:`);
  const copies = copy.keys;
  const draft = `${path}.${id}.draft`;
  try {
    await store.run(
      DURABLE_NAMES.flatMap((name) => [
        ['COPY', store.keys[name], copies[name]],
        ['EXPIRE', copies[name], SCRATCH_LIFE_S],
      ]),
    );
    const sizeOf = (name: (typeof DURABLE_NAMES)[number]) =>
      store.read((redis) => kindOf(name).size(redis, copies[name]));
    const heading: Heading = {
      baizeBackup: BACKUP_FORMAT,
      storeFormat: Number(store.format),
      createdAt: new Date().toISOString(),
      accounts: await sizeOf('accounts'),
      tables: await sizeOf('tables'),
      liveHands: await countLiveHands(copy),
      items: sum(await Promise.all(DURABLE_NAMES.map(sizeOf))),
      playersFile,
      fingerprint,
    };
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(linesOf(room, copies, heading), createGzip({ level: 3 }), output, { signal });
    await rename(draft, path);
    return summaryOf(heading);
  } finally {
    await rm(draft, { force: true });
    await store.run([['UNLINK', ...Object.values(copies)]]).catch(() => undefined);
  }
}
