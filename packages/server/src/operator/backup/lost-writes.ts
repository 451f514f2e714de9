// Running nodes notice lost writes by counting their commits. For a loss while none was running, as when Redis's files
// are put back from a copy, each server keeps a note beside Redis of how far the data has got.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseStored } from '../../base/attempt.js';
import type { Log } from '../../base/log.js';
import { repeat, reportTo } from '../../base/periodic.js';
import { markLostWrites } from '../../redis/going-back.js';
import type { Store } from '../../redis/store.js';

const LOOK_EVERY_MS = 1000;
const LOST =
  'Redis has lost writes that it had acknowledged. Hands in play were stopped and refunded, and every table has a new seed.';

interface Reached {
  epoch: string | null;
  /** The later of the last heartbeat on disk and the last hand's end. */
  atMs: number;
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
  dataDir: string,
  log: Log,
): Promise<() => Promise<void>> {
  const path = join(dataDir, '.redis-reached');
  let note = await readFile(path, 'utf8').catch(() => null);
  const noted = parseStored<Reached>(note, ({ atMs }) => Number.isSafeInteger(atMs));
  const atStart = await readState(store);
  if (noted?.epoch === atStart.reached.epoch && noted.atMs > atStart.reached.atMs)
    await markLostWrites(store, noted.atMs);

  let toldOfMs = atStart.lostAtMs;
  async function look(): Promise<void> {
    const { reached, lostAtMs } = await readState(store);
    if (lostAtMs > toldOfMs) log.warn(LOST);
    toldOfMs = Math.max(toldOfMs, lostAtMs);
    if (JSON.stringify(reached) === note) return;
    note = JSON.stringify(reached);
    // A folder that can't be written stops no play, and is reported for the players file.
    await writeFile(path, note, { mode: 0o600 }).catch(() => undefined);
  }
  const onError = reportTo(log, 'look for lost writes');
  const stop = repeat(() => LOOK_EVERY_MS, look, onError);
  return () => (stop(), look().catch(onError));
}
