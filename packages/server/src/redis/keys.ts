/** The version of the layout below and of all the JSON in it. operator/upgrade brings older data up to it. */
export const STORE_FORMAT = 3;

/**
 * Every key that holds the room's data, with its Redis type. An index is a sorted set whose scores are all 0,
 * read by prefix. A stamp is Redis's time in microseconds.
 */
export const DURABLE_KEYS = {
  /**
   * `format`; `epoch`, which changes when the data is made anew or restored; `lostWritesAt`, see going-back.ts;
   * and `staffLogCopies` and `fileRewriteDue`, see operator/erasure.
   */
  meta: 'hash',
  /** The room's clock: `beatAt`, `savedAt`, `aheadMs`, `pausedMs`, `reachedMs`, `rotatedAt`. */
  clock: 'hash',

  /** Account id to JSON. */
  accounts: 'hash',
  /** Folded login to account id. */
  logins: 'hash',
  /** Index of `LOOKS:ACCOUNT`, by which logins that look alike are found. See lookalikes.ts. */
  lookalikes: 'zset',
  /** Index by which staff list and search accounts. See accounts/people-index.ts. */
  people: 'zset',
  /** Guests' ids, by when they were last seen. */
  guests: 'zset',
  /** Account ids, by the stamp of the last change that players.dat shows. */
  changes: 'zset',
  /** Digests of the logins of removed accounts, by when they were erased. See players-file/removed-logins.ts. */
  removed: 'zset',
  /** `ACCOUNT:DIGEST`, by expiry. */
  sessions: 'zset',
  /** Index of the same members. */
  sessionIndex: 'zset',

  /** Account ids, by chips. */
  balances: 'zset',
  /** The accounts that have played a hand, by their chips, those in pots and stacks included. */
  wealth: 'zset',
  house: 'string',
  /** Table id to the JSON of its pot: `{handId, stakes}`. */
  pots: 'hash',
  /** Each entry's `transfers` is JSON: a list of `[from, to, amount, reason]`. */
  ledger: 'stream',
  /** Each party's balance from the entries that have been folded away, and `:through`, the last of those. */
  checkpoint: 'hash',
  /** Account ids, by net winnings at ranked tables. */
  winnings: 'zset',
  /** `ACCOUNT:OUTCOME` to a count of hands. */
  outcomes: 'hash',
  /** Account ids, by their points this season. */
  points: 'zset',
  /** How many seasons have `ended`, and the present one's `startedAt` and count of `contests`. */
  season: 'hash',

  /** Table id to the JSON of its state, secrets included. It is written at least as each hand starts. */
  tables: 'hash',
  /** `TABLE:N`, from 1, to each change to that state since. See documents/amendment.ts. */
  amendments: 'hash',
  /** Table id to version. */
  versions: 'hash',
  /** Table ids and `contest:CODE`, by when they next need attention. */
  deadlines: 'zset',
  /** Table id to the JSON of its summary and its members in the two indexes below. */
  listings: 'hash',
  /** Index of `SCOPE:RANK:TABLE`. */
  lobby: 'zset',
  /** Index of `ACCOUNT:TABLE`, for each table that an account sits at or hosts. */
  holdings: 'zset',
  /** `ACCOUNT:COMMAND` to its reply. The two take turns, which makes ids expire. */
  commands: 'hash',
  earlierCommands: 'hash',
  /** The JSON of commands that wait for a node to run them, by when they were stored. */
  storedCommands: 'zset',

  /** A contest's code to the JSON of its state, and like a table's, its amendments and its version. */
  contests: 'hash',
  contestAmendments: 'hash',
  contestVersions: 'hash',
  /** Code to the JSON of what lists show. */
  contestSummaries: 'hash',
  /**
   * Index of `of:ACCOUNT:CREATED:CODE:RANK` for the host and each entrant; until the finish, of `open:CODE`,
   * `hosting:ACCOUNT:CODE` and perhaps `listed:CREATED:CODE`; and from then on of `finished:TIME:CODE`.
   */
  contestIndex: 'zset',
  /** The id of a contest's table to the JSON of its stacks and hands. It is kept as long as the contest. */
  tableReports: 'hash',

  /** Hand id to its record. */
  hands: 'hash',
  /** Index of `SCOPE:STAMP:HAND`, the scope being a table's id, an account's, `ACCOUNT.private` or `ACCOUNT.named`. */
  handIndex: 'zset',
  /** `STAMP:HAND SCOPE...`, oldest first. */
  handQueue: 'list',
  /** The same for contests' hands, which move here when they would have been dropped from that. */
  contestHandQueue: 'list',

  /** `ACCOUNT:PART` to a part of its saved bots. See accounts/workshop/shelf.ts. */
  bots: 'hash',
  /** Index of the same fields. */
  botIndex: 'zset',
  /** A league's id to its JSON. */
  leagues: 'hash',

  /** Each entry's `entry` is JSON: `{by, action, target, detail}`. */
  staffLog: 'stream',
  /** What staff have set: each switch, and `announcement`, as JSON. */
  roomControls: 'hash',
  /** Names that are still being erased, as JSON. See operator/erasure/erase.ts. */
  erasures: 'hash',
} as const;

/** Keys that no backup holds. */
const PASSING_KEYS = [
  /** The digests of the links that make the first staff, by when printed. */
  'staffLinks',
  /** `SESSION REASON`, by when the session would have expired. It tells a tab why it was logged out. */
  'endedSessions',
  /** Node ids, by their last heartbeat. */
  'nodes',
  /** Node id to how many of its commits Redis has. See scripts/shared/going-back.lua. */
  'writeCounts',
  /** The setting of the server that started last. */
  'waitReplicas',
  /** Why the last daily backup failed, if it did. */
  'backupTrouble',
  /** The pub/sub channel. */
  'bus',
] as const;

export type KeyName = keyof typeof DURABLE_KEYS | (typeof PASSING_KEYS)[number];
export type Keys = Record<KeyName, string>;

/** In Redis these have a 2 after their name. scripts/leave-format-1.lua says why. */
export const RENAMED_IN_FORMAT_2: KeyName[] = ['clock', 'sessions', 'changes'];

export function keysUnder(prefix: string, format = String(STORE_FORMAT)): Keys {
  const names = [...Object.keys(DURABLE_KEYS), ...PASSING_KEYS] as KeyName[];
  const suffixOf = (name: KeyName) => (format !== '1' && RENAMED_IN_FORMAT_2.includes(name) ? '2' : '');
  return Object.fromEntries(names.map((name) => [name, prefix + name + suffixOf(name)])) as Keys;
}
