// A table as people are shown it, and the events that change it.
import type { GameOptions } from '../hand/rules.js';
import type { BotStrength, HandEvent, HandView } from '../hand/types.js';
import type { Shoe } from '../shoe.js';
import type { TableOptions, TableSwitches } from './options.js';

export interface Person {
  playerId: string;
  name: string;
  /** A program plays this account. The house's own bots have `bot` instead. */
  program?: true;
}

export interface SeatView extends Person {
  bot: boolean;
  /** A bot's, if the host chose one. */
  strength?: BotStrength;
  /** Wants to be dealt into the next hand. */
  ready: boolean;
  /** This seat's client seed for the next hand; empty until one comes. */
  seed: string;
  /** Is not waited for, until they say that they are ready. */
  sittingOut: boolean;
  /** The seat is freed when the hand ends. */
  leaving: LeaveReason | null;
  /** Where players buy in: their chips as the last hand ended, and any bought since. */
  stack?: number;
  /** Is new to a running game of hold'em or has missed the big blind, and must post it or wait for it. */
  owesBlind?: boolean;
  /** Has chosen to wait. */
  waitsForBlind?: boolean;
  /** Paid the big blind in their last hand, at another table of a knockout. If it reaches them, they sit that hand out. */
  hadBigBlind?: boolean;
}

/** A knockout frees the seat of someone who is `moved` to another table, or is `out` of chips. */
export type LeaveReason = 'left' | 'idle' | 'removed' | 'moved' | 'out';

/** The coming hand, shown before anyone sends a seed for it. */
export interface NextHandView {
  number: number;
  commitment: string;
  shoe: Shoe | null;
  /** When it starts without those who are not ready. Null until someone is. */
  startsAt: number | null;
  /** Where the players deal: the first of these who is dealt in deals or, if none is, the lowest seat. */
  dealers?: string[];
}

/** One player's running result at a table. */
export interface TallyLine extends Person {
  bot: boolean;
  hands: number;
  net: number;
  /** Where players buy in. The net is what they have cashed out and still hold, less what they bought in for. */
  boughtIn?: number;
  cashedOut?: number;
  stack?: number;
}

export type CloseReason = 'idle' | 'fault' | 'finished' | 'staff';

/** A name that staff replace wherever it shows: a table's, or a person's. */
export type Relabelling = { tableName: string } | { player: Person };

/** A table's part in a contest. */
export interface TableContest {
  code: string;
  round: number;
  /** The table's number in its round, from 1. The leaders sit at the first. */
  number: number;
  /** How many hands it plays before it closes. */
  hands: number;
  /** Chips by player id, as the last hand ended. They stand in for balances, which a contest never touches. */
  stacks: Record<string, number>;
  /** Then `round` is the level, and `hands` is 0. */
  knockout?: true;
}

export interface TableView {
  id: string;
  options: TableOptions;
  host: Person | null;
  paused: boolean;
  /** While the table is paused and its host is offline: from when anyone seated may start or resume. */
  hostAwayAt?: number | null;
  closed: CloseReason | null;
  seats: (SeatView | null)[];
  /** The hand in play or, between hands, the last one. */
  hand: HandView | null;
  /** Null while a hand is in play. */
  next: NextHandView | null;
  tally: TallyLine[];
  contest?: TableContest;
  /** Changes each time that the room goes back to earlier data, which withdraws all that the table had promised. */
  wentBack?: string;
}

export type SeatEvent =
  | { type: 'sat'; seat: number; occupant: SeatView }
  | { type: 'ready'; seat: number; seed: string }
  | { type: 'seatChanged'; seat: number; occupant: SeatView }
  | { type: 'boughtIn'; seat: number; chips: number }
  /** In a knockout, just before they sit down. */
  | { type: 'arrived'; playerId: string; chips: number }
  | { type: 'level'; round: number; stakes: GameOptions }
  | { type: 'left'; seat: number; reason: LeaveReason }
  | { type: 'host'; host: Person | null }
  | { type: 'hostAway'; at: number | null }
  | { type: 'removed'; player: Person }
  | { type: 'inviteReplaced' }
  | ({ type: 'relabelled' } & Relabelling)
  | ({ type: 'configured'; paused: boolean } & TableSwitches)
  | { type: 'next'; next: NextHandView; wentBack?: string }
  | { type: 'countdown'; startsAt: number | null }
  | { type: 'closed'; reason: CloseReason };

export type TableEvent = HandEvent | SeatEvent;
