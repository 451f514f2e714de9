import type { Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { isStaff } from '../../../accounts/account.js';
import { LOGIN_REQUIRED } from '../../../accounts/sessions.js';
import type { Services } from '../../services.js';
import type { Visitor } from '../handling.js';
import type { Staff } from './handling.js';

const NOT_STAFF = refuse('not_staff', 'Only staff can do that.');

/** The account is read afresh for each request, so losing the role takes effect at once. */
export function checkRole({ store }: Services, { caller }: Visitor): Reply<{ staff: Staff }> {
  if (!caller) return LOGIN_REQUIRED;
  return isStaff(caller.account) ? { ok: true, staff: { store, by: caller.account } } : NOT_STAFF;
}
