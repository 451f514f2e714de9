import type { HandRecord } from '@baize/rules';
import { handsUnder, readHands } from '../../queries/history.js';
import { loadScript } from '../../redis/script.js';
import type { Store } from '../../redis/store.js';

const REPLACE_HANDS = loadScript('replace-hands');
const STEP = 100;

/**
 * Changes names in the finished hands of one scope of the hand index, and gives the ids of their tables. No check of
 * a deal or a result rests on a name.
 */
export async function relabelHands(
  store: Store,
  scope: string,
  relabelled: (record: HandRecord) => HandRecord,
): Promise<Set<string>> {
  const tableIds = new Set<string>();
  for (let before: string | undefined; ;) {
    const hands = await readHands(store, handsUnder(store, scope), STEP, before);
    const changed = hands.flatMap(({ record }) => {
      const json = JSON.stringify(relabelled(record));
      tableIds.add(record.tableId);
      return json === JSON.stringify(record) ? [] : [record.id, json];
    });
    if (changed.length > 0) await store.write(REPLACE_HANDS, changed);
    if (hands.length < STEP) return tableIds;
    before = hands.at(-1)?.stamp;
  }
}
