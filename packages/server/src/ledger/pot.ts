import { HOUSE, invariant, MAX_CHIPS, potOf, sum, type FullTable, type Transfer } from '@baize/rules';
import { parseStored } from '../base/attempt.js';

/** The ledger's own record of a hand's pot. Being apart from the table's state, it can refund a broken table. */
export interface PotRecord {
  handId: string;
  /** By account id, and the house's. */
  stakes: Record<string, number>;
}

/** A balance that the ledger doesn't have, because the account has been removed. */
export const NO_ACCOUNT = -1;

export const potTotal = (pot: PotRecord | null): number => sum(Object.values(pot?.stakes ?? {}));

export const parsePot = (json: string | null) =>
  parseStored<PotRecord>(
    json,
    ({ handId, stakes }) =>
      typeof handId === 'string' &&
      Object.values(stakes).every((stake) => Number.isSafeInteger(stake) && stake > 0),
  );

export const refundOf = (pot: PotRecord | null): Transfer[] =>
  Object.entries(pot?.stakes ?? {}).map(([to, amount]) => ({
    from: potOf(pot?.handId ?? ''),
    to,
    amount,
    reason: 'refund',
  }));

/** Throws unless the pot holds just what the table says has been staked. */
export function checkPot({ hand, contest }: FullTable, pot: PotRecord | null): void {
  if (contest) return invariant(pot === null, "a contest's chips are not the ledger's");
  if (!hand || hand.result) return invariant(pot === null, 'there is no pot between hands');
  let staked = 0;
  for (const { playerId, seat, bot, stake } of hand.players) {
    staked += stake;
    invariant(bot || seat === null || stake === (pot?.stakes[playerId] ?? 0), 'the pot holds each stake');
  }
  invariant(
    staked === potTotal(pot) && (!pot || pot.handId === hand.id),
    'the pot holds the stakes and no more',
  );
}

/** A balance that was looked at. The commit holds only if it still is as it was `before`. */
interface ReadBalance {
  accountId: string;
  before: number;
  chips: number;
}

/** Works out what transfers do to one pot and to the balances, before any of it is stored. */
export class PendingTransfers {
  /** As the ledger will list them. */
  readonly list: Transfer[] = [];
  readonly balances: ReadBalance[] = [];
  houseChange = 0;

  constructor(
    private readonly known: ReadonlyMap<string, number>,
    public pot: PotRecord | null,
  ) {}

  chipsOf(accountId: string): number {
    return Math.max(0, this.#balanceOf(accountId).chips);
  }

  exists(accountId: string): boolean {
    return this.#balanceOf(accountId).chips !== NO_ACCOUNT;
  }

  post(handId: string, transfers: Transfer[]): void {
    if (transfers.length === 0) return;
    const potName = potOf(handId);
    const stakes = Object.assign({}, this.pot?.stakes);
    let paid = 0;
    for (const transfer of transfers) {
      const { from, to, amount } = transfer;
      invariant(Number.isSafeInteger(amount) && amount > 0, 'a transfer moves whole chips');
      invariant((from === potName) !== (to === potName), "a hand's chips move into its pot or out of it");
      if (to === potName) {
        this.#add(from, -amount);
        stakes[from] = (stakes[from] ?? 0) + amount;
        this.list.push(transfer);
      } else {
        paid += amount;
        this.#pay(transfer);
      }
    }
    this.pot = { handId, stakes };
    if (paid === 0) return;
    invariant(paid === potTotal(this.pot), 'a pot is paid out whole');
    this.pot = null;
  }

  /** What a removed account or one at the ceiling cannot take goes to the house. */
  #pay({ from, to, amount, reason }: Transfer): void {
    const balance = to === HOUSE ? 0 : this.#balanceOf(to).chips;
    const taken =
      balance === NO_ACCOUNT ? 0 : Math.max(0, Math.min(amount, to === HOUSE ? amount : MAX_CHIPS - balance));
    if (taken > 0) {
      this.#add(to, taken);
      this.list.push({ from, to, amount: taken, reason });
    }
    if (taken < amount) {
      this.#add(HOUSE, amount - taken);
      this.list.push({
        from,
        to: HOUSE,
        amount: amount - taken,
        reason: balance === NO_ACCOUNT ? 'removal' : 'ceiling',
      });
    }
  }

  #add(party: string, amount: number): void {
    if (party === HOUSE) return void (this.houseChange += amount);
    const balance = this.#balanceOf(party);
    invariant(balance.chips + amount >= 0, 'no balance goes below zero');
    balance.chips += amount;
  }

  /** A balance that was never read is taken for absent; if it isn't, the commit is stale and it gets read. */
  #balanceOf(accountId: string): ReadBalance {
    for (const balance of this.balances) if (balance.accountId === accountId) return balance;
    const chips = this.known.get(accountId) ?? NO_ACCOUNT;
    const balance = { accountId, before: chips, chips };
    this.balances.push(balance);
    return balance;
  }
}
