import type { PlayerRow } from '@baize/players-dat';
import { type Account, type Happening, noticeMessage } from '@baize/protocol';
import { markedName } from '@baize/rules';
import { randomId } from '../base/ids.js';
import type { Limits } from '../base/limits.js';

export type StoredNotice = Happening & { id: string; at: string };

/** An account as Redis holds it. Its chips are the ledger's business. Times are ISO 8601. */
export interface StoredAccount {
  id: string;
  login: string;
  /** What a guest goes by, if not their login. Unlike `name`, it is public. */
  displayName?: string | undefined;
  /** argon2id, or an imported SHA-256 until the first log-in. Empty for a guest. */
  passwordHash: string;
  /** What the password column of players.dat shows. */
  fileHash: string;
  name: string;
  email: string;
  birthdate: string;
  guest: boolean;
  /** A guest that a program plays. It is marked in its name, and is on no ranking. */
  bot?: boolean | undefined;
  banned: boolean;
  staff?: boolean;
  muted?: boolean;
  /** Staff have renamed it, so its owner may not choose another name or login. */
  nameLocked?: boolean;
  class?: string | undefined;
  /** The name on the class list that made the account, by which that list finds it even after a correction. */
  enrolledAs?: string;
  /** When its class last began a term. */
  termStartedAt?: string;
  /** Unread, oldest first. */
  notices?: StoredNotice[];
  /** The cookies of the last few browsers that logged in, which nobody's guessing can hold up. */
  browsers?: string[];
  createdAt: string;
  lastLoginAt: string | null;
  refilledAt: string | null;
  /** The edited row of players.dat that was last merged, and the write that it edited, so that it counts once. */
  mergedEdit?: { writeId: string; row: PlayerRow };
}

export interface AccountBalance {
  account: StoredAccount;
  /** The balance, which leaves out stakes. */
  chips: number;
}

export const newAccount = (fields: Partial<StoredAccount> & { login: string }): StoredAccount => ({
  id: randomId(12),
  passwordHash: '',
  fileHash: '',
  name: '',
  email: '',
  birthdate: '',
  guest: false,
  banned: false,
  createdAt: new Date().toISOString(),
  lastLoginAt: null,
  refilledAt: null,
  ...fields,
});

/** The name that others know a person by. */
export const displayNameOf = ({ displayName, login, bot }: StoredAccount): string =>
  markedName({ name: displayName ?? login, bot });

export const isStaff = ({ staff, banned }: StoredAccount): boolean => staff === true && !banned;

/** Staff have made it what it is, so one person can't be any number of such accounts. */
export const isStaffOrPupil = (account: StoredAccount): boolean =>
  isStaff(account) || account.class !== undefined;

/** One person can be any number of guests, and with more trouble any number of members, but not of a class or the staff. */
export function standingOf(account: StoredAccount): number {
  if (account.guest) return 0;
  return isStaffOrPupil(account) ? 2 : 1;
}

export const isNameLocked = ({ muted, nameLocked }: StoredAccount): boolean =>
  muted === true || nameLocked === true;

/** A guest gets one name, so that nobody can keep slipping out from under theirs. */
export const mayName = (account: StoredAccount): boolean =>
  account.guest && account.displayName === undefined && !isNameLocked(account);

/** As far as two nodes' clocks are expected to. */
const CLOCKS_DIFFER_MS = 5000;

/** A refill that lies in the future was dated by a clock that has since been set back, and holds nobody up. */
export function nextRefillAt({ refilledAt }: StoredAccount, limits: Limits): Date | null {
  const lastMs = refilledAt ? Date.parse(refilledAt) : Infinity;
  return lastMs > Date.now() + CLOCKS_DIFFER_MS ? null : new Date(lastMs + limits.refillEveryMs);
}

/** The name that a session plays under. */
export const sessionNameOf = (account: StoredAccount, program: boolean | undefined): string =>
  markedName({ name: displayNameOf(account), bot: program });

/** What an account's owner may see of it. */
export const ownView = (
  { account, chips, program }: AccountBalance & { program?: boolean | undefined },
  limits: Limits,
): Account => ({
  id: account.id,
  login: account.login,
  displayName: sessionNameOf(account, program),
  guest: account.guest,
  staff: isStaff(account),
  muted: account.muted === true,
  class: account.class ?? null,
  mayName: mayName(account),
  nameLocked: isNameLocked(account),
  notices: (account.notices ?? []).map((notice) => ({ ...notice, message: noticeMessage(notice) })),
  chips,
  name: account.name,
  email: account.email,
  birthdate: account.birthdate,
  nextRefillAt: nextRefillAt(account, limits)?.toISOString() ?? null,
});
