import type { Limits } from '../base/limits.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { post, readEntries } from './entries.js';

const FOLD_LEDGER = loadScript('fold-ledger');
const STEP = 200;

/** The checkpoint's one field that is not a party. */
export const THROUGH = ':through';

/** Folds some of the entries that are too old or too many into the checkpoint. Says whether there may be more. */
export async function foldLedger(store: Store, { ledgerEntries, ledgerEntryMs }: Limits): Promise<boolean> {
  const [through, length] = await store.read((redis, keys) =>
    Promise.all([redis.hget(keys.checkpoint, THROUGH), redis.xlen(keys.ledger)]),
  );
  const surplus = length - ledgerEntries;
  const entries = await (surplus > 0
    ? readEntries(store, '-', '+', Math.min(surplus, STEP))
    : readEntries(store, '-', String(Math.max(0, Date.now() - ledgerEntryMs)), STEP));
  const last = entries.at(-1);
  if (!last) return false;
  const totals = new Map<string, number>();
  for (const { transfers } of entries) post(totals, transfers);
  const folded = await store.run(FOLD_LEDGER, [
    through ?? '',
    last.id,
    JSON.stringify(Object.fromEntries(totals)),
  ]);
  return folded === 1 && entries.length === STEP;
}
