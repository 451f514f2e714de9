import type { GameId, HandRecord, RecordedPlayer, TableOptions } from '@baize/rules';
import type { Failure } from './errors.js';
import type { Notice } from './notices.js';

/** An account as its owner sees it. */
export interface Account {
  /** The `playerId` at tables. It stays the same when a guest takes a login. */
  id: string;
  login: string;
  /** What others know this person by: a member's login, or the name that a guest gave. */
  displayName: string;
  guest: boolean;
  /** Whether it may use the staff console. */
  staff: boolean;
  /** Whether staff have barred it from chat and from naming tables. */
  muted: boolean;
  class: string | null;
  /** Whether it is a guest who has given no name yet, and may. */
  mayName: boolean;
  /** Whether staff have muted or renamed it, so that it keeps the login that it has. */
  nameLocked: boolean;
  /** What others have done to it that its owner has yet to read, oldest first. */
  notices: Notice[];
  chips: number;
  name: string;
  email: string;
  /** `2001-12-31`, or empty. */
  birthdate: string;
  /** The earliest time for another refill (ISO 8601), or null if there has been none. */
  nextRefillAt: string | null;
}

export interface RefillOffer {
  /** What asking for a refill would be answered with now. Null if it would be given. */
  refusal: Failure | null;
}

export interface Session {
  token: string;
  account: Account;
}

/** What staff can turn on and off while the room runs. */
export interface RoomSwitches {
  /** Whether new accounts and guests are let in. */
  registration: boolean;
  guests: boolean;
  /** Whether anyone but staff may chat. */
  chat: boolean;
  /** Whether only staff may open tables and contests. */
  staffOnlyTables: boolean;
}

export interface Announcement {
  id: string;
  text: string;
  /** When it is taken down (ISO 8601). */
  until: string;
}

export interface RoomInfo extends RoomSwitches {
  protocol: number;
  announcement: Announcement | null;
  /** The highest bet that a table may allow. */
  maxBet: number;
  refillTo: number;
  /** Where others reach the room, for invitations. Null if it was not told. */
  publicUrl: string | null;
}

export interface TableSummary {
  id: string;
  options: TableOptions;
  paused: boolean;
  /** It is paused because its host has yet to start the first hand. */
  waiting?: true;
  /** A private table's invitation, in the list of one's own tables. */
  invite?: string;
  players: { name: string; bot: boolean; program?: true }[];
}

/** Public tables: first those with people and a free seat, then full or paused ones, then empty ones. */
export interface TablePage {
  tables: TableSummary[];
  total: number;
}

export interface Standing {
  playerId: string;
  login: string;
  displayName: string;
  amount: number;
}

export interface Leaderboard {
  /** Points from the contests that staff have hosted this season. */
  season: Standing[];
  /** Those who have played a hand, by their chips, those in pots and stacks included. */
  chips: Standing[];
  /** Net winnings at ranked tables. Grants and refills don't count. */
  winnings: Standing[];
}

/** An account as anyone sees it. */
export interface Profile {
  id: string;
  login: string;
  displayName: string;
  guest: boolean;
  /** Those in pots and stacks included. */
  chips: number;
  winnings: number;
  wins: number;
  losses: number;
  draws: number;
  /** The balance after each of the latest hands that were played from it, and not from a stack, oldest first. */
  chipHistory: { at: string; chips: number }[];
}

export interface HandSummary extends Pick<
  HandRecord,
  'id' | 'tableId' | 'tableName' | 'handNumber' | 'endedAt' | 'stopped'
> {
  game: GameId;
  /** That of the hand's record. */
  format?: HandRecord['format'];
  players: Pick<RecordedPlayer, 'playerId' | 'name' | 'bot' | 'program' | 'stake' | 'payout' | 'outcome'>[];
}

export interface HandPage {
  hands: HandSummary[];
  /** Pass as `before` for older hands. Null on the last page. */
  next: string | null;
}
