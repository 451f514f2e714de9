import { HOUSE } from '@baize/rules';
import type { StoredAccount } from '../accounts/account.js';
import { type AccountWithStakes, findAccount } from '../accounts/directory.js';
import { ledgerEntries } from '../ledger/entries.js';
import { readEveryAccount } from '../players-file/account-rows.js';
import type { OperatorContext } from './context.js';

/** What an operator sees of an account. It holds no hash. */
export type PlayerReport = Pick<AccountWithStakes, 'chips' | 'staked'> &
  Pick<
    StoredAccount,
    'login' | 'name' | 'email' | 'birthdate' | 'guest' | 'banned' | 'createdAt' | 'lastLoginAt'
  >;

export interface LedgerLine {
  at: string;
  /** Negative when chips left the account. */
  amount: number;
  reason: string;
  handId: string | null;
  /** The balance afterwards. */
  balance: number;
}

export function reportOf({ account, chips, staked }: AccountWithStakes): PlayerReport {
  const { login, name, email, birthdate, guest, banned, createdAt, lastLoginAt } = account;
  return { login, chips, staked, name, email, birthdate, guest, banned, createdAt, lastLoginAt };
}

export async function requirePlayer({ store }: OperatorContext, login: string): Promise<AccountWithStakes> {
  const player = await findAccount(store, login);
  if (!player) throw new Error(`There is no player "${login}". "baize players list" shows who there is.`);
  return player;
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
export async function showPlayer(room: OperatorContext, login: string, limit: number) {
  const { store } = room;
  const { id } = (await requirePlayer(room, login)).account;
  // Read at one moment, so that the entries up to the newest add up to the balance.
  const [score, [newest], total] = await store.run<[string, [string][], number]>([
    ['ZSCORE', store.keys.balances, id],
    ['XREVRANGE', store.keys.ledger, '+', '-', 'COUNT', 1],
    ['XLEN', store.keys.ledger],
  ]);
  const progress = room.progress('Reading the ledger');
  const ledger: LedgerLine[] = [];
  let [read, sum] = [0, 0];
  for await (const entry of newest ? ledgerEntries(store, newest[0]) : []) {
    progress(++read, total);
    for (const { from, to, amount, reason } of entry.transfers) {
      if (from !== id && to !== id) continue;
      const [change, other] = to === id ? [amount, from] : [-amount, to];
      const at = new Date(Number.parseInt(entry.id, 10)).toISOString();
      const handId = other === HOUSE ? null : other.slice(other.indexOf(':') + 1);
      sum += change;
      if (ledger.push({ at, amount: change, reason, handId, balance: sum }) > limit) ledger.shift();
    }
  }
  // What the kept entries don't explain came from those that have been folded away.
  for (const line of ledger) line.balance += Number(score) - sum;
  return { ...reportOf(await requirePlayer(room, login)), ledger };
}
