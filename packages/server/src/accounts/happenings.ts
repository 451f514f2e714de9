// Notices are worked out from the change itself, so that no way of changing an account can forget to tell its owner.
import { type Happening, MAX_NOTICES } from '@baize/protocol';
import { randomId } from '../base/ids.js';
import { displayNameOf, type StoredAccount } from './account.js';

interface Change {
  before: StoredAccount | null;
  after: StoredAccount | null;
  transfer?: { amount: number };
  clearResults?: boolean;
  signOut?: boolean;
}

const DETAILS = ['name', 'email', 'birthdate'] as const;

function ofChips({ transfer, clearResults }: Change): Happening[] {
  if (clearResults) return [{ kind: 'newTerm', params: {} }];
  if (!transfer?.amount) return [];
  return [
    {
      kind: transfer.amount > 0 ? 'chipsGiven' : 'chipsTaken',
      params: { amount: Math.abs(transfer.amount) },
    },
  ];
}

function ofName(before: StoredAccount, after: StoredAccount): Happening[] {
  // A guest never types their login.
  if (!after.guest && after.login !== before.login)
    return [{ kind: 'loginChanged', params: { login: after.login } }];
  const name = displayNameOf(after);
  return name === displayNameOf(before) ? [] : [{ kind: 'renamed', params: { name } }];
}

function ofClass({ class: was }: StoredAccount, { class: is }: StoredAccount): Happening[] {
  if (is !== undefined) return is === was ? [] : [{ kind: 'joinedClass', params: { class: is } }];
  return was === undefined ? [] : [{ kind: 'leftClass', params: { class: was } }];
}

export function happeningsIn(change: Change): Happening[] {
  const { before, after, signOut } = change;
  if (!before || !after) return [];
  const plain = [
    signOut && after.passwordHash !== before.passwordHash && 'passwordReset',
    !before.muted && after.muted && 'muted',
    before.muted && !after.muted && 'unmuted',
    before.banned && !after.banned && 'unbanned',
    !before.staff && after.staff && 'madeStaff',
    before.staff && !after.staff && 'noLongerStaff',
    DETAILS.some((field) => before[field] !== after[field]) && 'detailsChanged',
  ] as const;
  return [
    ...ofChips(change),
    ...ofName(before, after),
    ...ofClass(before, after),
    ...plain.flatMap((kind) => (kind ? { kind, params: {} } : [])),
  ];
}

/** A notice of these kinds gives a name, which must not outlive the next change of it. */
const isOfName = ({ kind }: Happening) => kind === 'renamed' || kind === 'loginChanged';

export function withNotices(account: StoredAccount, happenings: Happening[]): StoredAccount {
  if (happenings.length === 0) return account;
  const at = new Date().toISOString();
  const kept = (account.notices ?? []).filter((notice) => !(isOfName(notice) && happenings.some(isOfName)));
  const added = happenings.map((happening) => ({ ...happening, id: randomId(10), at }));
  return { ...account, notices: [...kept, ...added].slice(-MAX_NOTICES) };
}
