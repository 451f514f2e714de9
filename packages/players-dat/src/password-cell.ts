import { createHash } from 'node:crypto';
import type { CellReading } from './player-row.js';

/** The unsalted hash of the old console programs. */
export const legacyHash = (password: string): string => createHash('sha256').update(password).digest('hex');

const SHA256 = /^[0-9a-f]{64}$/i;
const ARGON2ID =
  /^\$argon2id\$v=19\$m=(\d{1,7}),t=(\d{1,2}),p=\d{1,2}\$[A-Za-z0-9+/]{11,64}\$[A-Za-z0-9+/]{43}$/;
/** A slip in a hash's costs must not make one log-in take all the memory. */
const MAX_ARGON2_KIB = 1024 * 1024;
/** Anything near a hash's length is likelier a garbled hash than a password. */
const MAX_PLAIN_CHARACTERS = 48;
const HASH_IN_TEXT = /[0-9a-f]{32,}|\$argon2/gi;

export function isHash(cell: string): boolean {
  return SHA256.test(cell) || Number(ARGON2ID.exec(cell)?.[1]) <= MAX_ARGON2_KIB;
}

export function holdsHash(text: string): boolean {
  return text.search(HASH_IN_TEXT) !== -1;
}

/** True for a hash and for what is left of one after a slip, a narrow column or a spreadsheet's number format. */
export function resemblesHash(cell: string): boolean {
  if (/^\$\w+\$|^[\d.,]+e\+\d+$|^[0-9a-f]{4,}(…|\.\.\.)|^[#*•]+$|^#[A-Z/0]+[!?]?$/i.test(cell)) return true;
  if (cell.length > MAX_PLAIN_CHARACTERS || /\p{Cc}/u.test(cell)) return true;
  const hexDigits = cell.replace(/[^0-9a-f]/gi, '').length;
  return (
    holdsHash(cell) ||
    /^[A-Za-z0-9+/]{43}=$/.test(cell) ||
    (hexDigits >= 16 && hexDigits >= cell.length * 0.8)
  );
}

/**
 * Whoever can see the file could log in with a damaged hash that was taken for a password, so a cell counts as
 * plain only in a file of plain passwords, and only if it looks nothing like a hash. Faults never quote the cell.
 */
export function readPassword(
  cell: string,
  plainFile: boolean,
): CellReading<{ hash: string; plain: boolean }> {
  if (isHash(cell))
    return { value: { hash: cell.startsWith('$') ? cell : cell.toLowerCase(), plain: false } };
  if (cell === '') return { fault: 'is empty' };
  if (cell.startsWith('$') && resemblesHash(cell)) {
    return { fault: 'is a damaged argon2id hash, or a kind of hash that Baize does not know' };
  }
  if (resemblesHash(cell)) {
    const flaw = /^[0-9a-f]+$/i.test(cell) ? `${cell.length}` : 'other characters';
    return { fault: `is a damaged hash: SHA-256 has 64 hex digits, and this has ${flaw}` };
  }
  if (plainFile) return { value: { hash: legacyHash(cell), plain: true } };
  return { fault: 'is not a hash, in a file of hashes (to give a plain password, use "baize players add")' };
}
