import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { reachPrivateRedis } from '@baize/private-redis';
import type { Settings, StoreSettings } from '../base/settings.js';
import { parseRedisUrl } from '../redis/address.js';
import { requireRecentRedis } from '../redis/inspect.js';
import { Store } from '../redis/store.js';
import { upgradeData } from './upgrade/upgrade.js';

/** An upgrade or an operator's command may read a great deal at once, and nobody's turn waits on it. */
const COMMAND_TIMEOUT_MS = 60_000;

/** For a command that only reads: a mistyped folder would otherwise pass for an empty room. */
export function requireDataFolder({ dataDir, redisUrl }: StoreSettings): void {
  if (redisUrl !== null || existsSync(dataDir)) return;
  throw new Error(
    `There is no data folder at ${resolve(dataDir)}. Name the room's with --data-dir or --redis-url.`,
  );
}

type OpenSettings = StoreSettings & Partial<Pick<Settings, 'playersFile' | 'waitReplicas'>>;

/**
 * Connects to the room's data, having upgraded it if need be. A server leaves its `waitReplicas` in Redis, and an
 * operator's command, which has no such setting, follows that.
 */
export async function openStore(
  privateSocket: string | undefined,
  { dataDir, redisUrl, redisPrefix: prefix, playersFile = null, waitReplicas }: OpenSettings,
  say: (line: string) => void,
  timeoutMs = COMMAND_TIMEOUT_MS,
): Promise<Store> {
  const address = redisUrl ? parseRedisUrl(redisUrl) : { path: privateSocket };
  const first = await Store.open({ address, prefix, timeoutMs: COMMAND_TIMEOUT_MS, waitReplicas: 0 });
  try {
    await requireRecentRedis(first);
    await upgradeData(first, { dataDir, playersFile }, say);
    const noted = Number(await first.read((redis, keys) => redis.get(keys.waitReplicas)));
    waitReplicas ??= noted;
    if (waitReplicas !== noted) await first.run([['SET', first.keys.waitReplicas, waitReplicas]]);
  } finally {
    first.close();
  }
  return Store.open({ address, prefix, timeoutMs, waitReplicas });
}

/** Runs an operator's command on the room's data, whether or not a server is running. */
export async function withStore<Result>(
  settings: OpenSettings,
  say: (line: string) => void,
  command: (store: Store) => Promise<Result>,
  { mayBeGone = false } = {},
): Promise<Result> {
  const { dataDir, redisUrl } = settings;
  const own = redisUrl ? null : await reachPrivateRedis({ dataDir, say, warn: say, mayBeGone });
  try {
    const store = await openStore(own?.socketPath, settings, say);
    return await command(store).finally(() => store.close());
  } finally {
    await own?.stop();
  }
}
