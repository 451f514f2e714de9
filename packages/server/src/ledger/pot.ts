import {
  HOUSE,
  invariant,
  itemAt,
  MAX_CHIPS,
  payerOf,
  potOf,
  type FullTable,
  type Transfer,
} from '@baize/rules';
import { parseStored } from '../base/attempt.js';

/** The payer is an account's id or the house. As keys of an object, those would give each pot a shape of its own. */
export type Stakes = (readonly [payer: string, chips: number])[];

/** The ledger's own record of a hand's pot. Being apart from the table's state, it can refund a broken table. */
export interface PotRecord {
  handId: string;
  stakes: Stakes;
}

/** A balance that the ledger doesn't have, because the account has been removed. */
export const NO_ACCOUNT = -1;

export const potTotal = (pot: PotRecord | null): number =>
  pot?.stakes.reduce((total, stake) => total + stake[1], 0) ?? 0;

export const payingAccounts = (pot: PotRecord | null): string[] =>
  pot?.stakes.map(([payer]) => payer).filter((payer) => payer !== HOUSE) ?? [];

const stakeOf = (pot: PotRecord | null, payer: string): number =>
  pot?.stakes.find((stake) => stake[0] === payer)?.[1] ?? 0;

export function addStake(stakes: Stakes, payer: string, chips: number): void {
  const index = stakes.findIndex((stake) => stake[0] === payer);
  if (index < 0) stakes.push([payer, chips]);
  else stakes[index] = [payer, itemAt(stakes, index)[1] + chips];
}

/** Ids hold nothing that JSON would escape. */
export function encodePot({ handId, stakes }: PotRecord): string {
  return `{"handId":"${handId}","stakes":{${stakes.map((stake) => `"${stake[0]}":${stake[1]}`).join()}}}`;
}

export function parsePot(json: string | null): PotRecord | null {
  const stored = parseStored<{ handId: string; stakes: Record<string, number> }>(
    json,
    ({ handId, stakes }) =>
      typeof handId === 'string' &&
      Object.values(stakes).every((stake) => Number.isSafeInteger(stake) && stake > 0),
  );
  return stored && { handId: stored.handId, stakes: Object.entries(stored.stakes) };
}

export const refundOf = (pot: PotRecord | null): Transfer[] =>
  pot?.stakes.map(([to, amount]) => ({ from: potOf(pot.handId), to, amount, reason: 'refund' })) ?? [];

/** What the table says has been staked in its latest hand, even if that is over. */
export function potByTable({ hand, contest }: FullTable): PotRecord | null {
  if (!hand || contest) return null;
  const stakes: Stakes = [];
  for (const player of hand.players)
    if (Number.isSafeInteger(player.stake) && player.stake > 0)
      addStake(stakes, payerOf(player), player.stake);
  return { handId: hand.id, stakes };
}

/** The pot that the ledger holds for a sound table: none between hands, or until something is staked. */
export function potOfSoundTable(state: FullTable): PotRecord | null {
  const pot = state.hand?.result ? null : potByTable(state);
  return pot?.stakes.length ? pot : null;
}

/** Throws unless the pot holds just what the table says has been staked. */
export function checkPot({ hand, contest }: FullTable, pot: PotRecord | null): void {
  if (contest) return invariant(pot === null, "a contest's chips are not the ledger's");
  if (!hand || hand.result) return invariant(pot === null, 'there is no pot between hands');
  let staked = 0;
  for (const { playerId, seat, bot, stake } of hand.players) {
    staked += stake;
    invariant(bot || seat === null || stake === stakeOf(pot, playerId), 'the pot holds each stake');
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
    const stakes = this.pot?.stakes.slice() ?? [];
    let paid = 0;
    for (const transfer of transfers) {
      const { from, to, amount } = transfer;
      invariant(Number.isSafeInteger(amount) && amount > 0, 'a transfer moves whole chips');
      invariant((from === potName) !== (to === potName), "a hand's chips move into its pot or out of it");
      if (to === potName) {
        this.#add(from, -amount);
        addStake(stakes, from, amount);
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
