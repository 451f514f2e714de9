import { potOf } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { ledgerEntries } from './entries.js';
import { addStake, type PotRecord, potTotal } from './pot.js';

/**
 * Settles what a pot holds when its record and its table disagree, by reading the whole ledger.
 * `claims` are what each of them says. Null if the ledger shows nothing staked, or the hand paid already.
 */
export async function recountPot(store: Store, claims: PotRecord[]): Promise<PotRecord | null> {
  const unpaid = new Map(
    claims.map(({ handId }): [string, PotRecord] => [potOf(handId), { handId, stakes: [] }]),
  );
  for await (const { transfers } of ledgerEntries(store)) {
    for (const { from, to, amount } of transfers) {
      unpaid.delete(from);
      const stakes = unpaid.get(to)?.stakes;
      if (stakes) addStake(stakes, from, amount);
    }
  }
  for (const [party, counted] of unpaid) {
    const folded = Number(await store.read((redis, keys) => redis.hget(keys.checkpoint, party)));
    const total = folded + potTotal(counted);
    if (total === 0) continue;
    // The checkpoint keeps a pot's total, but not who staked it.
    const pot = folded === 0 ? counted : claims.find((claim) => potTotal(claim) === total);
    if (pot) return { handId: counted.handId, stakes: pot.stakes };
  }
  return null;
}
