import { changeAccounts } from './accounts/change.js';
import { readAccounts } from './accounts/directory.js';
import { repeat, reportTo } from './base/periodic.js';
import type { Contests } from './contests/contests.js';
import { foldLedger } from './ledger/checkpoint.js';
import type { Limits } from './base/limits.js';
import type { Log } from './base/log.js';
import { readStamp } from './redis/room-clock.js';
import { loadScript } from './redis/script.js';
import type { Store } from './redis/store.js';
import { runStoredCommands } from './tables/stored-commands.js';
import type { Tables } from './tables/tables.js';

const SWEEP = loadScript('sweep');
const SWEEP_EVERY_MS = 2000;
const GUESTS_PER_STEP = 100;

async function expireGuests(store: Store, { guestMs }: Limits): Promise<boolean> {
  const nowMs = (await readStamp(store)) / 1000;
  const ids = await store.read((redis, keys) =>
    redis.zrangebyscore(keys.guests, '-inf', nowMs - guestMs, 'LIMIT', 0, GUESTS_PER_STEP),
  );
  if (ids.length === 0) return false;
  const gone = (await readAccounts(store, ids)).flatMap((player) =>
    player?.account.guest ? [{ before: player.account, after: null }] : [],
  );
  await changeAccounts(store, gone);
  return gone.length === GUESTS_PER_STEP;
}

/** Runs stored commands and drops what has expired, in small steps so that play goes on between them. Any number of nodes may do it at once. */
export function startJanitor(
  store: Store,
  tables: Tables,
  contests: Contests,
  limits: Limits,
  log: Log,
): () => void {
  const sweep = async () => {
    while (
      (await store.run(SWEEP, [limits.handRecords, limits.handRecordMs, limits.contestHandRecords])) === 1
    );
    while (await runStoredCommands(store, tables, contests));
    while (await contests.dropOldResults());
    while (await foldLedger(store, limits));
    while (await expireGuests(store, limits));
  };
  return repeat(() => SWEEP_EVERY_MS, sweep, reportTo(log, 'drop expired data'));
}
