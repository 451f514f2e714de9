import { HOUSE, ledgerStacks, sum } from '@baize/rules';
import { attempt } from '../../base/attempt.js';
import { holdingsOf, parsePot, type PotRecord, potTotal, shareOf } from '../../ledger/pot.js';
import type { Store } from '../../redis/store.js';
import { type Books, readBooks } from './books.js';
import { checkContests } from './contests.js';
import { findSharedLogins } from './logins.js';

export interface Audit {
  accounts: number;
  entries: number;
  /** A hold'em stack counts as its player's, and a bot's as the house's. */
  chips: { accounts: number; pots: number; house: number };
  /** Empty when the books balance. */
  problems: string[];
  /** What could not be checked, and why. */
  unchecked: string[];
}

/** Compares the ledger's record of the chips on a table with the table itself. */
function checkTable({ pots, stateOf }: Books, tableId: string, pot: PotRecord | null): string[] {
  const state = stateOf(tableId);
  const isLive = state?.hand?.id === pot?.handId && !state?.hand?.result;
  if (pots.has(tableId) && (!pot || (pot.stakes.length > 0 && !isLive)))
    return [`The pot at table ${tableId} belongs to no live hand.`];
  const seats = attempt(() => state && ledgerStacks(state)) ?? [];
  const atSeats = seats.map(({ playerId, chips }) => [playerId, chips] as const);
  return [...new Set([...atSeats, ...(pot?.stacks ?? [])].map(([playerId]) => playerId))].flatMap(
    (playerId) => {
      const [seated, booked] = [shareOf(atSeats, playerId), shareOf(pot?.stacks, playerId)];
      return seated === booked
        ? []
        : `Table ${tableId} gives ${playerId} a stack of ${seated}, and the ledger ${booked}.`;
    },
  );
}

async function nameOf(store: Store, party: string): Promise<string> {
  const json = await store.read((redis, keys) => redis.hget(keys.accounts, party));
  return json ? `${(JSON.parse(json) as { login: string }).login} (${party})` : party;
}

/** Compares every balance with the ledger, and every contest with its hands. Safe beside live servers. */
export async function audit(store: Store): Promise<Audit> {
  const books = await readBooks(store);
  const { balances, house, totals, entries } = books;
  const problems = books.damaged.map((id) => `Ledger entry ${id} is damaged.`);
  const held = new Map([...balances, [HOUSE, house]]);
  const chips = { accounts: sum([...balances.values()]), pots: 0, house };
  for (const tableId of new Set([...books.pots.keys(), ...books.tableIds])) {
    const pot = parsePot(books.pots.get(tableId) ?? null);
    problems.push(...checkTable(books, tableId, pot));
    if (!pot) continue;
    for (const [party, amount] of holdingsOf(tableId, pot)) held.set(party, amount);
    for (const [playerId, stack] of pot.stacks) chips[balances.has(playerId) ? 'accounts' : 'house'] += stack;
    chips.pots += potTotal(pot);
  }
  for (const party of new Set([...held.keys(), ...totals.keys()])) {
    const [holds, due] = [held.get(party) ?? 0, totals.get(party) ?? 0];
    if (holds !== due)
      problems.push(`${await nameOf(store, party)} holds ${holds} chips, but its entries come to ${due}.`);
    if (holds < 0 && party !== HOUSE)
      problems.push(`${await nameOf(store, party)} has a negative balance, ${holds}.`);
  }
  const imbalance = chips.accounts + chips.pots + chips.house;
  if (imbalance !== 0) problems.push(`All balances together come to ${imbalance}, not to zero.`);
  const contests = await checkContests(store);
  problems.push(...(await findSharedLogins(store)), ...contests.problems);
  return { accounts: balances.size, entries, chips, problems, unchecked: contests.unchecked };
}
