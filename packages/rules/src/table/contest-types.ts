// What a contest and its tables know of each other.
import type { TableOptions } from './options.js';
import type { Person, TableContest } from './types.js';

export interface Contestant extends Person {
  bot: boolean;
  chips: number;
  /** Has missed two turns, and has not come back. */
  away: boolean;
}

/** A table that a round needs. */
export interface TableOpening {
  id: string;
  options: TableOptions;
  contest: Omit<TableContest, 'stacks'>;
  minPlayers: number;
  seats: Contestant[];
  barred: string[];
}

/** All that a table tells its contest. It is stored with the commit that changes it, and outlives the table. */
export interface TableReport {
  /** That of the directions which the table follows. */
  revision: number;
  hands: number;
  /** Its finished hands, in order. */
  handIds: string[];
  seats: { playerId: string; startChips: number; chips: number; away: boolean }[];
}
