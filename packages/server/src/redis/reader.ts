import type { Redis } from 'ioredis';

type OfAnyKey = 'exists' | 'type' | 'pttl' | 'get' | 'mget';
type OfHash = 'hget' | 'hmget' | 'hgetall' | 'hexists' | 'hkeys' | 'hvals' | 'hlen' | 'hscan' | 'hscanStream';
type OfSortedSet =
  | `z${'' | 'm'}score`
  | `z${'' | 'rev'}${'rank' | 'range' | 'rangebyscore' | 'rangebylex'}`
  | 'zcard'
  | 'zcount'
  | 'zlexcount'
  | 'zscan';
type OfOthers = 'llen' | 'lindex' | 'lrange' | 'xlen' | 'xrange' | 'xrevrange';
type OfServer = 'info' | 'time' | 'pubsub';

/** The commands that change nothing. */
export type Reader = Pick<Redis, OfAnyKey | OfHash | OfSortedSet | OfOthers | OfServer>;

/** A hash's fields with their values, or a sorted set's members with their scores, however Redis nests them. */
export function inPairs(reply: string[]): [string, string][] {
  const flat = reply.flat();
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[at * 2] ?? '', flat[at * 2 + 1] ?? '']);
}
