import { randomFillSync } from 'node:crypto';

/** Without the look-alikes i, l, o and u, since people read table ids to each other. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

// Asking the system for a few bytes at a time would cost more than the rest of a commit's bookkeeping.
const pool = Buffer.alloc(4096);
let used = pool.length;

/** Where in the pool the next `count` bytes begin. */
function take(count: number): number {
  if (used + count > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += count;
  return used - count;
}

/** An unguessable id of five bits a character. */
export function randomId(length: number): string {
  let id = '';
  for (let at = take(length); at < used; at++) id += ALPHABET.charAt((pool[at] ?? 0) % ALPHABET.length);
  return id;
}

export const randomSeed = (): string => pool.toString('hex', take(32), used);
