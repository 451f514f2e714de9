import type { Store } from './store.js';

export async function requireRecentRedis(store: Store): Promise<void> {
  const version =
    /redis_version:(\S+)/.exec(await store.read((redis) => redis.info('server')))?.[1] ?? 'unknown';
  if (Number.parseInt(version, 10) < 7)
    throw new Error(`Baize needs Redis 7.0 or later, and this is ${version}.`);
}

/** What about an outside Redis could lose the room's data, as sentences for its operator. */
export async function risksOf(store: Store): Promise<string[]> {
  const info = await store.read((redis) => redis.info());
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];
  // Hosted Redis often forbids CONFIG.
  const [, fsync] = (await store
    .withClient((redis) => redis.config('GET', 'appendfsync'))
    .catch(() => [])) as (string | undefined)[];
  const risks: string[] = [];
  const policy = field('maxmemory_policy');
  if (policy && policy !== 'noeviction') {
    risks.push(`Redis may evict keys when it is full (maxmemory-policy ${policy}). Set it to noeviction.`);
  }
  if (field('aof_enabled') === '0') {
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
