import type { ContestView, Person, TableEvent, TableView } from '@baize/rules';
import type { ContestPage } from './contests.js';
import type { Failure, Reply } from './errors.js';
import type { MessageName } from './messages.js';
import type { Account, Leaderboard, RoomInfo, TablePage } from './resources.js';
import type { Reaction } from './talk.js';

/** Totals, never differences. Of two totals for one player, that with the higher stamp is the later. */
export interface Balances {
  stamp: number;
  chips: Record<string, number>;
}

export interface Welcome {
  room: RoomInfo;
  account: Account | null;
  /** The room's clock, which deadlines are on. */
  now: number;
  /** How often a `pulse` comes. */
  pulseMs: number;
}

export interface Presence {
  tableId: string;
  /** The seated players who have the table open. */
  online: string[];
  /** How many others have. */
  watching: number;
}

export interface ChatLine {
  tableId: string;
  id: string;
  playerId: string;
  name: string;
  text: string;
  /** ISO 8601. */
  at: string;
}

/** Staff have deleted one line at a table, or all that one person said there. */
export type ChatDeletion = { tableId: string; lineId: string } | { tableId: string; playerId: string };

export interface Snapshot {
  tableId: string;
  version: string;
  view: TableView;
  balances: Balances;
  now: number;
  /** A private table's invitation. */
  invite: string | null;
  /** Set if the host has removed this viewer, who cannot sit down again. */
  removed?: true;
}

export interface Update {
  tableId: string;
  /** The version that these events follow. */
  prev: string;
  version: string;
  events: TableEvent[];
  balances?: Balances;
  /** The commands that this update acknowledges, each as `PLAYER_ID:COMMAND_ID`. */
  acks?: string[];
}

/** Lets a client notice a dead connection or a lost message. */
export interface Pulse {
  now: number;
  /** False while the server cannot write to Redis. */
  available: boolean;
  /** The version of each table that this socket watches. */
  versions: Record<string, string>;
  /** This account's own balance. */
  balances?: Balances;
}

export interface ServerEvents {
  welcome(welcome: Welcome): void;
  pulse(pulse: Pulse): void;
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  /** The answer to a message that came without an acknowledgement callback, unless an update gave it. */
  reply(reply: Reply & { id: string | null }): void;
  balances(balances: Balances): void;
  /** Something about this account other than its chips has changed. */
  account(account: Account): void;
  presence(presence: Presence): void;
  chat(line: ChatLine): void;
  chatDeleted(deletion: ChatDeletion): void;
  reaction(reaction: Reaction): void;
  /** Staff have moved a switch or made an announcement. */
  room(info: RoomInfo): void;
  lobby(lobby: TablePage): void;
  leaderboard(leaderboard: Leaderboard): void;
  contests(listed: ContestPage): void;
  /** The whole view of a contest that this socket watches. */
  contest(view: ContestView): void;
  /** That contest has been called off or has expired. */
  contestGone(reason: Failure & { contest: string }): void;
  /** This socket no longer watches the table. */
  evicted(eviction: Failure & { tableId: string }): void;
  /** The session is over, and the socket is about to be closed. */
  signedOut(reason: Failure): void;
}

/** What a successful reply holds, where it holds anything. */
interface Results {
  createTable: { tableId: string; invite: string | null };
  createContest: { contest: string };
  listSpectators: { spectators: Person[] };
  watch: { chat: ChatLine[]; presence: Presence };
}

export type ResultOf<Name extends MessageName> = Name extends keyof Results ? Results[Name] : object;
