import type { SumRules } from '../../hand/rules.js';
import type { Choice, HandView, Move } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { edgeOf, odds } from './odds.js';
import { total } from './values.js';

/** No card busts this total, and these are the hands whose odds take longest to work out. */
const SAFE_TOTAL = 10;
const STAKE_IN_MINIMUMS = 5;

/** Stakes little, then makes the move with the better exact odds. */
export function botMove(hand: HandView, position: number, choices: Choice[], rules: SumRules): Move {
  if (hand.round === 0)
    return {
      move: 'stake',
      amount: Math.min(choices[0]?.max ?? rules.maxBet, STAKE_IN_MINIMUMS * rules.minBet),
    };
  if (total(itemAt(hand.players, position).cards) <= SAFE_TOTAL) return { move: 'hit' };
  const [best] = (odds(hand, position, rules) ?? []).toSorted((a, b) => edgeOf(b) - edgeOf(a));
  return { move: best?.move ?? 'stand' };
}
