import { potOf, stackParty } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { readLedger } from './entries.js';
import { addShare, type PotRecord, type Shares, totalOf, unlessEmpty } from './pot.js';

/** Null if the ledger must be read again. */
async function count(store: Store, tableId: string, claims: PotRecord[]): Promise<PotRecord | null> {
  const prefix = stackParty(tableId, '');
  const stacks: Shares = [];
  const addToStack = (party: string, chips: number) => {
    if (party.startsWith(prefix)) addShare(stacks, party.slice(prefix.length), chips);
  };
  const unpaid = new Map(claims.map(({ handId }) => [potOf(handId), { handId, stakes: [] as Shares }]));
  const checkpoint = await readLedger(store, ({ transfers }) => {
    for (const { from, to, amount } of transfers) {
      addToStack(from, -amount);
      addToStack(to, amount);
      unpaid.delete(from);
      const stakes = unpaid.get(to)?.stakes;
      if (stakes) addShare(stakes, from, amount);
    }
  });
  if (!checkpoint) return null;
  for (const [party, chips] of checkpoint) addToStack(party, chips);

  for (const [party, counted] of unpaid) {
    const folded = checkpoint.get(party) ?? 0;
    const total = folded + totalOf(counted.stakes);
    if (total === 0) continue;
    // The checkpoint keeps a pot's total, but not who staked it.
    const pot = folded === 0 ? counted : claims.find(({ stakes }) => totalOf(stakes) === total);
    if (pot) return { handId: counted.handId, stakes: pot.stakes, stacks };
  }
  return { handId: '', stakes: [], stacks };
}

/**
 * Settles what is on a table when its record and its state disagree, by reading the whole ledger. `claims` are what
 * each of them says. Null if the ledger shows no stack there, and nothing staked that has not been paid.
 */
export async function recountPot(
  store: Store,
  tableId: string,
  claims: PotRecord[],
): Promise<PotRecord | null> {
  for (;;) {
    const pot = await count(store, tableId, claims);
    if (pot) return unlessEmpty(pot);
  }
}
