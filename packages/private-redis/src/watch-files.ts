import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, type Say } from '@baize/programs';
import { Redis } from 'ioredis';
import { AOF_FOLDER, fileTime, inspectFiles, putMarker } from './data-files.js';
import type { RedisFolder } from './folder.js';

const LOOK_EVERY_MS = 250;
const RETRY_MS = 2000;
/** A rewrite swaps the files, and a look can fall in the middle of that. */
const LOOKS_TO_BE_SURE = 3;

const persistence = async (redis: Redis, field: string) =>
  new RegExp(`^${field}:(\\S+)`, 'm').exec(await redis.info('persistence'))?.[1];

/** Redis goes on writing to a file that has been deleted or replaced, and the files on disk then fall behind it. */
async function findFault(redis: Redis, folder: RedisFolder): Promise<string | undefined> {
  for (let look = 1; ; look++) {
    const written = Number(await persistence(redis, 'aof_current_size'));
    const { bytes, fault } = await inspectFiles(folder);
    if (!fault && bytes >= written) {
      if (bytes > 0) await putMarker(folder).catch(() => undefined);
      return undefined;
    }
    if (look === LOOKS_TO_BE_SURE)
      return fault ?? (bytes === 0 ? 'they are gone' : 'they have been cut short or replaced');
    await sleep(20);
  }
}

async function writeEverythingTo(redis: Redis, path: string): Promise<void> {
  await mkdir(join(path, AOF_FOLDER), { recursive: true, mode: 0o700 });
  const rewriteEnded = async () => {
    while ((await persistence(redis, 'aof_rewrite_in_progress')) !== '0') await sleep(20);
  };
  await rewriteEnded();
  await redis.config('SET', 'dir', path);
  await redis.bgrewriteaof();
  await rewriteEnded();
  if ((await persistence(redis, 'aof_last_bgrewrite_status')) !== 'ok')
    throw new Error('Redis could not write there');
}

/** Redis's memory is now the only whole copy. It goes beside the folder, which someone may be working in. */
async function rescue(redis: Redis, folder: RedisFolder, fault: string, warn: Say): Promise<void> {
  // With no replica, this refuses every write.
  await redis.config('SET', 'min-replicas-to-write', 1);
  warn(`The private Redis has lost its files in ${folder.path}: ${fault}. The room takes no more changes.`);
  const path = `${folder.path}-rescued-${fileTime()}`;
  for (let told = false; redis.status === 'ready'; told = true) {
    try {
      await writeEverythingTo(redis, path);
      await putMarker(folder);
      return warn(
        `All its data is now saved in ${path}. Stop Baize, put that folder in the place of ${folder.path}, and start again.`,
      );
    } catch (error) {
      if (!told)
        warn(
          `Its data can't be saved in ${path} (${reasonOf(error)}). Keep Baize running, and it will try again.`,
        );
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}

/** Watches the files of a Redis that answers, until it ends. The connection is made now, as the socket may go too. */
export async function watchFiles(folder: RedisFolder, warn: Say): Promise<void> {
  const redis = new Redis({ path: folder.socketPath, retryStrategy: null }).on('error', () => undefined);
  while (redis.status !== 'end') {
    // A look that fails, as when Redis is busy or ending, is followed by another.
    const fault = await findFault(redis, folder).catch(() => undefined);
    if (fault) return rescue(redis, folder, fault, warn).catch((error: unknown) => warn(reasonOf(error)));
    await sleep(LOOK_EVERY_MS, undefined, { ref: false });
  }
}
