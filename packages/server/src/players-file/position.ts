import { z } from 'zod';
import { THROUGH } from '../ledger/checkpoint.js';
import type { Store } from '../redis/store.js';

/** How far the data in Redis had got: its last ledger entry, and the stamp of its last change to an account. */
export const positionSchema = z.object({
  entry: z
    .string()
    .regex(/^\d+-\d+$/)
    .optional(),
  stamp: z.number(),
});
export type Position = z.infer<typeof positionSchema>;

export async function readPosition(store: Store): Promise<Position> {
  const [[last], change] = await store.read((redis, keys) =>
    Promise.all([
      redis.xrevrange(keys.ledger, '+', '-', 'COUNT', 1),
      redis.zrange(keys.changes, '-1', '-1', 'WITHSCORES'),
    ]),
  );
  return { entry: last?.[0], stamp: Number(change.flat()[1] ?? 0) };
}

/** When the data got there, in milliseconds. */
export const timeOf = ({ entry = '0', stamp }: Position): number =>
  Math.max(Number.parseInt(entry, 10), Math.floor(stamp / 1000));

/** False if Redis has gone back to before the position, even if there has been play since. */
export async function hasReached(store: Store, { entry, stamp }: Position): Promise<boolean> {
  if ((await readPosition(store)).stamp < stamp) return false;
  if (entry === undefined) return true;
  const [found, folded] = await store.read((redis, keys) =>
    Promise.all([redis.xrange(keys.ledger, entry, entry), redis.hget(keys.checkpoint, THROUGH)]),
  );
  return found.length > 0 || Number.parseInt(folded ?? '', 10) >= Number.parseInt(entry, 10);
}
