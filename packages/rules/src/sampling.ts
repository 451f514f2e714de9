/**
 * Gives whole numbers below a bound of up to 2,048, the same ones every time, so that an estimate never flickers. It is a
 * linear congruential generator, of which only the high bits are used, and must never deal a real card.
 */
export function steadyPicker(): (bound: number) => number {
  let state = 1;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state >>> 12) * bound) >>> 20;
  };
}
