import { legacyHash } from '@baize/players-dat';
import { DEMO_LOGINS, isOpenDemo } from '../accounts/demo.js';
import { findAccount } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';
import { applyChanges, creationOf } from './account-rows.js';

const DEMO_ACCOUNTS = [
  { login: 'p1', chips: 10, birthdate: '2000-01-11' },
  { login: 'p2', chips: 12, birthdate: '2001-12-02' },
  { login: 'p3', chips: 15, birthdate: '1999-02-07' },
  { login: 'p4', chips: 9, birthdate: '1998-03-15' },
];

export async function createDemoAccounts(store: Store): Promise<void> {
  const now = Date.now();
  const changes = DEMO_ACCOUNTS.map((demo, index) =>
    creationOf(
      {
        ...demo,
        hash: legacyHash(demo.login),
        name: `Player ${index + 1}`,
        email: `${demo.login}@example.com`,
      },
      // Rows are written oldest first.
      { createdAt: new Date(now - DEMO_ACCOUNTS.length + index).toISOString() },
    ),
  );
  await applyChanges(store, changes);
}

/** The demo logins that still have the password that anyone knows. */
export async function openDemoLogins(store: Store): Promise<string[]> {
  const open: string[] = [];
  for (const login of DEMO_LOGINS) {
    const account = (await findAccount(store, login))?.account;
    if (account && !account.banned && (await isOpenDemo(account))) open.push(login);
  }
  return open;
}
