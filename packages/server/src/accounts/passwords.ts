import { timingSafeEqual } from 'node:crypto';
import { legacyHash } from '@baize/players-dat';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import type { StoredAccount } from './account.js';

/** OWASP's settings for argon2id, which is the library's default variant. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Hashing shares Node's four worker threads with file writes, which must not wait behind a whole class logging in.
const inTurn = pLimit(2);

export const isLegacyHash = (stored: string): boolean => /^[0-9a-f]{64}$/.test(stored);

export const hashPassword = (password: string): Promise<string> =>
  inTurn(() => hash(password.normalize('NFKC'), COST));

async function isHashOf(stored: string, password: string): Promise<boolean> {
  if (isLegacyHash(stored)) return timingSafeEqual(Buffer.from(stored), Buffer.from(legacyHash(password)));
  // A hash that the library cannot read, such as a guest's empty one, matches nothing.
  return inTurn(() => verify(stored, password)).catch(() => false);
}

/** Keyboards send the same text in different Unicode forms, and an older or imported hash may be of any of them. */
export async function passwordMatches(stored: string, password: string): Promise<boolean> {
  const forms = ['NFKC', 'NFC', 'NFD'].map((form) => password.normalize(form));
  for (const form of new Set([...forms, password])) if (await isHashOf(stored, form)) return true;
  return false;
}

/** The fields of an account whose password is set in Baize. */
export async function passwordFields(
  password: string,
  legacyHashes: boolean,
): Promise<Pick<StoredAccount, 'passwordHash' | 'fileHash'>> {
  const passwordHash = await hashPassword(password);
  return { passwordHash, fileHash: legacyHashes ? legacyHash(password) : passwordHash };
}
