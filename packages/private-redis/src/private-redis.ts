import { setTimeout as sleep } from 'node:timers/promises';
import { keepRunning, type Say } from '@baize/programs';
import { claimFolder, type Claim, type ClaimOwner, type Role } from './claim.js';
import { findRedisServer } from './find-redis.js';
import { openFolder, type RedisFolder } from './folder.js';
import { answers, launchRedis } from './redis-process.js';

export interface PrivateRedisOptions {
  dataDir: string;
  say: Say;
  warn: Say;
  /** How long to wait for an operator's command that is using the folder. */
  waitMs?: number;
  /** For a restore: start empty even if the folder once had data. */
  mayBeGone?: boolean;
}

interface ReachedRedis {
  socketPath: string;
  stop(): Promise<void>;
}

export interface PrivateRedis extends ReachedRedis {
  /** Changes when Redis is restarted. */
  pid(): number;
}

const WAIT_MS = 15_000;

/** Runs a server's own Redis in `<dataDir>/redis`, and keeps it running until stopped. */
export function startPrivateRedis(options: PrivateRedisOptions): Promise<PrivateRedis> {
  return takeTurn<never>('server', options, (folder, { pid }) => {
    throw new Error(
      `Another Baize server (process ${pid}) is using ${folder.path}. Stop it, give this one its own --data-dir, or give both the same --redis-url.`,
    );
  });
}

/** For an operator's command: the running server's Redis if there is one, else one of its own until `stop`. */
export function reachPrivateRedis(options: PrivateRedisOptions): Promise<ReachedRedis> {
  return takeTurn<ReachedRedis>('command', options, async (folder) =>
    (await answers(folder)) ? { socketPath: folder.socketPath, stop: () => folder.close() } : undefined,
  );
}

/** Claims the folder and runs Redis there. If a server holds it, `besideServer` decides, or we wait on. */
async function takeTurn<T>(
  role: Role,
  options: PrivateRedisOptions,
  besideServer: (folder: RedisFolder, server: ClaimOwner) => Promise<T | undefined>,
): Promise<PrivateRedis | T> {
  // On Windows there is neither a Redis nor such sockets, and this says what to do.
  if (process.platform === 'win32') await findRedisServer(options.say);
  const folder = await openFolder(options.dataDir);
  const deadline = performance.now() + (options.waitMs ?? WAIT_MS);
  try {
    for (let attempt = 1; ; attempt++) {
      const outcome = await claimFolder(folder, role);
      if ('release' in outcome) return await runClaimed(folder, outcome, role, options);
      const shared = outcome.role === 'server' ? await besideServer(folder, outcome) : undefined;
      if (shared) return shared;

      const holder = `a Baize ${outcome.role} (process ${outcome.pid})`;
      if (performance.now() > deadline) {
        throw new Error(`${folder.path} is still busy with ${holder}. Try again when that is done.`);
      }
      if (attempt === 1) options.say(`Waiting for ${holder}, which is using ${folder.path}`);
      await sleep(100);
    }
  } catch (error) {
    await folder.close();
    throw error;
  }
}

async function runClaimed(
  folder: RedisFolder,
  claim: Claim,
  role: Role,
  { say, warn, mayBeGone = false }: PrivateRedisOptions,
): Promise<PrivateRedis> {
  try {
    // Root could run it, but would leave files that the owner's next server can't open.
    if (folder.ownerUid !== process.getuid?.()) {
      throw new Error(
        `${folder.path} belongs to another user (uid ${folder.ownerUid}). Run Baize as that user.`,
      );
    }
    const program = await findRedisServer(say);
    const redis = await keepRunning(
      'The private Redis',
      () => launchRedis(program, folder, warn, { mayBeGone, watch: role === 'server' }),
      { say, warn },
    );
    let stopped: Promise<void> | undefined;
    const stop = async () => {
      await redis.stop();
      await claim.release();
      await folder.close();
    };
    return { socketPath: folder.socketPath, pid: redis.pid, stop: () => (stopped ??= stop()) };
  } catch (error) {
    await claim.release();
    throw error;
  }
}
