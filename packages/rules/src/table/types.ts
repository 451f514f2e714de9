import type { Card } from '../cards.js';
import type { Hand, HandEvent, HandView, Move } from '../hand/types.js';
import type { Deal, Shoe } from '../shoe.js';
import type { TableOptions, TableSwitches } from './options.js';

export interface Person {
  playerId: string;
  name: string;
}

export interface SeatView extends Person {
  bot: boolean;
  /** Wants to be dealt into the next hand. */
  ready: boolean;
  /** This seat's client seed for the next hand; empty until one comes. */
  seed: string;
  /** Is not waited for, until they say that they are ready. */
  sittingOut: boolean;
  /** The seat is freed when the hand ends. */
  leaving: LeaveReason | null;
}

export type LeaveReason = 'left' | 'idle' | 'removed';

export interface Seat extends SeatView {
  missedTurns: number;
  activeAt: number;
  /** Sat down during the hand in play, and has had no chance to get ready. */
  latecomer: boolean;
}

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
}

export interface FullTableContest extends TableContest, Pick<Directions, 'revision' | 'closesAt'> {
  startStacks: Record<string, number>;
  /** With fewer players who have chips, the table closes early. */
  minPlayers: number;
  handIds: string[];
}

/** All that a contest wants of an open table. Each revision replaces the last whole, so it is safe to repeat. */
export interface Directions {
  revision: number;
  paused: boolean;
  /** From when the table closes instead of dealing another hand. */
  closesAt: number | null;
  /** The seated, under the names that they now have. One who is `gone` is dealt no more hands. */
  players: (Person & { gone: boolean })[];
  barred: string[];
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
}

export interface NextHand extends NextHandView {
  serverSeed: string;
  /** The seeds of those who sent one and then left. Each stands if its owner comes back for this hand. */
  keptSeeds: { playerId: string; seed: string }[];
}

/** Whose turn it is to deal. Turns are numbered round and round the table, one for each seat. */
export interface Rotation {
  /** The furthest turn that has been taken. */
  reached: number;
  /** Soonest first. */
  due: { playerId: string; turn: number }[];
}

/** A table with its secrets. Times are milliseconds on the room's clock. */
export interface FullTable extends TableView {
  seats: (Seat | null)[];
  hand: Hand | null;
  next: NextHand | null;
  contest?: FullTableContest;
  /** The account that opened it, and so chose its name. */
  openedBy?: string;
  /** Accounts that the host removed. */
  barred: string[];
  /** Accounts that were its host and did not pass that on. They can still find the table. */
  formerHosts?: string[];
  /** How often the host has replaced the invitation. */
  invitesReplaced?: number;
  /** Null unless the players have dealt. */
  rotation?: Rotation | null;
  /** When the table was opened, or its host last gave a host's command. */
  hostActiveAt: number;
  /** When a person last sat here. */
  occupiedAt: number;
  /** When the bots that have been asked will answer. */
  botsMoveAt: number | null;
}

export type SeatEvent =
  | { type: 'sat'; seat: number; occupant: SeatView }
  | { type: 'ready'; seat: number; seed: string }
  | { type: 'seatChanged'; seat: number; occupant: SeatView }
  | { type: 'left'; seat: number; reason: LeaveReason }
  | { type: 'host'; host: Person | null }
  | { type: 'hostAway'; at: number | null }
  | { type: 'removed'; player: Person }
  | { type: 'inviteReplaced' }
  | ({ type: 'relabelled' } & Relabelling)
  | ({ type: 'configured'; paused: boolean } & TableSwitches)
  | { type: 'next'; next: NextHandView }
  | { type: 'countdown'; startsAt: number | null }
  | { type: 'closed'; reason: CloseReason };

export type TableEvent = HandEvent | SeatEvent;

/** What a person can ask of a table. */
export type PlayerCommand =
  | { type: 'sit'; seat?: number }
  | { type: 'leave' }
  | { type: 'ready'; handNumber: number; seed?: string }
  | { type: 'sitOut' }
  | ({ type: 'move'; turn: string } & Move)
  | ({ type: 'configure'; paused?: boolean } & Partial<TableSwitches>)
  | { type: 'start' }
  | { type: 'replaceInvite' }
  | { type: 'addBot'; seat?: number }
  /** The rules know only the seated, so the server gives the `name` of anyone else. */
  | { type: 'remove'; playerId: string; name?: string }
  | { type: 'handOver'; playerId: string };

export type TableCommand =
  | (PlayerCommand & { by: Person })
  /** Do whatever is due. */
  | { type: 'tick' }
  /** Whether the host has the table open anywhere in the room. */
  | { type: 'hostPresence'; playerId: string; online: boolean }
  | { type: 'direct'; directions: Directions }
  /** A guest has chosen a name. */
  | { type: 'rename'; by: Person }
  | ({ type: 'relabel' } & Relabelling)
  /** Staff close the table. A hand in play is stopped. */
  | { type: 'close' }
  /** End the hand in play. `stakes` is what the ledger says each account put in. */
  | { type: 'stop'; stakes: Record<string, number> };

export interface TableTiming {
  /** From the first player's being ready to the deal. */
  nextHandPauseMs: number;
  idleSeatMs: number;
  emptyTableMs: number;
  botDelayMs: number;
  hostAwayMs: number;
}

/** All that the rules need from the world. */
export interface TableContext {
  /** The room's clock, which stands still while the room is down. */
  now: number;
  /** The calendar's time, for records. */
  isoTime(): string;
  timing: TableTiming;
  chipsOf(playerId: string): number;
  freshSeed(): string;
  freshHandId(): string;
  dealCards(deal: Deal, count: number): Card[];
}
