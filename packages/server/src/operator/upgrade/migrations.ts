import { indexPeople } from '../../accounts/people-index.js';
import { fillWealth } from '../../accounts/wealth.js';
import { digestRemovedLogins } from '../../players-file/removed-logins.js';
import { STORE_FORMAT } from '../../redis/keys.js';
import { indexLookalikes } from '../../redis/lookalikes.js';
import type { Store } from '../../redis/store.js';
import { separatePrivateHands } from '../../tables/private-hands.js';
import { noteEarlierRemovals } from './earlier-removals.js';
import { upgradeDocuments } from './format-2-documents.js';

/**
 * One part of a migration. It may be killed at any point and run again, also by two nodes at once, and works on
 * `store.keys` alone, since those may be a backup's on its way in. It writes a few hundred items at a time.
 */
export type Step = (store: Store) => Promise<void>;

/** By the format that they start from. A field that old data lacks, and that is read with a default, needs no step. */
export const MIGRATIONS: Record<number, Step[]> = {
  1: [indexLookalikes, separatePrivateHands, indexPeople],
  2: [digestRemovedLogins, upgradeDocuments, indexPeople, fillWealth, noteEarlierRemovals],
};

/** The format of data that is on its way up. No node works with it, and any that is new enough finishes the job. */
export const halfWayFrom = (format: number): string => `${format} to ${format + 1}`;

/** Brings data that is half way from the format `from` up to the present one. */
export async function migrate(store: Store, from: number): Promise<void> {
  for (let format = from; format < STORE_FORMAT; format++) {
    const halfWay = store.inFormat(halfWayFrom(format));
    for (const step of MIGRATIONS[format] ?? []) await step(halfWay);
    const next = format + 1 === STORE_FORMAT ? STORE_FORMAT : halfWayFrom(format + 1);
    await halfWay.run([['HSET', store.keys.meta, 'format', next]]);
  }
}
