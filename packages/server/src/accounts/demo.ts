import { foldLogin } from '@baize/players-dat';
import type { StoredAccount } from './account.js';
import { passwordMatches } from './passwords.js';

/** The accounts that a new room starts with. Each one's password is its login. */
export const DEMO_LOGINS = ['p1', 'p2', 'p3', 'p4'];

/** The last answer for each demo login. Every request of such an account asks, and a hash is slow to check. */
const answers = new Map<string, { passwordHash: string; isOpen: Promise<boolean> }>();

/** Whether it is a demo account that still has the password that anyone knows. */
export async function isOpenDemo({ login, passwordHash }: StoredAccount): Promise<boolean> {
  const demo = foldLogin(login);
  if (!DEMO_LOGINS.includes(demo)) return false;
  const known = answers.get(demo);
  if (known?.passwordHash === passwordHash) return known.isOpen;
  const isOpen = passwordMatches(passwordHash, demo);
  answers.set(demo, { passwordHash, isOpen });
  return isOpen;
}
