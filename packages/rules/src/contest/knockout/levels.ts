import type { Stakes } from '../../hand/rules.js';
import { itemAt } from '../../invariant.js';
import { MAX_CHIPS } from '../../table/transfers.js';

/** Late entry and re-entry are open for so many levels. */
export const OPEN_LEVELS = 3;

/** Round numbers that grow by about half at each step. */
const FIRST_DECADE = [1, 2, 3, 5, 7];
const LATER_DECADE = [1, 1.5, 2, 3, 5, 7];

/** How many times the first level's stakes a level has: 1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100 and so on. */
export function multipleAt(level: number): number {
  const later = level - 1 - FIRST_DECADE.length;
  if (later < 0) return itemAt(FIRST_DECADE, level - 1);
  return (
    itemAt(LATER_DECADE, later % LATER_DECADE.length) * 10 ** (1 + Math.floor(later / LATER_DECADE.length))
  );
}

/** The bet or blind that a stack is measured in. */
export const leastStakeOf = (stakes: Stakes): number =>
  'bigBlind' in stakes ? stakes.bigBlind : stakes.minBet;

export function stakesAt(first: Stakes, level: number): Stakes {
  const raise = (chips: number) => Math.min(MAX_CHIPS, chips * multipleAt(level));
  return 'bigBlind' in first
    ? { smallBlind: raise(first.smallBlind), bigBlind: raise(first.bigBlind), ante: raise(first.ante) }
    : { minBet: raise(first.minBet), maxBet: raise(first.maxBet) };
}

/** No stack is larger than even the small blind or the least bet, so nobody can fold their way on for ever. */
export function isLastLevel(first: Stakes, level: number): boolean {
  const stakes = stakesAt(first, level);
  return ('smallBlind' in stakes ? stakes.smallBlind : stakes.minBet) === MAX_CHIPS;
}
