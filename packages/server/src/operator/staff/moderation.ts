import { randomInt } from 'node:crypto';
import { fields } from '@baize/protocol';
import { markedName } from '@baize/rules';
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { guestDisplayName } from '../../accounts/names.js';
import { Refused } from '../../base/failures.js';
import { isOpenDemo } from '../../players-file/demo-accounts.js';
import { deleteLinesBy } from '../../redis/chat-lines.js';
import { leaveAllTables } from '../../tables/stored-commands.js';
import { changePlayer, checked, refusal, refuseOwnAccount } from './logged-edit.js';
import { type PlayerReport, reportOf, requirePlayer, type Who } from './player-report.js';
import { logEntry, nameInLog, type Operator } from './staff-log.js';
import { replaceName, takeDownTitles } from '../erasure/take-down.js';

/** Any other login of a guest's is one that they chose. */
const isGuestNumber = (login: string) => /^Guest\d+$/.test(login);

export async function setMuted(room: Operator, who: Who, muted: boolean): Promise<PlayerReport> {
  const player = await changePlayer(room, who, ({ account }) => ({
    after: { ...account, muted },
    staffLog: logEntry(room, muted ? 'mute' : 'unmute', nameInLog(account)),
  }));
  return reportOf(player);
}

/** A ban ends the account's sessions and its staff role, and takes down all that it wrote for others to see. */
export async function setBanned(room: Operator, who: Who, banned: boolean): Promise<PlayerReport> {
  const { store } = room;
  const player = await changePlayer(room, who, ({ account }) => {
    refuseOwnAccount(room, account, 'You can’t ban yourself.');
    return {
      after: { ...account, banned, ...(banned && { staff: false }) },
      signOut: banned,
      staffLog: logEntry(room, banned ? 'ban' : 'unban', nameInLog(account)),
    };
  });
  const { id, login, displayName, guest, bot } = player.account;
  if (banned) {
    await deleteLinesBy(store, id);
    await takeDownTitles(store, id);
    const name = isGuestNumber(login) ? login : 'Guest';
    if (guest && (displayName ?? login) !== name)
      await replaceName(store, { playerId: id, name: markedName({ name, bot }) });
    await leaveAllTables(store, id);
  }
  return reportOf(player);
}

/**
 * Without a name, the guest goes by a number. The old name goes from wherever it shows: a login that the guest chose,
 * their chat lines, and their tables, which are called after their openers.
 */
export async function renameGuest(room: Operator, who: Who, given = ''): Promise<PlayerReport> {
  const { store } = room;
  const named = given ? await guestDisplayName(store, checked(fields.guestName, given, 'name')) : null;
  if (named && !named.ok) throw new Refused(named);
  const player = await changePlayer(room, who, ({ account }) => {
    if (!account.guest)
      throw refusal(`${account.login} is a member, and only a guest can be renamed.`, 'not_a_guest');
    const login = isGuestNumber(account.login) ? account.login : `Guest${randomInt(1e8, 1e9)}`;
    const after = { ...account, login, displayName: named?.displayName };
    return { after, staffLog: logEntry(room, 'rename', nameInLog(account), `Now ${displayNameOf(after)}`) };
  });
  const { id } = player.account;
  await deleteLinesBy(store, id);
  await takeDownTitles(store, id);
  await replaceName(store, { playerId: id, name: displayNameOf(player.account) });
  return reportOf(player);
}

export async function requireFitForStaff(account: StoredAccount): Promise<void> {
  const name = displayNameOf(account);
  if (account.guest) throw refusal(`${name} is a guest, and a guest cannot be staff.`);
  if (account.banned) throw refusal(`${name} is banned, and cannot be staff.`);
  if (await isOpenDemo(account))
    throw refusal(`${name} is a demo account, whose password anyone knows, and cannot be staff.`);
}

export async function setStaff(room: Operator, who: Who, staff: boolean): Promise<PlayerReport> {
  const { account: before } = await requirePlayer(room, who);
  if (staff) await requireFitForStaff(before);
  else refuseOwnAccount(room, before, 'You can’t give up the role yourself. Ask another of the staff.');
  const player = await changePlayer(room, before, ({ account }) => ({
    after: { ...account, staff },
    staffLog: logEntry(room, staff ? 'makeStaff' : 'dropStaff', account.login),
  }));
  return reportOf(player);
}
