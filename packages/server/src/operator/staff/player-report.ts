import type { LedgerLine } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { displayNameOf, isStaff, type StoredAccount } from '../../accounts/account.js';
import {
  type AccountWithStakes,
  findAccount,
  NO_SUCH_PLAYER,
  readAccount,
} from '../../accounts/directory.js';
import { Refused } from '../../base/failures.js';
import { readStatement } from '../../ledger/statement.js';
import { readEveryAccount } from '../../players-file/account-rows.js';
import type { OperatorContext } from '../context.js';
import type { Operator } from './staff-log.js';

/** What an operator sees of an account. It holds no hash. */
export type PlayerReport = Pick<AccountWithStakes, 'chips' | 'staked'> &
  Pick<
    StoredAccount,
    'login' | 'name' | 'email' | 'birthdate' | 'guest' | 'banned' | 'createdAt' | 'lastLoginAt'
  > & { displayName: string; staff: boolean; muted: boolean };

/** An account, by its login or its id. */
export type Who = string | { id: string };

export function reportOf({ account, chips, staked }: AccountWithStakes): PlayerReport {
  const { login, name, email, birthdate, guest, banned, createdAt, lastLoginAt } = account;
  const [staff, muted] = [isStaff(account), account.muted === true];
  return {
    login,
    displayName: displayNameOf(account),
    chips,
    staked,
    name,
    email,
    birthdate,
    guest,
    staff,
    muted,
    banned,
    createdAt,
    lastLoginAt,
  };
}

export async function requirePlayer({ store }: Operator, who: Who): Promise<AccountWithStakes> {
  const player = await (typeof who === 'string' ? findAccount(store, who) : readAccount(store, who.id));
  if (player) return player;
  if (typeof who !== 'string') throw new Refused(NO_SUCH_PLAYER);
  throw new Refused(
    refuse(
      'no_such_player.command',
      'There is no player "{login}". "baize players list" shows who there is.',
      { login: who },
    ),
  );
}

/** In order of login. */
export async function everyPlayer(
  { store, progress }: OperatorContext,
  withGuests: boolean,
): Promise<AccountWithStakes[]> {
  const accounts = await readEveryAccount(store, progress('Reading accounts'));
  return [...accounts]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, player]) => player)
    .filter(({ account }) => withGuests || !account.guest);
}

export async function listPlayers(room: OperatorContext, withGuests: boolean): Promise<PlayerReport[]> {
  return (await everyPlayer(room, withGuests)).map(reportOf);
}

/** An account with its last `limit` transfers, oldest first. */
export async function showPlayer(room: Operator, login: string, limit: number) {
  const { id } = (await requirePlayer(room, login)).account;
  let lines: LedgerLine[] = [];
  for (let before: string | null | undefined; before !== null && lines.length < limit;) {
    const page = await readStatement(room.store, id, limit - lines.length, before);
    [lines, before] = [lines.concat(page.lines), page.next];
  }
  return { ...reportOf(await requirePlayer(room, login)), ledger: lines.slice(0, limit).reverse() };
}
