import { games } from '../games/index.js';
import type { GameId } from '../hand/types.js';

/** The fewest tables that hold everyone, with sizes that differ by one at most. The larger come first. */
export function tableSizes(players: number, game: GameId): number[] {
  const tables = Math.ceil(players / games[game].contest.tableSize);
  return Array.from({ length: tables }, (_, table) => Math.ceil((players - table) / tables));
}

/** Fills the tables in order, so that neighbours in the list meet. */
export function seatInOrder<Player>(players: readonly Player[], game: GameId): Player[][] {
  let seated = 0;
  return tableSizes(players.length, game).map((size) => players.slice(seated, (seated += size)));
}

export function shuffled<Item>(items: readonly Item[], randomBelow: (bound: number) => number): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomBelow(left.length), 1));
}

/** `number` counts from 1, as `round` does. */
export const contestTableId = (contestId: string, round: number, number: number): string =>
  `${contestId}-${round}-${number}`;
