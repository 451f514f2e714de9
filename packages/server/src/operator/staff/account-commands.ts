import { fields as rules } from '@baize/protocol';
import { isBlankName, isReservedName, itemAt, MAX_CHIPS, refuse } from '@baize/rules';
import { displayNameOf, newAccount, type StoredAccount } from '../../accounts/account.js';
import { changeAccounts } from '../../accounts/change.js';
import { passwordFields } from '../../accounts/passwords.js';
import { Refused } from '../../base/failures.js';
import { forgetNames } from '../erasure/erase.js';
import { changePlayer, checked, refuseOwnAccount } from './logged-edit.js';
import { setStaff } from './moderation.js';
import { type PlayerReport, reportOf, requirePlayer, type Who } from './player-report.js';
import { logEntry, nameInLog, type Operator } from './staff-log.js';

export type Details = Partial<Pick<StoredAccount, 'name' | 'email' | 'birthdate'>>;

export interface NewPassword {
  password: string;
  legacyHashes: boolean;
}

const figure = (chips: number) => chips.toLocaleString('en');

function checkedDetails(given: Details): Details {
  const names = (['name', 'email', 'birthdate'] as const).filter((name) => given[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, checked(rules.details[name], given[name], name)]));
}

const hashed = ({ password, legacyHashes }: NewPassword) =>
  passwordFields(checked(rules.newPassword, password, 'password'), legacyHashes);

export async function addPlayer(
  room: Operator,
  login: string,
  chips: number,
  password: NewPassword,
  given: Details,
) {
  const fields = { login: checked(rules.newLogin, login, 'login'), ...checkedDetails(given) };
  if (isBlankName(login) || isReservedName(login))
    throw new Error(`The login "${login}" could be taken for the dealer, the house or "You".`);
  const after = newAccount({ ...fields, ...(await hashed(password)) });
  const transfer = { amount: chips, reason: 'grant' };
  const staffLog = logEntry(room, 'add', after.login);
  const result = itemAt(await changeAccounts(room.store, [{ before: null, after, transfer, staffLog }]), 0);
  if (result.outcome === 'lookalike')
    throw new Error(`The login "${login}" looks too like one that is taken.`);
  if (result.outcome !== 'done') throw new Error(`The login "${login}" is taken.`);
  return reportOf({ account: after, chips: result.chips, staked: 0 });
}

/** `chips` becomes the balance, by a correction of the difference. If any part is refused, nothing is changed. */
export async function editPlayer(
  room: Operator,
  who: Who,
  { staff, ...given }: Details & { staff?: boolean },
  chips?: number,
): Promise<PlayerReport> {
  const fields = checkedDetails(given);
  const changed = Object.keys(fields).join(', ');
  if (staff !== undefined) {
    const report = await setStaff(room, who, staff);
    if (!changed && chips === undefined) return report;
  }
  const player = await changePlayer(room, who, ({ account, chips: balance, staked }) => {
    const [after, target] = [{ ...account, ...fields }, nameInLog(account)];
    if (chips === undefined) return { after, staffLog: logEntry(room, 'edit', target, changed) };
    const detail = `From ${figure(balance)} to ${figure(chips)}${changed && `; also changed ${changed}`}`;
    return {
      after,
      transfer: { amount: chips - balance, reason: 'correction' },
      ifChips: { balance, staked },
      staffLog: logEntry(room, 'setChips', target, detail),
    };
  });
  return reportOf(player);
}

/** A negative amount takes chips back. */
export async function grantChips(room: Operator, who: Who, amount: number): Promise<PlayerReport> {
  const player = await changePlayer(room, who, ({ account, chips, staked }) => {
    if (chips + amount < 0)
      throw new Refused(
        refuse('not_enough_chips.toTake', '{name} has only {chips, plural, one {# chip} other {# chips}}.', {
          name: displayNameOf(account),
          chips,
        }),
      );
    if (chips + staked + amount > MAX_CHIPS && amount > 0)
      throw new Refused(
        refuse('invalid_request.tooRich', 'No account may hold more than {max} chips.', {
          max: figure(MAX_CHIPS),
        }),
      );
    const detail = `${amount < 0 ? 'Took' : 'Gave'} ${figure(Math.abs(amount))}`;
    return {
      after: account,
      transfer: { amount, reason: 'grant' },
      ifChips: { balance: chips, staked },
      staffLog: logEntry(room, 'grant', nameInLog(account), detail),
    };
  });
  return reportOf(player);
}

/** Wrong guesses are counted against the old password, so this also lifts a lock-out. */
export async function resetPassword(room: Operator, who: Who, password: NewPassword): Promise<PlayerReport> {
  const fields = await hashed(password);
  const player = await changePlayer(room, who, ({ account }) => {
    if (account.guest)
      throw new Refused(
        refuse('invalid_request.guestPassword', '{name} is a guest, and guests have no password.', {
          name: displayNameOf(account),
        }),
      );
    refuseOwnAccount(
      room,
      account,
      refuse('invalid_request.ownPassword', 'Change your own password in your account settings.'),
    );
    return {
      after: { ...account, ...fields },
      signOut: true,
      staffLog: logEntry(room, 'resetPassword', account.login),
    };
  });
  return reportOf(player);
}

/**
 * The balance returns to the house. Stakes stay in their pots, and whatever they win goes to the house too. It is run
 * within `forgetNames`, which erases the rest.
 */
export async function deleteAccount(room: Operator, who: Who): Promise<PlayerReport> {
  const player = await requirePlayer(room, who);
  refuseOwnAccount(room, player.account, refuse('invalid_request.removeSelf', 'You can’t remove yourself.'));
  await changePlayer(room, player.account, ({ account }) => ({
    after: null,
    staffLog: logEntry(room, 'remove', nameInLog(account)),
  }));
  return reportOf(player);
}

export async function removePlayer(room: Operator, who: Who): Promise<PlayerReport> {
  const { account } = await requirePlayer(room, who);
  return forgetNames(room.store, [account], () => deleteAccount(room, account));
}
