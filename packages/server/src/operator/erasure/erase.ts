// Erasing the names that accounts had before they were removed or renamed. The work is noted in Redis before the
// account changes, and every step is safe to repeat, so whoever comes next finishes what a crash cut short.
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { readAccounts } from '../../accounts/directory.js';
import { randomId } from '../../base/ids.js';
import type { Log } from '../../base/log.js';
import { repeat, reportTo } from '../../base/periodic.js';
import { removalMark } from '../../players-file/removed-logins.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { leaveAllTables } from '../../tables/stored-commands.js';
import { type FormerNames, type NameChange, nameChangeOf } from './name-change.js';
import { forgetPassingNames, relabelStoredCommands } from './passing-names.js';
import { relabelPlay } from './relabel-play.js';
import { relabelStaffLog, takeDownAnnouncement } from './relabel-staff-log.js';
import { markRewriteDue, rewriteFileIfDue } from './rewrite-file.js';

/** A note whose account is as it was after this long belongs to a change that never came. */
const CHANGE_PATIENCE_MS = 10 * 60_000;
const LOOK_EVERY_MS = 15_000;

interface Note extends FormerNames {
  id: string;
  notedAtMs: number;
}

export const erasureNote = ({ keys }: Store, note: Note): RedisCommand => [
  'HSET',
  keys.erasures,
  note.id,
  JSON.stringify(note),
];

const hasChanged = ({ account, login, name, newName }: NameChange) =>
  account?.login !== login || newName !== name;

/** Works off the notes whose accounts have changed, and drops those from before `abandonedAtMs`. */
async function finish(store: Store, notes: Note[], abandonedAtMs: number): Promise<void> {
  if (notes.length === 0) return;
  const players = await readAccounts(
    store,
    notes.map(({ accountId }) => accountId),
  );
  const all = notes.map((note, at) => ({ ...note, ...nameChangeOf(note, players[at]?.account ?? null) }));
  const changes = all.filter(hasChanged);
  if (changes.length > 0) {
    await relabelStoredCommands(store, changes);
    await takeDownAnnouncement(store, changes);
    await relabelStaffLog(store, changes, await relabelPlay(store, changes));
    await forgetPassingNames(store, changes);
    for (const { accountId, account } of changes) if (!account) await leaveAllTables(store, accountId);
  }
  const writes = all
    .filter((note) => hasChanged(note) || note.notedAtMs <= abandonedAtMs)
    .map(({ id }) => ['HDEL', store.keys.erasures, id]);
  if (writes.length > 0) await store.write(changes.length > 0 ? [...writes, markRewriteDue(store)] : writes);
}

/**
 * Runs `change`, which removes or renames these accounts, and then replaces their old names wherever those label them.
 * Those who were removed also leave their tables, and their words are deleted. It needs no running node.
 */
export async function forgetNames<Result>(
  store: Store,
  accounts: StoredAccount[],
  change: () => Promise<Result>,
): Promise<Result> {
  const notedAtMs = Date.now();
  const notes = accounts.map((account): Note => {
    const { id: accountId, login } = account;
    return { id: randomId(12), notedAtMs, accountId, login, name: displayNameOf(account) };
  });
  await store.write([
    ...notes.map((note) => erasureNote(store, note)),
    ...accounts.flatMap(({ login, guest }) => (guest ? [] : [removalMark(store, login, notedAtMs)])),
  ]);
  try {
    return await change();
  } finally {
    await finish(store, notes, notedAtMs);
    await rewriteFileIfDue(store, Infinity);
  }
}

/** Finishes what was begun at least `ageMs` ago and is still not done. */
export async function finishErasures(store: Store, ageMs = 0): Promise<void> {
  const texts = await store.read((redis, keys) => redis.hvals(keys.erasures));
  const now = Date.now();
  // One that is dated ahead was noted before the clock was set back.
  const notes = texts
    .map((json) => JSON.parse(json) as Note)
    .filter(({ notedAtMs }) => Math.abs(now - notedAtMs) >= ageMs);
  await finish(store, notes, now - CHANGE_PATIENCE_MS);
  await rewriteFileIfDue(store, Date.now() - (notes.length > 0 ? 0 : ageMs));
}

/** Has a server finish what a crash left undone: at its start, and later for other nodes. Gives what stops it. */
export function startErasureJob(store: Store, log: Log): () => void {
  let pauseMs = 0;
  function look(): Promise<void> {
    const ageMs = pauseMs;
    pauseMs = LOOK_EVERY_MS;
    return finishErasures(store, ageMs);
  }
  return repeat(() => pauseMs, look, reportTo(log, 'finish erasing a name'));
}
