import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { reachPrivateRedis } from '@baize/private-redis';
import type { StoreSettings } from '../base/settings.js';
import { parseRedisUrl } from './address.js';
import { Store } from './store.js';

/** An operator's command may read a great deal at once, and nobody's turn waits on it. */
const COMMAND_TIMEOUT_MS = 60_000;

/** For a command that only reads: a mistyped folder would otherwise pass for an empty room. */
export function requireDataFolder({ dataDir, redisUrl }: StoreSettings): void {
  if (redisUrl !== null || existsSync(dataDir)) return;
  throw new Error(
    `There is no data folder at ${resolve(dataDir)}. Name the room's with --data-dir or --redis-url.`,
  );
}

/** Runs an operator's command on the room's data, whether or not a server is running. */
export async function withStore<Result>(
  { dataDir, redisUrl, redisPrefix }: StoreSettings,
  say: (line: string) => void,
  command: (store: Store) => Promise<Result>,
): Promise<Result> {
  const own = redisUrl ? null : await reachPrivateRedis({ dataDir, say, warn: say });
  try {
    const address = redisUrl ? parseRedisUrl(redisUrl) : { path: own?.socketPath };
    const store = await Store.open({
      address,
      prefix: redisPrefix,
      timeoutMs: COMMAND_TIMEOUT_MS,
      waitReplicas: null,
    });
    try {
      return await command(store);
    } finally {
      store.close();
    }
  } finally {
    await own?.stop();
  }
}
