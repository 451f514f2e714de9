// What a contest and its tables know of each other.
import type { Stakes } from '../hand/rules.js';
import type { BotStrength } from '../hand/types.js';
import type { TableOptions } from './options.js';
import type { Person, TableContest } from './view-types.js';

export interface Contestant extends Person {
  bot: boolean;
  chips: number;
  /** Has missed two turns, and has not come back. */
  away: boolean;
  /** A bot's. */
  strength?: BotStrength;
  /** What is left of their time bank, which a move to another table must not fill. */
  bankMs?: number;
  /** Paid the big blind in their last hand, which a move must not make them pay again. */
  hadBigBlind?: boolean;
}

/** How many moves a player made themselves, and how many they left to the table. */
export interface Turns {
  own: number;
  missed: number;
}

/** What is remembered of a player's hands. */
export interface Feats {
  handsWon: number;
  /** Players whose last chips this one won, or shared. */
  knockouts: number;
  /** The largest that they won. */
  pot: { chips: number; handId: string } | null;
  /** Their smallest stack above nothing, and their largest. */
  low: number;
  high: number;
  /** The two stacks, one before the other, between which theirs grew the most times over. */
  climb: [from: number, to: number];
}

/** One player's time at one table of a knockout. */
interface Stay {
  /** No other stay in the contest has it. */
  ticket: number;
  /** It begins with a starting stack, and not with chips from another table. */
  isFresh: boolean;
  /** How many hands the table had finished. */
  firstHand: number;
}

export interface StayEnd {
  reason: 'moved' | 'out' | 'gone';
  /** How many hands the table had finished. */
  hands: number;
  level: number;
  /** These two decide the order of going out: the room's clock, and the stack with which they began their last hand. */
  at: number;
  lastStack: number;
}

export interface Arrival extends Contestant, Omit<Stay, 'firstHand'> {
  /** Picks their seat among the free ones. Null leaves that to the table. */
  draw: number | null;
  gone: boolean;
}

export interface KnockoutDirections {
  level: { number: number; stakes: Stakes };
  /** Between hands the table gives up players until it has no more than this. With 0 it breaks. */
  keep: number | null;
  /** With fewer, it waits for more. */
  minPlayers: number;
  /** Everyone who belongs at the table, seated yet or not. */
  roster: Arrival[];
}

/** What a knockout's table keeps of its players' coming and going. */
export interface Stays extends Pick<KnockoutDirections, 'level' | 'keep'> {
  /** Those who wait for a seat to come free. */
  arrivals: Arrival[];
  /** By player id. Their chips are kept here too, since `stacks` forgets a player together with their seat. */
  present: Record<string, Stay & { chips: number }>;
  past: ReportedSeat[];
  levels: [level: number, firstHand: number][];
}

export interface FullTableContest extends TableContest, Pick<Directions, 'revision' | 'closesAt'> {
  startStacks: Record<string, number>;
  /** With fewer players who have chips, the table closes early or, in a knockout, waits. */
  minPlayers: number;
  handIds: string[];
  /** By player id, once a hand has ended. */
  turns?: Record<string, Turns>;
  feats?: Record<string, Feats | undefined>;
  stays?: Stays;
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
  knockout?: KnockoutDirections | undefined;
}

/** A table that a round needs. */
export interface TableOpening {
  id: string;
  options: TableOptions;
  contest: Omit<TableContest, 'stacks'>;
  minPlayers: number;
  seats: Contestant[];
  barred: string[];
  knockout?: KnockoutDirections;
}

/** In a knockout there is one for each stay, and so perhaps several for a player. */
export interface ReportedSeat extends Partial<Stay> {
  playerId: string;
  startChips: number;
  chips: number;
  away: boolean;
  turns?: Turns | undefined;
  feats?: Feats | undefined;
  bankMs?: number | undefined;
  hadBigBlind?: boolean;
  left?: StayEnd;
}

/** All that a table tells its contest. It is stored with the commit that changes it, and outlives the table. */
export interface TableReport {
  /** That of the directions which the table follows. */
  revision: number;
  hands: number;
  /** Its finished hands, in order. */
  handIds: string[];
  seats: ReportedSeat[];
  levels?: Stays['levels'] | undefined;
}
