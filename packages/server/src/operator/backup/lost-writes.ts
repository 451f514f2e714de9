// Running nodes notice lost writes by counting their commits. For a loss while none was running, as when Redis's files
// are put back from a copy, each server keeps a note beside Redis of how far the data has got. If the whole
// folder is put back the note goes back with it, so the note also says which file it was written to, and when.
import { open, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parseStored } from '../../base/attempt.js';
import type { Log } from '../../base/log.js';
import { repeat, reportTo } from '../../base/periodic.js';
import type { Settings } from '../../base/settings.js';
import { markLostWrites, markRestored } from '../../redis/going-back.js';
import type { Store } from '../../redis/store.js';

const LOOK_EVERY_MS = 1000;
const LOST =
  'Redis has lost writes that it had acknowledged. Hands in play were stopped and refunded, and every table has a new seed.';
const COPIED =
  'The data folder has been copied since the server last ran, so it may be out of date. Hands in play were stopped and refunded, and every table has a new seed.';
/** How long after its text was made a write may reach the file. */
const SLOW_WRITE_MS = 2000;

interface Reached {
  epoch: string | null;
  /** The later of the last heartbeat on disk and the last hand's end. */
  atMs: number;
}

interface Note extends Reached {
  /** These two are missing from the notes of earlier releases. */
  inode?: string;
  writtenAtMs?: number;
}

async function writeNote(path: string, reached: Reached): Promise<void> {
  const file = await open(path, 'w', 0o600);
  try {
    const { ino } = await file.stat({ bigint: true });
    await file.writeFile(
      JSON.stringify({ ...reached, inode: `${ino}`, writtenAtMs: Date.now() } satisfies Note),
    );
  } finally {
    await file.close();
  }
}

/** No program that copies can keep a file's inode and its time of change. It may happen to keep one of them. */
async function isCopy(path: string, { inode, writtenAtMs = Infinity }: Note): Promise<boolean> {
  const { ino, ctimeMs } = await stat(path, { bigint: true });
  return (inode ?? `${ino}`) !== `${ino}` || ctimeMs > writtenAtMs + SLOW_WRITE_MS;
}

async function readState(store: Store): Promise<{ reached: Reached; lostAtMs: number }> {
  const [[epoch = null, lostAt], savedAt, lastHand] = await store.read((redis, keys) =>
    Promise.all([
      redis.hmget(keys.meta, 'epoch', 'lostWritesAt'),
      redis.hget(keys.clock, 'savedAt'),
      redis.lindex(keys.handQueue, -1),
    ]),
  );
  const atMs = Math.max(Number(savedAt), Math.floor(Number.parseInt(lastHand ?? '0', 10) / 1000));
  return { reached: { epoch, atMs }, lostAtMs: Number(lostAt) };
}

/**
 * Looks for a loss since the server last ran, which must be done before its first heartbeat. From then on it tells the
 * operator of each loss, whichever node found it. Gives what stops it.
 */
export async function watchForLostWrites(
  store: Store,
  { dataDir, redisUrl }: Pick<Settings, 'dataDir' | 'redisUrl'>,
  log: Log,
): Promise<() => Promise<void>> {
  const path = join(dataDir, '.redis-reached');
  const text = await readFile(path, 'utf8').catch(() => null);
  const noted = parseStored<Note>(text, ({ atMs }) => Number.isSafeInteger(atMs));
  const atStart = await readState(store);
  if (noted?.epoch === atStart.reached.epoch && noted.atMs > atStart.reached.atMs)
    await markLostWrites(store, noted.atMs);
  else if (noted && !redisUrl && (await isCopy(path, noted))) {
    await markRestored(store);
    log.warn(COPIED);
  }

  let written = '';
  let toldOfMs = atStart.lostAtMs;
  async function look(): Promise<void> {
    const { reached, lostAtMs } = await readState(store);
    if (lostAtMs > toldOfMs) log.warn(LOST);
    toldOfMs = Math.max(toldOfMs, lostAtMs);
    if (JSON.stringify(reached) === written) return;
    written = JSON.stringify(reached);
    // A folder that can't be written stops no play, and is reported for the players file.
    await writeNote(path, reached).catch(() => undefined);
  }
  const onError = reportTo(log, 'look for lost writes');
  const stop = repeat(() => LOOK_EVERY_MS, look, onError);
  return () => (stop(), look().catch(onError));
}
