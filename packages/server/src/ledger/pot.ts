import {
  HOUSE,
  invariant,
  itemAt,
  ledgerStacks,
  payerOf,
  potOf,
  stackParty,
  type FullTable,
  type Transfer,
  usesStacks,
} from '@baize/rules';
import { parseStored } from '../base/attempt.js';

/** Chips by whose they are. Nobody is listed with none. */
export type Shares = (readonly [owner: string, chips: number])[];

/** The ledger's own record of the chips on a table. Being apart from the table's state, it can refund a broken table. */
export interface PotRecord {
  handId: string;
  /** What each account, and the house, has put into the hand in play. */
  stakes: Shares;
  /** At hold'em, each seat's stack as the last hand ended. Bets come out of these, and so there are no stakes. */
  stacks: Shares;
}

/** A balance that the ledger doesn't have, because the account has been removed. */
export const NO_ACCOUNT = -1;

export const totalOf = (shares: Shares): number => shares.reduce((total, share) => total + share[1], 0);

export const potTotal = (pot: PotRecord | null): number => totalOf(pot?.stakes ?? []);

export const shareOf = (shares: Shares | undefined, owner: string): number =>
  shares?.find((share) => share[0] === owner)?.[1] ?? 0;

export const ownersOf = (shares: Shares = []): string[] =>
  shares.map(([owner]) => owner).filter((owner) => owner !== HOUSE);

export function addShare(shares: Shares, owner: string, chips: number): void {
  const index = shares.findIndex((share) => share[0] === owner);
  const total = chips + (index < 0 ? 0 : itemAt(shares, index)[1]);
  if (index >= 0 && total === 0) shares.splice(index, 1);
  else if (total !== 0) shares[index < 0 ? shares.length : index] = [owner, total];
}

/** A table with no chips on it has no record. */
export const unlessEmpty = (pot: PotRecord): PotRecord | null =>
  pot.stakes.length + pot.stacks.length > 0 ? pot : null;

/** Ids hold nothing that JSON would escape. */
const encodeShares = (shares: Shares) => `{${shares.map((share) => `"${share[0]}":${share[1]}`).join()}}`;

export const encodePot = ({ handId, stakes, stacks }: PotRecord): string =>
  `{"handId":"${handId}","stakes":${encodeShares(stakes)}${stacks.length > 0 ? `,"stacks":${encodeShares(stacks)}` : ''}}`;

export function parsePot(json: string | null): PotRecord | null {
  type Stored = { handId: string; stakes: Record<string, number>; stacks?: Record<string, number> };
  const stored = parseStored<Stored>(
    json,
    ({ handId, stakes, stacks = {} }) =>
      typeof handId === 'string' &&
      [...Object.values(stakes), ...Object.values(stacks)].every(
        (chips) => Number.isSafeInteger(chips) && chips > 0,
      ),
  );
  if (!stored) return null;
  const { handId, stakes, stacks = {} } = stored;
  return { handId, stakes: Object.entries(stakes), stacks: Object.entries(stacks) };
}

/** What each of the ledger's parties at a table holds. */
export const holdingsOf = (tableId: string, { handId, stakes, stacks }: PotRecord): Shares => [
  ...(stakes.length > 0 ? [[potOf(handId), totalOf(stakes)] as const] : []),
  ...stacks.map(([playerId, chips]) => [stackParty(tableId, playerId), chips] as const),
];

export const refundOfStakes = (pot: PotRecord | null): Transfer[] =>
  pot?.stakes.map(([to, amount]) => ({ from: potOf(pot.handId), to, amount, reason: 'refund' })) ?? [];

/** A bot has no account, so its stack goes back to the house. */
export const refundOfStacks = (tableId: string, pot: PotRecord | null): Transfer[] =>
  pot?.stacks.map(([to, amount]) => ({ from: stackParty(tableId, to), to, amount, reason: 'refund' })) ?? [];

/** What the table says is on it: its stacks, or what has been staked in its latest hand, even if that is over. */
export function potByTable(state: FullTable): PotRecord {
  const pot: PotRecord = { handId: '', stakes: [], stacks: [] };
  if (usesStacks(state))
    for (const { playerId, chips } of ledgerStacks(state)) addShare(pot.stacks, playerId, chips);
  else if (state.hand) {
    pot.handId = state.hand.id;
    for (const player of state.hand.players)
      if (Number.isSafeInteger(player.stake) && player.stake > 0)
        addShare(pot.stakes, payerOf(player), player.stake);
  }
  return pot;
}

/** The record that the ledger holds for a sound table. */
export const potOfSoundTable = (state: FullTable): PotRecord | null =>
  state.hand?.result && !usesStacks(state) ? null : unlessEmpty(potByTable(state));

const areSame = (a: Shares = [], b: Shares = []) =>
  a.length === b.length && a.every(([owner, chips]) => shareOf(b, owner) === chips);

/** Throws unless the ledger's record holds just what the table says is on it. */
export function checkPot(state: FullTable, pot: PotRecord | null): void {
  const due = potOfSoundTable(state);
  invariant(areSame(due?.stacks, pot?.stacks), 'the ledger holds each stack, and no other');
  invariant(areSame(due?.stakes, pot?.stakes), 'the pot holds each stake, and no other');
  invariant(!pot?.stakes.length || pot.handId === due?.handId, 'the pot is that of the hand in play');
}
