// Reading the books beside live servers: what is held at one moment, and what the ledger comes to up to that moment.
import { MAX_AMENDMENTS } from '../../documents/amendment.js';
import { THROUGH } from '../../ledger/checkpoint.js';
import { post, readEntries } from '../../ledger/entries.js';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';
import { parseStoredTable } from '../../tables/stored-table.js';

const MAX_ATTEMPTS = 20;

async function readHeld(store: Store) {
  const { keys } = store;
  const [scores, house, pots, tables, amendments, checkpoint, [last]] = await store.run<
    [string[], string | null, string[], string[], string[], string[], [string][]]
  >([
    ['ZRANGE', keys.balances, 0, -1, 'WITHSCORES'],
    ['GET', keys.house],
    ['HGETALL', keys.pots],
    ['HGETALL', keys.tables],
    ['HGETALL', keys.amendments],
    ['HGETALL', keys.checkpoint],
    ['XREVRANGE', keys.ledger, '+', '-', 'COUNT', 1],
  ]);
  const [wholes, changes] = [new Map(inPairs(tables)), new Map(inPairs(amendments))];
  const changesOf = (id: string) =>
    Array.from({ length: MAX_AMENDMENTS }, (_, at) => changes.get(`${id}:${at + 1}`) ?? '{}');
  return {
    balances: new Map(inPairs(scores).map(([id, chips]) => [id, Number(chips)])),
    house: Number(house),
    /** By table id, the JSON of the ledger's record of the chips on that table. */
    pots: new Map(inPairs(pots)),
    tableIds: [...wholes.keys()],
    stateOf: (id: string) => parseStoredTable(wholes.get(id) ?? '', changesOf(id))?.state,
    checkpoint: Object.fromEntries(inPairs(checkpoint)),
    lastEntry: last?.[0],
  };
}

type Held = Awaited<ReturnType<typeof readHeld>>;

interface Sums {
  /** What each party's entries come to. */
  totals: Map<string, number>;
  entries: number;
  /** The ids of entries that cannot be read. */
  damaged: string[];
}

export type Books = Held & Sums;

/** Orders two stream ids. No id comes before every id. */
function isAfter(id: string | null, other: string | null): boolean {
  const [ms = -1, count = 0] = id?.split('-').map(Number) ?? [];
  const [otherMs = -1, otherCount = 0] = other?.split('-').map(Number) ?? [];
  return ms > otherMs || (ms === otherMs && count > otherCount);
}

/** Adds the entries to the checkpoint. Null if a node folded some away before they were read. */
async function addUp(store: Store, { checkpoint, lastEntry }: Held): Promise<Sums | null> {
  const { [THROUGH]: through = null, ...folded } = checkpoint;
  const totals = new Map(Object.entries(folded).map(([party, chips]) => [party, Number(chips)]));
  const sums: Sums = { totals, entries: 0, damaged: [] };
  for (let readTo = through; lastEntry && isAfter(lastEntry, readTo);) {
    const page = await readEntries(store, readTo ? `(${readTo}` : '-', lastEntry);
    if (isAfter(await store.read((redis, keys) => redis.hget(keys.checkpoint, THROUGH)), readTo)) return null;
    for (const { id, transfers } of page) {
      post(totals, transfers);
      if (transfers.length === 0) sums.damaged.push(id);
    }
    sums.entries += page.length;
    readTo = page.at(-1)?.id ?? lastEntry;
  }
  return sums;
}

export async function readBooks(store: Store): Promise<Books> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const held = await readHeld(store);
    const sums = await addUp(store, held);
    if (sums) return { ...held, ...sums };
  }
  throw new Error('The ledger kept being folded while it was read. Try again when the room is quieter.');
}
