import type { StaffAction, StaffLogEntry, StaffLogPage } from '@baize/protocol';
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { MAX_STAFF_LOG_ENTRIES } from '../../base/limits.js';
import type { RedisCommand, Store } from '../../redis/store.js';

const PAGE = 50;

/** Who acts on the room: one of the staff or, without `by`, the command line. */
export interface Operator {
  store: Store;
  by?: StoredAccount;
}

/** A guest's name may be anyone's, so the login goes with it. */
export const nameInLog = (account: StoredAccount): string =>
  displayNameOf(account) === account.login ? account.login : `${displayNameOf(account)} (${account.login})`;

/**
 * The text of an entry. As an account change's `staffLog`, it is stored with that change or not at all.
 * `about` is the account whose words it quotes, so that they can be erased with it.
 */
export const logEntry = (
  { by }: Operator,
  action: StaffAction,
  target = '',
  detail = '',
  about?: string,
): string => JSON.stringify({ by: by?.login ?? null, action, target, detail, about });

/** The Redis command that adds an entry, to be written together with what it tells of. */
export const logCommand = (...entry: Parameters<typeof logEntry>): RedisCommand => [
  ...['XADD', entry[0].store.keys.staffLog, 'MAXLEN', '~', MAX_STAFF_LOG_ENTRIES],
  ...['*', 'entry', logEntry(...entry)],
];

/** Newest first. */
export async function readStaffLog(store: Store, before?: string): Promise<StaffLogPage> {
  const found = await store.read((redis, keys) =>
    redis.xrevrange(keys.staffLog, before ?? '+', '-', 'COUNT', PAGE + 1),
  );
  const entries = found.slice(0, PAGE).map(([id, [, json = '']]) => {
    const { by, action, target, detail } = JSON.parse(json) as StaffLogEntry;
    return { id, at: new Date(Number.parseInt(id, 10)).toISOString(), by, action, target, detail };
  });
  return { entries, next: found[PAGE]?.[0] ?? null };
}
