/** Throws when something that the rules guarantee does not hold. A player's mistake is a refusal instead. */
export function invariant(condition: unknown, expectation: string): asserts condition {
  if (!condition) throw new Error(`Broken invariant: ${expectation}`);
}

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  invariant(item !== undefined, 'an index lies within its list');
  return item;
}

export const sum = (amounts: readonly number[]): number => amounts.reduce((a, b) => a + b, 0);

export const isChips = (amount: number): boolean => Number.isSafeInteger(amount) && amount >= 0;
