import { HOUSE, refuse, stepTable } from '@baize/rules';
import { randomId } from '../base/ids.js';
import { checkPot, type PotRecord, refundOf } from '../ledger/pot.js';
import { recountPot } from '../ledger/recount.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { type Commit, commitOf, extrasOf } from './commit.js';
import type { Job } from './job.js';
import { answer, begin, checkDeadline, type Run, type World } from './run-rules.js';
import { type LoadedTable, loadTable } from './stored-table.js';

const RESTORE_VERSION = loadScript('restore-version');
const STOPPED = refuse(
  'internal_error',
  'Something went wrong at this table. Its hand was stopped and every stake returned.',
);

/** Null if `read` throws, as it may on anything in a broken table. */
function attempt<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function potByTable({ table }: LoadedTable): PotRecord | null {
  const hand = table?.state.hand;
  if (!hand) return null;
  const stakes: PotRecord['stakes'] = {};
  for (const { playerId, seat, bot, stake } of hand.players) {
    const payer = bot || seat === null ? HOUSE : playerId;
    if (Number.isSafeInteger(stake) && stake > 0) stakes[payer] = (stakes[payer] ?? 0) + stake;
  }
  return { handId: hand.id, stakes };
}

export async function restoreVersion(store: Store, tableId: string): Promise<void> {
  await store.run(RESTORE_VERSION, [tableId, `0.${randomId(6)}`]);
}

/** Either the table or its pot's record may be what broke. Unless they agree, the ledger decides what is owed. */
export async function withTruePot(store: Store, tableId: string, loaded: LoadedTable): Promise<LoadedTable> {
  const { table, pot: recorded } = loaded;
  if (table && attempt(() => (checkPot(table.state, recorded), true))) return loaded;
  const claims = [recorded, attempt(() => potByTable(loaded))].filter((claim) => claim !== null);
  const pot = claims.length > 0 ? await recountPot(store, claims) : null;
  const payers = Object.keys(pot?.stakes ?? {}).filter((id) => id !== HOUSE);
  const { balances } = await loadTable(store, tableId, payers);
  return { ...loaded, pot, balances };
}

/** Returns every stake of a table that broke. The table goes on to its next hand if it can, and is closed if not. */
export function salvage(
  tableId: string,
  loaded: LoadedTable,
  job: Job,
  world: World,
): { run: Run; commit: Commit } {
  const { table, pot } = loaded;
  const refund = (end: (run: ReturnType<typeof begin>) => void) => {
    const run = begin(loaded, world);
    run.change.posting.post(pot?.handId ?? '', refundOf(pot));
    run.change.posting.pot = null;
    end(run);
    answer(run, job, STOPPED);
    const commit = commitOf(tableId, loaded, run.change, world.limits);
    // A record that could not be read must go too.
    extrasOf(commit.plan).emptiesPot = true;
    return { run, commit };
  };
  const stopHand = () =>
    refund(({ change, context }) => {
      const step = table && stepTable(table.state, { type: 'stop', stakes: pot?.stakes ?? {} }, context);
      if (!table || !step?.ok || !step.record?.stopped) throw new Error('There is no hand to stop');
      checkDeadline(step.state, world);
      const { state, events, record } = step;
      Object.assign(change, { table: { ...table, state }, events, record });
    });
  const close = () =>
    refund(({ change }) =>
      Object.assign(change, { table: null, events: [{ type: 'closed', reason: 'fault' }] }),
    );
  return attempt(stopHand) ?? close();
}
