// Earlier releases removed an account and left its name everywhere. They kept no note of whose id that was, so it is
// found by the name, among the people in stored play who no longer have an account.
import { foldLogin } from '@baize/players-dat';
import { HOUSE_DEALER, type Person } from '@baize/rules';
import { loginDigest, NOT_ERASED, readRemoved, removalMark } from '../../players-file/removed-logins.js';
import type { Store } from '../../redis/store.js';
import { erasureNote } from '../erasure/erase.js';
import { CONTESTS, readDocuments, TABLES } from '../rewrite/documents.js';
import { rewriteHandsMatching } from '../rewrite/hands.js';
import { withPeople } from '../rewrite/people.js';
import { readStaffLog } from '../staff/staff-log.js';

interface Removal {
  login: string;
  name: string;
  notedAtMs: number;
}

/** The log has a member as `login`, and a guest who had a name as `name (login)`. */
async function loggedRemovals(store: Store): Promise<Removal[]> {
  const removals: Removal[] = [];
  for (let before: string | null | undefined; before !== null;) {
    const { entries, next } = await readStaffLog(store, before);
    for (const { target, at } of entries.filter(({ action }) => action === 'remove')) {
      const [, name = target, login = target] = /^(.+) \((\S+)\)$/.exec(target) ?? [];
      removals.push({ login, name, notedAtMs: Date.parse(at) });
    }
    before = next;
  }
  return removals;
}

/** The names that each id has had, without the marks that tell namesakes and programs apart. */
async function namesInPlay(store: Store): Promise<Map<string, Set<string>>> {
  const names = new Map<string, Set<string>>();
  function note(person: Person): Person {
    const { playerId, name } = person;
    const isAccount = playerId !== HOUSE_DEALER.playerId && !('bot' in person && person.bot);
    const plain = name.replace(/( \((bot|\d+)\))+$/, '');
    if (isAccount) names.set(playerId, (names.get(playerId) ?? new Set<string>()).add(plain));
    return person;
  }
  await rewriteHandsMatching(store, /^/, (record) => (record.players.forEach(note), record));
  for await (const page of readDocuments(store, TABLES)) withPeople(page, note);
  for await (const page of readDocuments(store, CONTESTS)) withPeople(page, note);
  return names;
}

/** Notes them for erasure, which the next server or command carries out. A login that is in use again is left alone. */
export async function noteEarlierRemovals(store: Store): Promise<void> {
  const logged = await loggedRemovals(store);
  if (logged.length + (await store.read((redis, keys) => redis.zcard(keys.removed))) === 0) return;
  const names = [...(await namesInPlay(store))];
  const wasMember = await readRemoved(store);
  // The log may not reach back to a member's removal, but their login is marked.
  const marked = names
    .flatMap(([, had]) => [...had].filter(wasMember))
    .map((login) => ({ login, name: login, notedAtMs: NOT_ERASED + 1 }));
  for (const { login, name, notedAtMs } of [...marked, ...logged]) {
    if (await store.read((redis, keys) => redis.hexists(keys.logins, foldLogin(login)))) continue;
    const namesakes = names.flatMap(([id, had]) => (had.has(name) || had.has(login) ? id : []));
    const living = await store.read((redis, keys) =>
      Promise.all(namesakes.map((id) => redis.hexists(keys.accounts, id))),
    );
    const gone = namesakes.filter((_, at) => !living[at]);
    // Someone who never played is still in the staff log, and any id that is no account's will do for that.
    const notes = (gone.length > 0 ? gone : [loginDigest(login)]).map((accountId) =>
      erasureNote(store, { id: accountId, notedAtMs, accountId, login, name }),
    );
    await store.run([...notes, ...(wasMember(login) ? [removalMark(store, login, notedAtMs)] : [])]);
  }
}
