/** An account as staff see it. */
export interface Person {
  id: string;
  login: string;
  displayName: string;
  /** The full name, which is not public. */
  name: string;
  email: string;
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
  | 'endContest'
  | 'deleteChat'
  | 'announce'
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
