import { DURABLE_KEYS } from '../../redis/keys.js';
import { inPairs, type Reader } from '../../redis/reader.js';
import type { RedisCommand } from '../../redis/store.js';

export type DurableKey = keyof typeof DURABLE_KEYS;
export const DURABLE_NAMES = Object.keys(DURABLE_KEYS) as DurableKey[];

/** Copies that a killed command leaves behind go by themselves after this. */
export const SCRATCH_LIFE_S = 60 * 60;
/** After the room's prefix, this begins the keys of the copy that a backup reads. */
export const BACKUP_PREFIX = 'backup:';
const PAGE_ITEMS = 500;

/** `[field, value]` of a hash, `[member, score]` of a sorted set, `[id, field, value...]` of a stream, or `[value]`. */
export type Item = string[];

interface Kind {
  size(redis: Reader, key: string): Promise<number>;
  /** `cursor` is '' at the start, and comes back null at the end. */
  read(redis: Reader, key: string, cursor: string): Promise<[cursor: string | null, items: Item[]]>;
  write(key: string, items: Item[]): RedisCommand[];
}

const byRank =
  (range: (redis: Reader, key: string, first: string, last: string) => Promise<Item[]>): Kind['read'] =>
  async (redis, key, cursor) => {
    const next = Number(cursor) + PAGE_ITEMS;
    const items = await range(redis, key, String(Number(cursor)), String(next - 1));
    return [items.length < PAGE_ITEMS ? null : String(next), items];
  };

/** Plain commands for each Redis type, so that a backup can be restored into any version, or into Valkey. */
const KINDS: Record<(typeof DURABLE_KEYS)[DurableKey], Kind> = {
  string: {
    size: (redis, key) => redis.exists(key),
    read: async (redis, key) => [
      null,
      (await redis.mget(key)).flatMap((value) => (value === null ? [] : [[value]])),
    ],
    write: (key, items) => [['SET', key, items.flat().join('')]],
  },
  hash: {
    size: (redis, key) => redis.hlen(key),
    async read(redis, key, cursor) {
      const [next, flat] = await redis.hscan(key, cursor || '0', 'COUNT', PAGE_ITEMS);
      return [next === '0' ? null : next, inPairs(flat)];
    },
    write: (key, items) => [['HSET', key, ...items.flat()]],
  },
  zset: {
    size: (redis, key) => redis.zcard(key),
    read: byRank(async (redis, key, first, last) =>
      inPairs(await redis.zrange(key, first, last, 'WITHSCORES')),
    ),
    write: (key, items) => [['ZADD', key, ...items.flatMap((item) => item.toReversed())]],
  },
  list: {
    size: (redis, key) => redis.llen(key),
    read: byRank(async (redis, key, first, last) =>
      (await redis.lrange(key, first, last)).map((value) => [value]),
    ),
    write: (key, items) => [['RPUSH', key, ...items.flat()]],
  },
  stream: {
    size: (redis, key) => redis.xlen(key),
    async read(redis, key, cursor) {
      const entries = await redis.xrange(key, cursor ? `(${cursor}` : '-', '+', 'COUNT', PAGE_ITEMS);
      return [entries.at(-1)?.[0] ?? null, entries.map(([id, fields]) => [id, ...fields])];
    },
    write: (key, items) => items.map((item) => ['XADD', key, ...item]),
  },
};

export const kindOf = (name: DurableKey): Kind => KINDS[DURABLE_KEYS[name]];
