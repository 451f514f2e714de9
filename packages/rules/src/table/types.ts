import type { Card } from '../cards.js';
import type { BlindSeats } from '../games/holdem/blinds.js';
import type { BotStrength, Hand, Move } from '../hand/types.js';
import type { Deal } from '../shoe.js';
import type { Directions, FullTableContest } from './contest-types.js';
import type { TableSwitches } from './options.js';
import type { NextHandView, Person, Relabelling, SeatView, TableView } from './view-types.js';

export type * from './view-types.js';

export interface Seat extends SeatView {
  missedTurns: number;
  activeAt: number;
  /** Sat down during the hand in play, and has had no chance to get ready. */
  latecomer: boolean;
  /** What is left of their time bank in a contest. It starts full. */
  bankMs?: number;
  /** When a knockout seated them at a table that was already open. */
  arrivedAt?: number;
}

export interface NextHand extends NextHandView {
  serverSeed: string;
  /** For a sealed deal. The secret is never published, and is dropped once the cards have been drawn. */
  sealing?: { secret: string; seals: string[] };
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
  /** Where the blinds fell in the last hand of hold'em. */
  blindSeats?: BlindSeats;
  /** When the table was opened, or its host last gave a host's command. */
  hostActiveAt: number;
  /** When a person last sat here. */
  occupiedAt: number;
  /** When the bots that have been asked will answer. */
  botsMoveAt: number | null;
}

/** What a person can ask of a table. */
export type PlayerCommand =
  | { type: 'sit'; seat?: number; buyIn?: number }
  | { type: 'topUp'; chips?: number }
  | { type: 'show'; handNumber: number }
  | { type: 'leave' }
  | { type: 'ready'; handNumber: number; seed?: string; seedOnly?: boolean; waitForBlind?: boolean }
  | { type: 'sitOut' }
  | ({ type: 'move'; turn: string } & Move)
  | ({ type: 'configure'; paused?: boolean } & Partial<TableSwitches>)
  | { type: 'start' }
  | { type: 'replaceInvite' }
  | { type: 'addBot'; seat?: number; strength?: BotStrength }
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
  /** The room has gone back to earlier data. A hand in play is stopped, and the next gets a new seed. */
  | { type: 'dropSeeds' }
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
