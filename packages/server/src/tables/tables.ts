import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { Failure, Reply } from '@baize/protocol';
import { dealCards, itemAt, refuse } from '@baize/rules';
import { SESSION_EXPIRED } from '../accounts/sessions.js';
import type { Limits } from '../base/limits.js';
import type { Log } from '../base/log.js';
import type { Metrics } from '../base/metrics.js';
import type { RoomClock } from '../redis/room-clock.js';
import { INTERNAL_ERROR, StoreError } from '../base/failures.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { type Commit, commitOf } from './commit.js';
import { Committer, type Verdict } from './committer.js';
import type { TableUpdate } from './update.js';
import type { Job, Command } from './job.js';
import { type Run, runJobs, type World } from './run-rules.js';
import { restoreVersion, salvage, withTruePot } from './salvage.js';
import { type LoadedTable, loadTable, seatedAccounts } from './stored-table.js';

const MAX_QUEUE = 64;
const MAX_JOBS_PER_COMMIT = 8;
const MAX_ATTEMPTS = 30;

const BUSY: Failure = {
  ok: false,
  code: 'rate_limited',
  message: 'This table is busy. Try again.',
  retryAfterMs: 250,
};
const LIMITS = {
  tooManyTables: refuse('limit_reached', 'You are at too many tables. Leave one first.'),
  roomFull: refuse('limit_reached', 'The room has as many tables as it allows. Join one of them.'),
};

export interface TablesOptions {
  nodeId: string;
  store: Store;
  clock: RoomClock;
  limits: Limits;
  log: Log;
  metrics: Metrics;
  trace?: boolean;
  dealCards?: World['dealCards'];
  /** Hands a stored commit to this node's watchers, and says whether it went out at once. */
  deliver?: (envelope: TableUpdate) => boolean;
  /** A commit may have been stored without being delivered. */
  onDoubt?: () => void;
}

/** A table's waiting jobs and its last known state. It is a cache and no more: Redis checks every commit. */
interface TableQueue {
  queue: Job[];
  loaded: LoadedTable | null;
  /** Whose balances to read along with the table. */
  accounts: string[];
  usedAt: number;
}

/** The commit path: run the rules on the table as last seen, have Redis check and store the result, then tell. */
export class Tables {
  readonly #desks = new Map<string, TableQueue>();
  readonly #committer: Committer;
  #nextTurn: Promise<void> | null = null;
  #working = 0;

  constructor(private readonly options: TablesOptions) {
    this.#committer = new Committer(options.nodeId, options.store, options.clock, options.metrics);
  }

  get isIdle(): boolean {
    return this.#working === 0;
  }

  submit(tableId: string, job: Job): void {
    let desk = this.#desks.get(tableId);
    if (!desk) this.#desks.set(tableId, (desk = { queue: [], loaded: null, accounts: [], usedAt: 0 }));
    if (desk.queue.length >= MAX_QUEUE) return job.done(BUSY, false);
    if (desk.queue.push(job) === 1) void this.#work(tableId, desk);
  }

  /** For the server's own orders. */
  order(tableId: string, order: Command): Promise<Reply> {
    return new Promise((done) => this.submit(tableId, { order, done }));
  }

  /** Another node has changed the table, so a commit from the cache would only come back stale. */
  forget(tableId: string): void {
    const desk = this.#desks.get(tableId);
    if (desk) desk.loaded = null;
  }

  forgetUnused(forMs: number): void {
    const before = performance.now() - forMs;
    for (const [tableId, { queue, usedAt }] of this.#desks) {
      if (queue.length === 0 && usedAt < before) this.#desks.delete(tableId);
    }
  }

  async #work(tableId: string, desk: TableQueue): Promise<void> {
    this.#working += 1;
    // Waiting for the end of this round of socket reads lets its commands share a batch.
    await (this.#nextTurn ??= nextTurnOfLoop().then(() => void (this.#nextTurn = null)));
    for (let more = true; more;) {
      let answers: { reply: Reply; announced: boolean }[];
      try {
        answers = await this.#serve(tableId, desk);
      } catch (error) {
        answers = this.#abandon(tableId, desk, error);
      }
      const jobs = desk.queue.splice(0, answers.length);
      more = desk.queue.length > 0;
      answers.forEach(({ reply, announced }, index) => jobs[index]?.done(reply, announced));
    }
    desk.usedAt = performance.now();
    if (!desk.loaded?.table && desk.queue.length === 0 && desk.accounts.length === 0)
      this.#desks.delete(tableId);
    this.#working -= 1;
  }

