// Reading and rewriting stored tables and contests without a node, as an upgrade and an operator's command must. A
// rewrite raises the version, so a node that holds the older copy reads it again, and so do those who watch it.
import { versionCount } from '@baize/protocol';
import { type FullContest, summarizeContest } from '@baize/rules';
import { attempt } from '../../base/attempt.js';
import { CONTEST_KEYS } from '../../contests/stored-contest.js';
import { MAX_AMENDMENTS, parseAmended } from '../../documents/amendment.js';
import type { DocumentKeys } from '../../documents/version.js';
import type { KeyName, Keys } from '../../redis/keys.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { type Listing, listingOf } from '../../tables/listing.js';
import { type StoredTable, TABLE_KEYS } from '../../tables/stored-table.js';
import { type GuardedWrites, writeIfUnchanged } from './write-if-unchanged.js';

const DOCUMENTS_PER_STEP = 50;

interface Kind<Document> extends DocumentKeys {
  /** The hash of what lists show of each. */
  summaries: KeyName;
  /** The writes that make the stored summary, and any index of it, true of the document. None if they are. */
  summarize(keys: Keys, id: string, document: Document, stored: string | null): RedisCommand[];
}

export const TABLES: Kind<StoredTable> = {
  ...TABLE_KEYS,
  summaries: 'listings',
  summarize(keys, id, { state }, stored) {
    // A contest's tables are not listed.
    if (stored === null) return [];
    const listing = listingOf(state);
    if (JSON.stringify(listing) === stored) return [];
    return [
      ...(JSON.parse(stored) as Listing).lobby.map((place) => ['ZREM', keys.lobby, `${place}:${id}`]),
      ...listing.lobby.map((place) => ['ZADD', keys.lobby, 0, `${place}:${id}`]),
      ['HSET', keys.listings, id, JSON.stringify(listing)],
    ];
  },
};

export const CONTESTS: Kind<FullContest> = {
  ...CONTEST_KEYS,
  summaries: 'contestSummaries',
  summarize(keys, code, contest, stored) {
    const summary = JSON.stringify(summarizeContest(contest));
    return summary === stored ? [] : [['HSET', keys.contestSummaries, code, summary]];
  },
};

const amendmentFields = (id: string) => Array.from({ length: MAX_AMENDMENTS }, (_, at) => `${id}:${at + 1}`);

/** Each is read at one moment. Those that are gone or damaged are left out. */
async function readSome<Document>(store: Store, kind: Kind<Document>, ids: string[]) {
  const { keys } = store;
  const [versions = [], wholes = [], summaries = [], amendments = []] = await store.run<(string | null)[][]>([
    ['HMGET', keys[kind.versions], ...ids],
    ['HMGET', keys[kind.whole], ...ids],
    ['HMGET', keys[kind.summaries], ...ids],
    ['HMGET', keys[kind.amendments], ...ids.flatMap(amendmentFields)],
  ]);
  return ids.flatMap((id, at) => {
    const changes = amendments.slice(at * MAX_AMENDMENTS, (at + 1) * MAX_AMENDMENTS);
    const texts = [wholes[at] ?? null, ...changes.filter((change) => change !== null)];
    const [version, document] = [versions[at], attempt(() => parseAmended(texts) as Document)];
    return version && document ? [{ id, version, texts, document, summary: summaries[at] ?? null }] : [];
  });
}

/** The documents with these ids, or else all of them, a few at a time. */
export async function* readDocuments<Document>(store: Store, kind: Kind<Document>, ids?: string[]) {
  const wanted = ids ?? (await store.read((redis, keys) => redis.hkeys(keys[kind.versions])));
  for (let at = 0; at < wanted.length; at += DOCUMENTS_PER_STEP)
    yield await readSome(store, kind, wanted.slice(at, at + DOCUMENTS_PER_STEP));
}

type Change<Document> = (document: Document) => Document | Promise<Document>;
type Found<Document> = Awaited<ReturnType<typeof readSome<Document>>>[number];

async function planOf<Document>(
  { keys }: Store,
  kind: Kind<Document>,
  { id, version, texts, document, summary }: Found<Document>,
  change: Change<Document>,
  unwanted: RegExp | undefined,
): Promise<GuardedWrites[]> {
  const after = await change(document);
  const [json, summarizing] = [JSON.stringify(after), kind.summarize(keys, id, after, summary)];
  const mustFold = texts.length > 1 && unwanted?.test(texts.join());
  if (!mustFold && summarizing.length === 0 && json === JSON.stringify(document)) return [];
  const writes = [
    ['HSET', keys[kind.whole], id, json],
    ['HDEL', keys[kind.amendments], ...amendmentFields(id)],
    // The rest of the version stays, since it may say that the table has gone back in time.
    ['HSET', keys[kind.versions], id, version.replace(/^\d+/, `${versionCount(version) + 1}`)],
    ...summarizing,
  ];
  return [{ hash: keys[kind.versions], field: id, was: version, writes }];
}

/** One that lacks what every such document has is left for a node to find broken. */
function unlessDamaged(error: unknown): [] {
  if (error instanceof TypeError || error instanceof SyntaxError) return [];
  throw error;
}

/**
 * Applies `change` to the documents with these `ids`, or else to all, and again where a commit comes between. Gives
 * the ids of those that it stored. What an amendment has replaced is still in Redis, so a document whose stored text
 * matches `unwanted` is stored whole even if it is unchanged.
 */
export async function rewriteDocuments<Document>(
  store: Store,
  kind: Kind<Document>,
  change: Change<Document>,
  { ids, unwanted }: { ids?: string[]; unwanted?: RegExp | undefined } = {},
): Promise<string[]> {
  const changed: string[] = [];
  for await (const page of readDocuments(store, kind, ids)) {
    const plans: GuardedWrites[] = [];
    for (const found of page)
      plans.push(...(await planOf(store, kind, found, change, unwanted).catch(unlessDamaged)));
    const overtaken = await writeIfUnchanged(store, plans);
    changed.push(...plans.map(({ field }) => field));
    if (overtaken.length > 0) await rewriteDocuments(store, kind, change, { ids: overtaken, unwanted });
  }
  return changed;
}
