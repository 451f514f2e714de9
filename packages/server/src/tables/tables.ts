import { dealCards, itemAt } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import { amend } from '../documents/amendment.js';
import { Documents, type DocumentsOptions, type Proposal } from '../documents/documents.js';
import type { Premises } from '../documents/plan.js';
import { revise } from '../documents/version.js';
import { potOfSoundTable } from '../ledger/pot.js';
import type { Bus } from '../redis/bus.js';
import type { Command } from './command.js';
import { type Commit, runCommands, type Surroundings } from './commit.js';
import { addShownCards, noticesOf, planOf } from './plan.js';
import { loadBrokenTable, salvage } from './salvage.js';
import { type LoadedTable, loadTable, seatedAccounts, type StoredTable, TABLE_KEYS } from './stored-table.js';
import { type PublishedCommit, type TableUpdate, updateOf } from './update.js';

export interface TablesOptions extends DocumentsOptions {
  bus: Bus;
  limits: Limits;
  trace: boolean;
  dealCards: Surroundings['dealCards'] | undefined;
  /** Hands a stored commit, from any node, to this node's watchers. */
  deliver: (update: TableUpdate) => void;
  /** This node has stored something that a table's contest must act on. */
  onContestNews: (code: string) => void;
}

/** Null if the commit changes nothing, as when it only holds a refusal. */
function changeOf(commit: Commit): PublishedCommit | null {
  const { before, table, events, record, opensTable } = commit;
  if (events.length === 0 && !opensTable) return null;
  // A new hand changes nearly everything. At the end of a sealed one, an amendment would leave its secret in Redis.
  const isWhole = before.table?.state.hand?.id !== table?.state.hand?.id || (record && 'seals' in record);
  const revision = revise(before, isWhole ? null : before.table, table);
  return { revision, update: updateOf(commit, revision.version) };
}

/** The table has closed, or someone has left it or lost their last chip. In a knockout the one means the other. */
function isContestNews({ before, table, report }: Commit): boolean {
  const stays = table?.state.contest?.stays;
  if (stays) return stays.past !== before.table?.state.contest?.stays?.past;
  return !table || (report?.seats.some(({ chips }) => chips === 0) ?? false);
}

function tableAfter(
  { tableId, balances, stamp }: LoadedTable,
  table: StoredTable | null,
  { version, amendments }: PublishedCommit['revision'],
  pot: LoadedTable['pot'],
): LoadedTable {
  return { tableId, version: table ? version : '', table, amendments, pot, balances, stamp };
}

/** The room's tables. documents/documents.ts has the path that their commands take. */
export class Tables extends Documents<LoadedTable, Command> {
  constructor(private readonly options: TablesOptions) {
    super(options, { versions: TABLE_KEYS.versions, maxWaiting: 64, maxPerCommit: 8 });
    options.bus.on('commit', (body, stamp) => {
      const published = body as PublishedCommit;
      published.update.stamp = stamp;
      options.deliver(published.update);
      this.#follow(published);
    });
  }

  /** Has a table look at the time. */
  tick(tableId: string): void {
    if (!this.awaitsTick(tableId)) void this.run({ tableId, type: 'tick' });
  }

  protected idOf({ tableId }: Command): string {
    return tableId;
  }

  protected load(tableId: string, known: LoadedTable | null, commands: Command[]): Promise<LoadedTable> {
    const seated = known?.table ? seatedAccounts(known.table.state) : [];
    const askers = commands.flatMap((command) => ('by' in command ? [command.by.playerId] : []));
    const others = known?.askedFor?.map(({ accountId }) => accountId) ?? [];
    return loadTable(this.options.store, tableId, [...seated, ...askers, ...others]);
  }

  protected loadBroken(loaded: LoadedTable, cause: unknown): Promise<LoadedTable> {
    return loadBrokenTable(this.options.store, loaded, cause);
  }

  protected async propose(
    before: LoadedTable,
    commands: Command[],
    premises: Premises,
  ): Promise<Proposal<LoadedTable>> {
    const { store, limits } = this.options;
    const surroundings = { now: premises.now, limits, dealCards: this.options.dealCards ?? dealCards };
    const commit = before.fault
      ? salvage(before, itemAt(commands, 0), surroundings)
      : runCommands(before, commands, surroundings);
    const change = changeOf(commit);
    const plan = planOf(commit, change);
    before.askedFor = commit.transfers.balances;
    if (commit.shown) await addShownCards(store, plan, commit.shown);
    if (change && !premises.isAlone) plan.notices = noticesOf(commit, change);
    return {
      answers: commit.answers,
      plan,
      after: change ? tableAfter(before, commit.table, change.revision, commit.transfers.pot) : before,
      onStored: (stamp) => {
        for (const { command } of commit.answers) if (command.origin) this.options.metrics.commands.inc();
        if (change) this.#announce(commit, change.update, stamp);
      },
    };
  }

  /** Tells all on this node whom a stored commit concerns. */
  #announce(commit: Commit, update: TableUpdate, stamp: number): void {
    const { before, record, events } = commit;
    const { metrics, log, trace, deliver, onContestNews } = this.options;
    const { tableId, balances, fault } = before;
    update.stamp = stamp;
    for (const [accountId, chips] of update.chips) balances.set(accountId, chips);
    if (record) metrics.hands.inc();
    if (trace) log.info({ table: tableId, version: update.version, events }, 'step');
    if (fault) {
      metrics.brokenTables.inc();
      log.error({ table: tableId, err: fault.cause }, 'A table broke; its hand was stopped and refunded');
    }
    deliver(update);
    const contest = before.table?.state.contest;
    if (contest && isContestNews(commit)) onContestNews(contest.code);
  }

  /** Applies another node's commit to this one's copy, so that the next command here need not read the table. */
  #follow({ update, revision }: PublishedCommit): void {
    const queue = this.queues.get(update.tableId);
    if (!queue?.isCurrent) return;
    const { known } = queue;
    queue.isCurrent = false;
    if (!known?.table || known.fault || known.version !== update.prev || update.closed) return;
    const { amendments, change } = revision;
    const table = (amendments > 0 ? amend(known.table, change) : change) as StoredTable;
    for (const [accountId, chips] of update.chips) known.balances.set(accountId, chips);
    queue.known = tableAfter(known, table, revision, potOfSoundTable(table.state));
    queue.isCurrent = true;
  }
}
