import type { Failure } from './errors.js';
import type { ChatLine } from './events.js';
import type { TableSummary } from './resources.js';

/** An account as staff see it. */
export interface Person {
  id: string;
  login: string;
  displayName: string;
  /** The full name, which is not public. */
  name: string;
  email: string;
  class: string | null;
  chips: number;
  /** Chips in unfinished hands. */
  staked: number;
  guest: boolean;
  staff: boolean;
  muted: boolean;
  banned: boolean;
  createdAt: string;
  lastLoginAt: string | null;
}

export interface PeoplePage {
  people: Person[];
  /** Null for a search, whose matches are not counted. */
  total: number | null;
  /** Pass as `after` for the next page. A page can be short and still have one. */
  next: string | null;
}

/** What became of each account that a change was asked for. */
export interface ManyResult {
  /** `password` is one that Baize made up. It is given this once. */
  done: { id: string; login: string; password?: string }[];
  refused: ({ id: string } & Pick<Failure, 'code' | 'key' | 'params' | 'message'>)[];
}

export interface LedgerLine {
  at: string;
  /** Negative when chips left the account. */
  amount: number;
  reason: string;
  handId: string | null;
  /** The balance afterwards. */
  balance: number;
}

export interface LedgerPage {
  lines: LedgerLine[];
  /** Pass as `before` for older lines. A page can be short and still have one. */
  next: string | null;
}

export interface Place {
  kind: 'playing' | 'watching' | 'contest';
  /** A table's id, or a contest's code. */
  id: string;
  name: string;
}

export interface OnlinePage {
  people: (Person & { places: Place[] })[];
  total: number;
  /** Open tabs without an account. */
  visitors: number;
  next: string | null;
}

export interface OpenTablePage {
  tables: (TableSummary & { openedBy: Person | null })[];
  total: number;
}

export interface HealthCheck {
  name: 'books' | 'playersFile' | 'redis' | 'backups';
  state: 'good' | 'checking' | 'warning' | 'bad';
  /** In plain English. */
  text: string;
  /** When the latest backup was taken (ISO 8601). */
  at?: string;
  /** For whoever installed the room. */
  details: string[];
}

export interface RecentChat {
  /** `tableName` is null for a contest's table, and for one that has closed. */
  lines: (ChatLine & { tableName: string | null })[];
}

export type StaffAction =
  | 'add'
  | 'enrol'
  | 'setClass'
  | 'newTerm'
  | 'exportClass'
  | 'startSeason'
  | 'edit'
  | 'remove'
  | 'resetPassword'
  | 'grant'
  | 'setChips'
  | 'rename'
  | 'mute'
  | 'unmute'
  | 'ban'
  | 'unban'
  | 'makeStaff'
  | 'dropStaff'
  | 'useLink'
  | 'closeTable'
  | 'renameTable'
  | 'hostContest'
  | 'removeEntrant'
  | 'endContest'
  | 'deleteChat'
  | 'announce'
  | 'endAnnouncement'
  | 'switch';

export interface StaffLogEntry {
  id: string;
  at: string;
  /** A login, or null for the command line. */
  by: string | null;
  action: StaffAction;
  /** The person, table or switch, by the name that it had then. Empty for the whole room. */
  target: string;
  detail: string;
}

export interface StaffLogPage {
  entries: StaffLogEntry[];
  /** Pass as `before` for older entries. */
  next: string | null;
}
