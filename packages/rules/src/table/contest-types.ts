// What a contest and its tables know of each other.
import type { TableOptions } from './options.js';
import type { Person, TableContest } from './view-types.js';

export interface Contestant extends Person {
  bot: boolean;
  chips: number;
  /** Has missed two turns, and has not come back. */
  away: boolean;
}

/** How many moves a player made themselves, and how many they left to the table. */
export interface Turns {
  own: number;
  missed: number;
}

export interface FullTableContest extends TableContest, Pick<Directions, 'revision' | 'closesAt'> {
  startStacks: Record<string, number>;
  /** With fewer players who have chips, the table closes early. */
  minPlayers: number;
  handIds: string[];
  /** By player id, once a hand has ended. */
  turns?: Record<string, Turns>;
}

/** All that a contest wants of an open table. Each revision replaces the last whole, so it is safe to repeat. */
export interface Directions {
  revision: number;
  paused: boolean;
  /** From when the table closes instead of dealing another hand. */
  closesAt: number | null;
  /** The seated, under the names that they now have. One who is `gone` is dealt no more hands. */
  players: (Person & { gone: boolean; removed: boolean })[];
  barred: string[];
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
  seats: { playerId: string; startChips: number; chips: number; away: boolean; turns?: Turns | undefined }[];
}
