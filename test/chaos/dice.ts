import { createHash } from 'node:crypto';

export type Dice = ReturnType<typeof seededDice>;

/** The same seed gives the same throws. */
export function seededDice(seed: string) {
  let throws = 0;
  const below = (bound: number) =>
    createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % bound;
  return {
    below,
    between: (min: number, max: number) => min + below(max - min + 1),
    pick: <Item>(items: Item[]) => items[below(items.length)],
    shuffled: <Item>(items: Item[]) => {
      const rest = [...items];
      return items.map(() => rest.splice(below(rest.length), 1)[0]);
    },
  };
}