  /** Settles the first job in the queue, and as many after it as can share its commit. */
  async #serve(tableId: string, desk: TableQueue): Promise<{ reply: Reply; announced: boolean }[]> {
    let most = MAX_JOBS_PER_COMMIT;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const loaded = desk.loaded ?? (await this.#load(tableId, desk));
      const prepared = this.#prepare(tableId, loaded, desk.queue.slice(0, most));
      if ('fault' in prepared && loaded.version === '' && (loaded.table ?? loaded.pot)) {
        await restoreVersion(this.options.store, tableId);
        desk.loaded = null;
        continue;
      }
      const { run, commit } = 'fault' in prepared ? await this.#salvage(tableId, loaded, desk) : prepared;
      const verdict: Verdict = await this.#committer.commit(commit);
      if (typeof verdict === 'number') {
        if ('fault' in prepared) this.#reportFault(tableId, prepared.fault);
        const announced = this.#adopt(desk, loaded, run, commit, verdict);
        return run.replies.map((reply) => ({ reply, announced: announced && reply.ok }));
      }
      if (verdict[0] === 'stale') {
        this.options.metrics.staleCommits.inc();
        desk.loaded = null;
      } else if (run.replies.length > 1) {
        most = 1;
      } else if (verdict[0] === 'repeat') {
        return [{ reply: JSON.parse(verdict[1]) as Reply, announced: false }];
      } else if (verdict[0] === 'signedOut') {
        return [{ reply: SESSION_EXPIRED, announced: false }];
      } else {
        itemAt(desk.queue, 0).refusal = LIMITS[verdict[0]];
      }
    }
    return [{ reply: BUSY, announced: false }];
  }

  async #load(tableId: string, desk: TableQueue): Promise<LoadedTable> {
    const askers = desk.queue.flatMap(({ order }) => ('by' in order ? [order.by.playerId] : []));
    const loaded = await loadTable(this.options.store, tableId, [...desk.accounts, ...askers]);
    desk.accounts = loaded.table ? seatedAccounts(loaded.table.state) : [];
    return (desk.loaded = loaded);
  }

  #world(): World {
    const { clock, limits } = this.options;
    return { now: clock.now(), limits, dealCards: this.options.dealCards ?? dealCards };
  }

  #prepare(
    tableId: string,
    loaded: LoadedTable,
    jobs: Job[],
  ): { run: Run; commit: Commit } | { fault: unknown } {
    try {
      const run = runJobs(tableId, loaded, jobs, this.#world());
      return { run, commit: commitOf(tableId, loaded, run.change, this.options.limits) };
    } catch (fault) {
      return jobs.length > 1 ? this.#prepare(tableId, loaded, jobs.slice(0, 1)) : { fault };
    }
  }

  async #salvage(
    tableId: string,
    loaded: LoadedTable,
    desk: TableQueue,
  ): Promise<{ run: Run; commit: Commit }> {
    const recounted = await withTruePot(this.options.store, tableId, loaded);
    return salvage(tableId, recounted, itemAt(desk.queue, 0), this.#world());
  }

  /** Takes a stored commit as the table's state, and tells the watchers. */
  #adopt(
    desk: TableQueue,
    before: LoadedTable,
    { change, replies }: Run,
    { plan, news }: Commit,
    stamp: number,
  ): boolean {
    const { metrics, log, trace, deliver } = this.options;
    if (change.commands.length > 0) metrics.commands.inc(change.commands.length);
    if (!news) return false;
    const { table, posting, record, events } = change;
    for (const { accountId, chips } of posting.holdings) before.balances.set(accountId, chips);
    desk.loaded = table && {
      version: news.heading.version,
      table,
      amendments: plan.amendment ?? 0,
      pot: posting.pot,
      balances: before.balances,
      stamp,
    };
    desk.accounts = news.heading.audience?.seated ?? (table ? desk.accounts : []);
    if (record) metrics.hands.inc();
    if (trace) log.info({ table: plan.tableId, version: plan.version, events }, 'step');

    const acks = replies
      .map(({ ok }, index) => ok && desk.queue[index]?.origin?.id)
      .filter((id) => typeof id === 'string');
    return deliver?.({ heading: news.heading, eventsJson: news.eventsJson, events, stamp, acks }) ?? false;
  }

  #reportFault(tableId: string, fault: unknown): void {
    this.options.metrics.brokenTables.inc();
    this.options.log.error(
      { table: tableId, err: fault },
      'A table broke; its hand was stopped and refunded',
    );
  }

  /** Answers the whole queue after a failure. Only the jobs at its front can have reached Redis. */
  #abandon(tableId: string, desk: TableQueue, error: unknown): { reply: Reply; announced: boolean }[] {
    desk.loaded = null;
    this.options.onDoubt?.();
    if (!(error instanceof StoreError))
      this.options.log.error({ table: tableId, err: error }, 'A commit failed');
    const failure = error instanceof StoreError ? error.failure : INTERNAL_ERROR;
    return desk.queue.map((_, index) => ({
      reply: index < MAX_JOBS_PER_COMMIT ? failure : UNAVAILABLE,
      announced: false,
    }));
  }
}
