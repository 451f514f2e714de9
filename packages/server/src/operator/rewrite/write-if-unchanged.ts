import { loadScript } from '../../redis/script.js';
import type { RedisCommand, Store } from '../../redis/store.js';

const WRITE_IF_UNCHANGED = loadScript('write-if-unchanged');

/** Writes that are made only if this field of this hash still holds what it `was`. */
export interface GuardedWrites {
  hash: string;
  field: string;
  was: string;
  writes: RedisCommand[];
}

/** Gives the fields that had changed, whose writes were therefore not made. */
export async function writeIfUnchanged(store: Store, changes: GuardedWrites[]): Promise<string[]> {
  if (changes.length === 0) return [];
  const made = await store.write<number[]>(WRITE_IF_UNCHANGED, [JSON.stringify(changes)]);
  return changes.flatMap(({ field }, index) => (made[index] ? [] : field));
}
