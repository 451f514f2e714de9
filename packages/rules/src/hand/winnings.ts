// The pots as people are shown them.
import { sum } from '../invariant.js';
import { type Pot, stakedUpTo, type Unmatched, unmatchedOf } from '../pots.js';
import type { HandView } from './types.js';

/** The chips in the main pot and each side pot of a hand in play: each player who is all in closes one. */
export function potsSoFar({ players }: Pick<HandView, 'players'>): number[] {
  const stakes = players.map(({ stake }) => stake);
  const caps = players.flatMap(({ status, stake }) => (status === 'allIn' ? stake : []));
  const tops = [...caps.sort((a, b) => a - b).map((cap) => stakedUpTo(stakes, cap)), sum(stakes)];
  return tops.map((top, index) => top - (tops[index - 1] ?? 0)).filter((chips) => chips > 0);
}

/** What was won in a finished hand. HighLow Sum stores chips that nobody matched in its last pot, but they only go back. */
export function potsWon({ players, result }: Pick<HandView, 'players' | 'result'>): {
  pots: Pot[];
  returned: Unmatched | null;
} {
  const pots = result?.pots ?? [];
  const last = pots.at(-1);
  const returned = unmatchedOf(players.map(({ stake }) => stake));
  if (!last || !returned) return { pots, returned: null };
  const rest = { ...last, chips: last.chips - returned.chips };
  return { pots: [...pots.slice(0, -1), ...(rest.chips > 0 ? [rest] : [])], returned };
}
