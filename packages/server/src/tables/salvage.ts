import { refuse, reportOf, stepTable, usesStacks } from '@baize/rules';
import { attempt } from '../base/attempt.js';
import { randomId } from '../base/ids.js';
import { checkPot, ownersOf, potByTable, refundOfStacks, refundOfStakes } from '../ledger/pot.js';
import { recountPot } from '../ledger/recount.js';
import { hasGoneBack } from '../redis/going-back.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { Command } from './command.js';
import { Commit, runCommand, type Surroundings } from './commit.js';
import { type LoadedTable, loadTable } from './stored-table.js';

const RESTORE_VERSION = loadScript('restore-version');
const STOPPED = refuse(
  'internal_error.table',
  'Something went wrong at this table. Its hand was stopped and every stake returned.',
);

/** Either the table or its pot's record may be what broke. Unless they agree, the ledger decides what is owed. */
export async function loadBrokenTable(
  store: Store,
  loaded: LoadedTable,
  cause: unknown,
): Promise<LoadedTable> {
  const { tableId, version, table, pot: recorded } = loaded;
  if (version === '' && (table ?? recorded)) {
    await store.run(RESTORE_VERSION, [tableId, `0.${randomId(6)}`]);
    return loadTable(store, tableId, []);
  }
  if (loaded.fault) throw cause;
  const fault = { cause };
  if (table && attempt(() => (checkPot(table.state, recorded), true))) return { ...loaded, fault };
  const claims = [recorded, attempt(() => table && potByTable(table.state))].filter(
    (claim) => claim !== null,
  );
  const pot = await recountPot(store, tableId, claims);
  const { balances } = await loadTable(store, tableId, [
    ...ownersOf(pot?.stakes),
    ...ownersOf(pot?.stacks),
    ...loaded.balances.keys(),
  ]);
  return { ...loaded, pot, balances, fault };
}

/** Returns every stake of a table that broke. The table goes on to its next hand if it can, and if not, is closed and returns every stack. */
export function salvage(loaded: LoadedTable, command: Command, surroundings: Surroundings): Commit {
  const { table, pot } = loaded;
  const refund = () => {
    const commit = new Commit(loaded, surroundings);
    commit.transfers.post(pot?.handId ?? '', refundOfStakes(pot));
    commit.answers.push({ command, reply: STOPPED });
    return commit;
  };
  const stopHand = () => {
    const commit = refund();
    const stakes = Object.fromEntries(pot?.stakes ?? []);
    const step = table && stepTable(table.state, { type: 'stop', stakes }, commit.context);
    if (!table || !step?.ok || !step.record?.stopped) throw new Error('There is no hand to stop');
    // Stacks stay on the table, but for those of players who were leaving.
    if (usesStacks(step.state)) commit.transfers.post(step.record.id, step.transfers);
    checkPot(step.state, commit.transfers.pot);
    commit.table = step.state.closed ? null : { ...table, state: step.state };
    if (step.state.contest) commit.report = reportOf(step.state);
    commit.events.push(...step.events);
    commit.record = step.record;
    if (hasGoneBack(loaded.version)) runCommand(commit, { type: 'dropSeeds', tableId: loaded.tableId });
    // Throws unless the table can go on.
    commit.deadline();
    return commit;
  };
  const close = () => {
    const commit = refund();
    commit.transfers.post('', refundOfStacks(loaded.tableId, pot));
    commit.table = null;
    commit.events.push({ type: 'closed', reason: 'fault' });
    return commit;
  };
  return attempt(stopHand) ?? close();
}
