import type { Chances, HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { steadyPicker } from '../../sampling.js';
import type { Unseen } from './unseen.js';
import { cardValue, total } from './values.js';

/** Nineteen times in twenty, this many come within one point in a hundred of the exact figure. */
const SAMPLES = 10_000;

/** The chances of the highest sum against everyone who is still in. There are too many ways to count, so they are sampled. */
export function potChances(
  { players }: HandView,
  position: number,
  packets: Unseen[],
): Chances & { estimate: true } {
  const soFar = players.map(({ status, cards }) => (status === 'quit' ? -Infinity : total(cards)));
  const piles = packets.map(({ cards, holders }) => ({ values: cards.map(cardValue), holders }));
  const pick = steadyPicker();
  const counts = { win: 0, draw: 0, lose: 0 };
  for (let sample = 0; sample < SAMPLES; sample++) {
    const sums = soFar.slice();
    for (const { values, holders } of piles) {
      holders.forEach((holder, taken) => {
        const at = taken + pick(values.length - taken);
        const value = itemAt(values, at);
        values[at] = itemAt(values, taken);
        values[taken] = value;
        sums[holder] = itemAt(sums, holder) + value;
      });
    }
    const lead = itemAt(sums, position) - Math.max(...sums.with(position, -Infinity));
    counts[lead > 0 ? 'win' : lead < 0 ? 'lose' : 'draw'] += 1;
  }
  return {
    win: counts.win / SAMPLES,
    draw: counts.draw / SAMPLES,
    lose: counts.lose / SAMPLES,
    estimate: true,
  };
}
