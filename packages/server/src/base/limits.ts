const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** Every number that an operator can change with `--limit NAME=VALUE`. docs/settings.md says what each bounds. */
export const DEFAULT_LIMITS = {
  startChips: 100,
  refillTo: 100,
  refillEveryMs: 5 * MINUTE,
  maxBet: 10_000,

  nextHandPauseMs: 10 * SECOND,
  idleSeatMs: 10 * MINUTE,
  emptyTableMs: 5 * MINUTE,
  hostAwayMs: 2 * MINUTE,
  botDelayMs: 900,
  contestBreakMs: 10 * SECOND,
  contestWaitMs: DAY,

  connections: 20_000,
  connectionsPerAddress: 2000,
  connectionsPerAccount: 32,
  messagesPerSecond: 30,
  requestsPerAddressPerMinute: 6000,
  chatLinesPerMinute: 30,
  tables: 5000,
  tablesPerAccount: 12,
  tablesPerAddressPerHour: 2000,
  contests: 5000,
  contestsPerAccount: 10,
  accountsPerAddressPerHour: 1000,
  wrongPasswordsPerLogin: 10,
  wrongPasswordsPerAddress: 1000,
  wrongCodes: 20,

  sessionMs: 30 * DAY,
  guestMs: 30 * DAY,
  handRecords: 50_000,
  contestHandRecords: 50_000,
  handRecordMs: 90 * DAY,
  botCodeBytes: 64 * 1024 * 1024,
  ledgerEntries: 500_000,
  ledgerEntryMs: 30 * DAY,
};

export type Limits = typeof DEFAULT_LIMITS;

/** Bounds that the protocol's own sizes decide, so that no room needs to change them. */
export const MAX_MESSAGE_BYTES = 4096;
export const MAX_BODY_BYTES = 8192;
/** Enough for a bot's code, even if JSON escapes every character of it. */
export const MAX_CODE_BODY_BYTES = 192 * 1024;
/** Enough for a class list in base64. */
export const MAX_STAFF_BODY_BYTES = 1024 * 1024;
export const MAX_QUEUED_BYTES = 512 * 1024;
export const MAX_WATCHED_TABLES = 16;
export const MAX_WATCHED_CONTESTS = 8;
export const MAX_SESSIONS_PER_ACCOUNT = 64;
export const MAX_STAFF_LOG_ENTRIES = 100_000;
