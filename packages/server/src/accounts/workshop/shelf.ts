// An account's bots lie in the `bots` hash. `ACCOUNT:shelf` lists them, and each text of code is a field beside it.
import type { Failure, HandedInBot, Reply, SavedBot } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { StoreError } from '../../base/failures.js';
import { loadScript } from '../../redis/script.js';
import { type Store, UNAVAILABLE } from '../../redis/store.js';
import { NO_SUCH_PLAYER } from '../directory.js';

const CHANGE_SHELF = loadScript('change-shelf');
const MAX_ATTEMPTS = 20;

const ROOM_FULL = refuse(
  'limit_reached.bot_code',
  'The room has no space for more code. Download your bot, and tell whoever runs the room.',
);

export interface Version {
  version: number;
  /** When it was begun, and last saved. */
  since: string;
  at: string;
  length: number;
  /** The next save begins a new version. */
  isKept?: boolean | undefined;
}

export interface StoredBot extends Pick<SavedBot, 'id' | 'name' | 'game' | 'language' | 'revision'> {
  /** Newest first, and never empty. */
  versions: Version[];
  /** The bot as it was then. Its game is the one that it was handed in for. */
  handedIn?: (Omit<HandedInBot, 'code'> & Pick<SavedBot, 'game'>) | undefined;
}

export const partOf = (botId: string, version: number | 'in'): string => `${botId}:${version}`;

const partsOf = (bots: StoredBot[]) =>
  bots.flatMap(({ id, versions, handedIn }) => [
    ...versions.map(({ version }) => partOf(id, version)),
    ...(handedIn ? [partOf(id, 'in')] : []),
  ]);

const readPart = (store: Store, accountId: string, part: string) =>
  store.read((redis, keys) => redis.hget(keys.bots, `${accountId}:${part}`));

/** Code is stored as JSON, which keeps even half of a character that was being typed. */
export async function readCode(store: Store, accountId: string, part: string): Promise<string | null> {
  const json = await readPart(store, accountId, part);
  return json === null ? null : (JSON.parse(json) as string);
}

const parseShelf = (json: string | null) => JSON.parse(json ?? '[]') as StoredBot[];

export const readShelf = async (store: Store, accountId: string): Promise<StoredBot[]> =>
  parseShelf(await readPart(store, accountId, 'shelf'));

export interface ShelfEdit {
  bots: StoredBot[];
  /** A text to store. Those that `bots` no longer names are deleted. */
  write?: { part: string; code: string };
}

/** Changes a shelf as `decide` says, unless that grows the room's code past `mostBytes`. If it changes meanwhile, `decide` is asked again. */
export async function editShelf(
  store: Store,
  accountId: string,
  mostBytes: number,
  decide: (bots: StoredBot[]) => Promise<ShelfEdit | Failure>,
): Promise<Reply<{ bots: StoredBot[] }>> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const before = await readPart(store, accountId, 'shelf');
    const edit = await decide(parseShelf(before));
    if ('ok' in edit) return edit;
    const { bots, write } = edit;
    const kept = new Set(partsOf(bots));
    const texts = [
      ['shelf', bots.length > 0 ? JSON.stringify(bots) : ''],
      ...partsOf(parseShelf(before)).flatMap((part) => (kept.has(part) ? [] : [[part, '']])),
      ...(write ? [[write.part, JSON.stringify(write.code)]] : []),
    ];
    const outcome = await store.write<string>(CHANGE_SHELF, [
      accountId,
      before ?? '',
      mostBytes,
      ...texts.flat(),
    ]);
    if (outcome === 'done') return { ok: true, bots };
    if (outcome !== 'stale') return outcome === 'full' ? ROOM_FULL : NO_SUCH_PLAYER;
  }
  throw new StoreError(UNAVAILABLE, "an account's bots keep changing");
}
