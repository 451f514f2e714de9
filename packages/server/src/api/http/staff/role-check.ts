import type { Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { isStaff } from '../../../accounts/account.js';
import { callerOf, LOGIN_REQUIRED, SESSION_EXPIRED } from '../../../accounts/sessions.js';
import type { Services } from '../../services.js';
import type { Staff } from './handlers.js';

const NOT_STAFF = refuse('not_staff', 'Only staff can do that.');

/** Reads the account afresh, so that losing the role takes effect at once. */
export async function checkRole(
  { store, settings }: Services,
  token?: string,
): Promise<Reply<{ staff: Staff }>> {
  if (!token) return LOGIN_REQUIRED;
  const caller = await callerOf(store, token, settings.limits.sessionMs);
  if (!caller) return SESSION_EXPIRED;
  return isStaff(caller.account) ? { ok: true, staff: { store, by: caller.account } } : NOT_STAFF;
}
