// While a room has no staff, each server prints a link that makes its opener staff.
import { createHash } from 'node:crypto';
import type { RouteInput } from '@baize/protocol';
import { itemAt, refuse } from '@baize/rules';
import { newAccount, type StoredAccount } from '../../accounts/account.js';
import { type AccountChange, changeAccounts } from '../../accounts/change.js';
import { loginRefusalOf } from '../../accounts/directory.js';
import { checkNewLogin } from '../../accounts/names.js';
import { passwordFields } from '../../accounts/passwords.js';
import { countGroup } from '../../accounts/people-index.js';
import { LOGIN_REQUIRED } from '../../accounts/sessions.js';
import { Refused } from '../../base/failures.js';
import { randomId } from '../../base/ids.js';
import type { Settings } from '../../base/settings.js';
import type { Store } from '../../redis/store.js';
import { requireFitForStaff } from './moderation.js';
import { logEntry } from './staff-log.js';

/** Those of the latest starts work, so that restarting or adding a node doesn't spoil a link that was passed on. */
const LINKS_KEPT = 16;

/** Redis holds only a digest, so that a copy of its data makes nobody staff. */
const digestOf = (key: string) => createHash('sha256').update(key).digest('base64url');

/** The link's path, or null if the room has staff. Its key is in the fragment, which reaches no proxy's log. */
export async function makeStaffLink(store: Store): Promise<string | null> {
  if ((await countGroup(store, 'staff')) > 0) return null;
  const key = randomId(32);
  await store.run([
    ['ZADD', store.keys.staffLinks, Date.now(), digestOf(key)],
    ['ZREMRANGEBYRANK', store.keys.staffLinks, 0, -LINKS_KEPT - 1],
  ]);
  return `/staff#${key}`;
}

async function requireLink(store: Store, digest: string): Promise<void> {
  const printedAt = await store.read((redis, keys) => redis.zscore(keys.staffLinks, digest));
  if (printedAt === null || (await countGroup(store, 'staff')) > 0)
    throw new Refused(
      refuse(
        'not_staff.spentLink',
        'This link has been used, or is not this room’s. Ask one of the staff for the role.',
      ),
    );
}

/** Gives the role to the caller or, with a login and a password, to a new account, even if registration is closed. */
export async function useStaffLink(
  { store, settings }: { store: Store; settings: Settings },
  { key, login, password }: RouteInput<'POST /api/staff-link'>,
  caller: StoredAccount | undefined,
): Promise<void> {
  const staffLink = digestOf(key);
  await requireLink(store, staffLink);
  let change: AccountChange & { after: StoredAccount };
  if (login && password) {
    const free = await checkNewLogin(store, login);
    if (!free.ok) throw new Refused(free);
    const after = newAccount({
      login,
      staff: true,
      ...(await passwordFields(password, settings.legacyHashes)),
    });
    change = { before: null, after, transfer: { amount: settings.limits.startChips, reason: 'welcome' } };
  } else {
    if (!caller) throw new Refused(LOGIN_REQUIRED);
    await requireFitForStaff(caller);
    change = { before: caller, after: { ...caller, staff: true } };
  }
  const staffLog = logEntry({ store, by: change.after }, 'useLink');
  const result = itemAt(await changeAccounts(store, [{ ...change, staffLink, staffLog, byOwner: true }]), 0);
  if (result.outcome === 'done') return;
  await requireLink(store, staffLink);
  throw new Refused(
    loginRefusalOf(result) ??
      refuse('unavailable.accountChanged', 'Your account changed just then. Try again.'),
  );
}
