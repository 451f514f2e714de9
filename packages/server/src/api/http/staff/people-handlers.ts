import type { ManyResult } from '@baize/protocol';
import { itemAt } from '@baize/rules';
import { readAccounts } from '../../../accounts/directory.js';
import { easyPassword } from '../../../accounts/easy-password.js';
import { failureOf } from '../../../base/failures.js';
import { readStatement } from '../../../ledger/statement.js';
import { enrol } from '../../../operator/classes/enrol.js';
import { forgetNames } from '../../../operator/erasure/erase.js';
import { changeName } from '../../../operator/staff/rename.js';
import { setBanned, setMuted, setStaff } from '../../../operator/staff/moderation.js';
import { personOf } from '../../../operator/staff/people.js';
import {
  deleteAccount,
  editPlayer,
  grantChips,
  resetPassword,
} from '../../../operator/staff/account-commands.js';
import { requirePlayer, type Who } from '../../../operator/staff/player-report.js';
import type { Services } from '../../services.js';
import type { StaffHandlersOf } from './handling.js';

const LEDGER_PAGE = 30;

export function peopleHandlersFor({ store, settings, log }: Services): StaffHandlersOf<`people/${string}`> {
  /** Acts on each account alone, so that one refusal stops nobody else's change and the answer says who was missed. */
  async function forEach(
    ids: string[],
    act: (who: Who) => Promise<{ login: string; password?: string | undefined }>,
  ) {
    const result: ManyResult = { done: [], refused: [] };
    for (const id of new Set(ids)) {
      try {
        const { login, password } = await act({ id });
        result.done.push({ id, login, ...(password && { password }) });
      } catch (error) {
        const { code, key, params, message } = failureOf(error, log);
        result.refused.push({ id, code, key, params, message });
      }
    }
    return result;
  }

  /** Forgetting old names reads every hand, so it is done once for all of them. */
  async function forgettingEach(ids: string[], act: Parameters<typeof forEach>[1]) {
    const accounts = (await readAccounts(store, [...new Set(ids)])).flatMap(
      (player) => player?.account ?? [],
    );
    return forgetNames(store, accounts, () => forEach(ids, act));
  }

  return {
    'GET /api/staff/people/:id': async (who, staff) => personOf(await requirePlayer(staff, who)),
    'GET /api/staff/people/:id/ledger': async ({ id, before }, staff) => {
      await requirePlayer(staff, { id });
      return readStatement(store, id, LEDGER_PAGE, before);
    },
    'POST /api/staff/people/add': async ({ name, login = null }, staff) => {
      const options = {
        logins: [login],
        chips: settings.limits.startChips,
        legacyHashes: settings.legacyHashes,
      };
      return itemAt((await enrol(staff, [name], options)).added, 0);
    },
    'POST /api/staff/people/name': ({ id, name }, staff) =>
      editPlayer(staff, { id }, { name }).then(() => null),
    'POST /api/staff/people/password': ({ ids, password: given }, staff) =>
      forEach(ids, async (who) => {
        const password = given ?? easyPassword();
        const { login } = await resetPassword(staff, who, { password, legacyHashes: settings.legacyHashes });
        return { login, password: given ? undefined : password };
      }),
    'POST /api/staff/people/grant': ({ ids, amount }, staff) =>
      forEach(ids, (who) => grantChips(staff, who, amount)),
    'POST /api/staff/people/chips': ({ ids, chips }, staff) =>
      forEach(ids, (who) => editPlayer(staff, who, {}, chips)),
    'POST /api/staff/people/rename': ({ ids, name }, staff) =>
      forgettingEach(ids, (who) => changeName(staff, who, name)),
    'POST /api/staff/people/mute': ({ ids, muted }, staff) =>
      forEach(ids, (who) => setMuted(staff, who, muted)),
    'POST /api/staff/people/ban': ({ ids, banned }, staff) =>
      forEach(ids, (who) => setBanned(staff, who, banned)),
    'POST /api/staff/people/role': (input, staff) =>
      forEach(input.ids, (who) => setStaff(staff, who, input.staff)),
    'POST /api/staff/people/remove': ({ ids }, staff) =>
      forgettingEach(ids, (who) => deleteAccount(staff, who)),
  };
}
