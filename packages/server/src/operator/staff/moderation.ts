import { markedName, refuse } from '@baize/rules';
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { Refused } from '../../base/failures.js';
import { isOpenDemo } from '../../accounts/demo.js';
import { deleteLinesBy } from '../../redis/chat-lines.js';
import { leaveAllTables } from '../../tables/stored-commands.js';
import { changePlayer, refuseOwnAccount } from './logged-edit.js';
import { type PlayerReport, reportOf, requirePlayer, type Who } from './player-report.js';
import { logEntry, nameInLog, type Operator } from './staff-log.js';
import { replaceName, takeDownTitles } from '../erasure/take-down.js';
import { isGuestNumber } from './rename.js';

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
    refuseOwnAccount(room, account, refuse('invalid_request.banSelf', 'You can’t ban yourself.'));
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

export async function requireFitForStaff(account: StoredAccount): Promise<void> {
  const name = displayNameOf(account);
  if (account.guest)
    throw new Refused(
      refuse('invalid_request.guestStaff', '{name} is a guest, and a guest cannot be staff.', { name }),
    );
  if (account.banned)
    throw new Refused(
      refuse('invalid_request.bannedStaff', '{name} is banned, and cannot be staff.', { name }),
    );
  if (await isOpenDemo(account))
    throw new Refused(
      refuse(
        'invalid_request.demoStaff',
        '{name} is a demo account, whose password anyone knows, and cannot be staff.',
        { name },
      ),
    );
}

export async function setStaff(room: Operator, who: Who, staff: boolean): Promise<PlayerReport> {
  const { account: before } = await requirePlayer(room, who);
  if (staff) await requireFitForStaff(before);
  else
    refuseOwnAccount(
      room,
      before,
      refuse('invalid_request.ownRole', 'You can’t give up the role yourself. Ask another of the staff.'),
    );
  const player = await changePlayer(room, before, ({ account }) => ({
    after: { ...account, staff },
    staffLog: logEntry(room, staff ? 'makeStaff' : 'dropStaff', account.login),
  }));
  return reportOf(player);
}
