import type { Store } from './store.js';

/** The fields of Redis's INFO. */
export async function readInfo(store: Store): Promise<Partial<Record<string, string>>> {
  const lines = (await store.read((redis) => redis.info())).split('\r\n');
  return Object.fromEntries(lines.map((line) => line.split(':') as [string, string]));
}

/** The keys whose names match a pattern after the room's prefix. It looks through every key in Redis. */
export function findKeys(store: Store, pattern: string): Promise<string[]> {
  const match = store.options.prefix.replace(/[*?[\]\\]/g, '\\$&') + pattern;
  return store.withClient(
    async (redis) => (await redis.scanStream({ match, count: 1000 }).toArray()).flat() as string[],
  );
}

export async function requireRecentRedis(store: Store): Promise<void> {
  const { redis_version: version = 'unknown' } = await readInfo(store);
  if (Number.parseInt(version, 10) < 7)
    throw new Error(`Baize needs Redis 7.0 or later, and this is ${version}.`);
}

/** What about an outside Redis could lose the room's data, as sentences for its operator. */
export async function risksOf(store: Store): Promise<string[]> {
  const { maxmemory_policy: policy, aof_enabled: hasFile } = await readInfo(store);
  // Hosted Redis often forbids CONFIG.
  const [, fsync] = (await store
    .withClient((redis) => redis.config('GET', 'appendfsync'))
    .catch(() => [])) as (string | undefined)[];
  const risks: string[] = [];
  if (policy && policy !== 'noeviction') {
    risks.push(`Redis may evict keys when it is full (maxmemory-policy ${policy}). Set it to noeviction.`);
  }
  if (hasFile === '0') {
    risks.push(
      'Redis has no append-only file, so its crash loses all since its last snapshot. Set appendonly yes.',
    );
  } else if (fsync && fsync !== 'always') {
    risks.push(
      `Redis has appendfsync ${fsync}, so a power cut can lose acknowledged play. Set it to always.`,
    );
  }
  return risks;
}
