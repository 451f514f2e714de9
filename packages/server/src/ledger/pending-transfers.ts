import { HOUSE, invariant, MAX_CHIPS, potOf, stackParty, type Transfer } from '@baize/rules';
import { addShare, NO_ACCOUNT, type PotRecord, shareOf, totalOf, unlessEmpty } from './pot.js';

/** A balance that was looked at. The commit holds only if it still is as it was `before`. */
interface ReadBalance {
  accountId: string;
  before: number;
  chips: number;
}

/** Works out what transfers do to the chips on one table and to the balances, before any of it is stored. */
export class PendingTransfers {
  /** As the ledger will list them. */
  readonly list: Transfer[] = [];
  readonly balances: ReadBalance[] = [];
  houseChange = 0;

  constructor(
    private readonly tableId: string,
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
    const [potName, stackPrefix] = [potOf(handId), stackParty(this.tableId, '')];
    const seatOf = (party: string) =>
      party.startsWith(stackPrefix) ? party.slice(stackPrefix.length) : null;
    const stakes = this.pot?.stakes.slice() ?? [];
    const stacks = this.pot?.stacks.slice() ?? [];
    let paid = 0;
    for (const transfer of transfers) {
      const { from, to, amount } = transfer;
      invariant(Number.isSafeInteger(amount) && amount > 0, 'a transfer moves whole chips');
      const [fromSeat, toSeat] = [seatOf(from), seatOf(to)];
      if (from === potName) paid += amount;
      else if (fromSeat === null) this.#add(from, -amount);
      else {
        invariant(shareOf(stacks, fromSeat) >= amount, 'no stack goes below zero');
        addShare(stacks, fromSeat, -amount);
      }

      if (to === potName) addShare(stakes, from, amount);
      else if (toSeat !== null) addShare(stacks, toSeat, amount);
      else {
        invariant(from === potName || fromSeat !== null, 'chips move onto the table or off it');
        this.#pay(transfer);
        continue;
      }
      this.list.push(transfer);
    }
    invariant(paid === 0 || paid === totalOf(stakes), 'a pot is paid out whole');
    const isStaked = paid === 0 && stakes.length > 0;
    this.pot = unlessEmpty({ handId: isStaked ? handId : '', stakes: isStaked ? stakes : [], stacks });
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
