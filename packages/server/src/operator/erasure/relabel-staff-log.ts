import type { StaffLogEntry } from '@baize/protocol';
import { randomId } from '../../base/ids.js';
import { publication } from '../../redis/bus.js';
import { loadScript } from '../../redis/script.js';
import type { Store } from '../../redis/store.js';
import { kindOf, SCRATCH_LIFE_S } from '../backup/key-pages.js';
import { nameInLog } from '../staff/staff-log.js';
import { type NameChange, retitled } from './name-change.js';

const REPLACE_STAFF_LOG = loadScript('replace-staff-log');

/** `about` is the account whose words it quotes. */
type Entry = Omit<StaffLogEntry, 'id' | 'at'> & { about?: string };

/** The actions whose target is a table or a contest, and those whose target is neither that nor a person. */
const OF_TITLE = /Table|Contest/;
const OF_ROOM = ['switch', 'exportClass', 'newTerm'];

function relabelled(entry: Entry, change: NameChange): Entry {
  const { accountId, account, login, name, newName } = change;
  const { by, action, target, detail, about } = entry;
  const after = { ...entry, by: by === login ? (account?.login ?? newName) : by };
  const isQuoted = action === 'deleteChat' && (about ? about === accountId : target === name);
  if (isQuoted) return { ...after, target: newName, detail: account ? detail : '' };
  if (action === 'announce' && by === login && !account) return { ...after, detail: '' };
  // The winners of the season that ended are listed as "1. LOGIN (POINTS)".
  if (action === 'startSeason')
    return { ...after, detail: detail.replaceAll(`. ${login} (`, () => `. ${newName} (`) };
  if (OF_ROOM.includes(action)) return after;

  const labelled = account ? nameInLog(account) : newName;
  const isAccount = (text: string) => text === login || text.endsWith(` (${login})`);
  if (OF_TITLE.test(action)) {
    const isHost = detail === `Hosted by ${name}`;
    // A contest's entry names its host unless the host made it.
    const isOwnContest = action === 'hostContest' || (action === 'endContest' && !detail);
    const title = retitled(
      target,
      '',
      change,
      isHost || about === accountId || (isOwnContest && by === login),
    );
    return { ...after, target: title, detail: isHost ? `Hosted by ${newName}` : detail };
  }
  if (isAccount(target) || (action === 'removeEntrant' && target === name)) after.target = labelled;
  if (action === 'removeEntrant') after.detail = retitled(detail, '', change, by === login);
  if (detail === `Now ${name}` || (isAccount(target) && !account && detail.startsWith('Now ')))
    after.detail = `Now ${newName}`;
  return after;
}

async function* pagesOf(store: Store) {
  for (let cursor: string | null = ''; cursor !== null;) {
    const from: string = cursor;
    const [next, items] = await store.read((redis, keys) =>
      kindOf('staffLog').read(redis, keys.staffLog, from),
    );
    if (items.length > 0) yield items;
    cursor = next;
  }
}

/** The log is all that says who made the room's announcement, so this comes before the log is corrected. */
export async function takeDownAnnouncement(store: Store, changes: NameChange[]): Promise<void> {
  const json = await store.read((redis, keys) => redis.hget(keys.roomControls, 'announcement'));
  if (json === null) return;
  let author: string | null = null;
  for await (const items of pagesOf(store))
    for (const { action, by } of items.map(([, , entry = '']) => JSON.parse(entry) as Entry))
      if (action === 'announce') author = by;
  if (changes.some(({ account, login }) => !account && login === author))
    await store.write([
      ['HDEL', store.keys.roomControls, 'announcement'],
      publication(store, 'roomControls', null),
    ]);
}

/** `titles` has the names of tables and contests that were replaced, each with what took its place. */
export async function relabelStaffLog(
  store: Store,
  changes: NameChange[],
  titles: Map<string, string>,
): Promise<void> {
  function corrected(json: string): string {
    const entry = JSON.parse(json) as Entry;
    const target = (OF_TITLE.test(entry.action) ? titles.get(entry.target) : null) ?? entry.target;
    const detail = (entry.action === 'removeEntrant' ? titles.get(entry.detail) : null) ?? entry.detail;
    return JSON.stringify(changes.reduce(relabelled, { ...entry, target, detail }));
  }
  async function isCorrect(): Promise<boolean> {
    for await (const items of pagesOf(store))
      if (items.some(([, , json = '']) => corrected(json) !== json)) return false;
    return true;
  }

  while (!(await isCorrect())) {
    const copies = (await store.read((redis, keys) => redis.hget(keys.meta, 'staffLogCopies'))) ?? '0';
    const copy = `${store.keys.staffLog}:${randomId(8)}`;
    let lastId = '';
    for await (const items of pagesOf(store)) {
      const entries = items.map(([id = '', field = '', json = '']) => [id, field, corrected(json)]);
      await store.run([...kindOf('staffLog').write(copy, entries), ['EXPIRE', copy, SCRATCH_LIFE_S]]);
      lastId = entries.at(-1)?.[0] ?? lastId;
    }
    if (await store.write(REPLACE_STAFF_LOG, [copy, lastId, copies])) return;
    await store.run([['UNLINK', copy]]);
  }
}
