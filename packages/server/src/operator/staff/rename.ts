import { randomInt } from 'node:crypto';
import { fields } from '@baize/protocol';
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { checkNewLogin, guestDisplayName } from '../../accounts/names.js';
import { Refused } from '../../base/failures.js';
import type { Store } from '../../redis/store.js';
import { freeLogins } from '../classes/logins.js';
import { forgetNames } from '../erasure/erase.js';
import { takeDownTitles } from '../erasure/take-down.js';
import { changePlayer, checked } from './logged-edit.js';
import { type PlayerReport, reportOf, requirePlayer, type Who } from './player-report.js';
import { logEntry, nameInLog, type Operator } from './staff-log.js';

type Names = Pick<StoredAccount, 'login' | 'displayName'>;

/** Any other login of a guest's is one that they chose. */
export const isGuestNumber = (login: string): boolean => /^Guest\d+$/.test(login);

async function guestNames(store: Store, { login }: StoredAccount, given: string): Promise<Names> {
  const named = given ? await guestDisplayName(store, checked(fields.guestName, given, 'name')) : null;
  if (named && !named.ok) throw new Refused(named);
  return {
    login: isGuestNumber(login) ? login : `Guest${randomInt(1e8, 1e9)}`,
    displayName: named?.displayName,
  };
}

async function memberNames(store: Store, { id }: StoredAccount, given: string): Promise<Names> {
  const [login = ''] = given
    ? [checked(fields.newLogin, given, 'login')]
    : await freeLogins(store, [{ name: id }]);
  const free = await checkNewLogin(store, login, id);
  if (!free.ok) throw new Refused(free);
  return { login, displayName: undefined };
}

/**
 * Changes what others know someone by: a guest's name, or a member's login. With none given, Baize makes one up. It is
 * run within `forgetNames`, which takes the old one from wherever it shows.
 */
export async function changeName(room: Operator, who: Who, given = ''): Promise<PlayerReport> {
  const { store } = room;
  const { account: before } = await requirePlayer(room, who);
  const names = await (before.guest ? guestNames : memberNames)(store, before, given);
  // A guest is mostly renamed for rudeness, which their tables' names may share.
  if (before.guest) await takeDownTitles(store, before.id);
  const player = await changePlayer(room, before, ({ account }) => {
    const after = { ...account, ...names, nameLocked: true };
    return { after, staffLog: logEntry(room, 'rename', nameInLog(account), `Now ${displayNameOf(after)}`) };
  });
  return reportOf(player);
}

export async function renamePlayer(room: Operator, who: Who, given?: string): Promise<PlayerReport> {
  const { account } = await requirePlayer(room, who);
  return forgetNames(room.store, [account], () => changeName(room, account, given));
}
