import { randomFillSync } from 'node:crypto';

/** Without the look-alikes i, l, o and u, since people read table ids to each other. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

// Asking the system for a few bytes at a time would cost more than the rest of a commit's bookkeeping.
const pool = Buffer.alloc(4096);
let used = pool.length;

function take(count: number): Buffer {
  if (used + count > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return pool.subarray(used, (used += count));
}

/** An unguessable id of five bits a character. */
export function randomId(length: number): string {
  let id = '';
  for (const byte of take(length)) id += ALPHABET.charAt(byte % ALPHABET.length);
  return id;
}

export const randomSeed = (): string => take(32).toString('hex');
