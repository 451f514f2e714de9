import type { Failure, Reply } from '@baize/protocol';
import { dealCards, itemAt } from '@baize/rules';
import { refuse } from '@baize/rules';
import { SESSION_EXPIRED } from '../accounts/sessions.js';
import { Batcher } from '../base/batcher.js';
import { failureOf } from '../base/failures.js';
import type { Limits } from '../base/limits.js';
import type { Log } from '../base/log.js';
import type { Metrics } from '../base/metrics.js';
import type { Bus } from '../redis/bus.js';
import type { RoomClock } from '../redis/room-clock.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { Batch, type Outcome } from './batch.js';
import type { Command } from './command.js';
import { type Commit, runCommands, type World } from './commit.js';
import { loadBrokenTable, salvage } from './salvage.js';
import { type LoadedTable, loadTable, seatedAccounts } from './stored-table.js';
import { TableQueue } from './table-queue.js';
import { decodeHeard, type TableUpdate, updateOf } from './update.js';

const MAX_QUEUE = 64;
const MAX_COMMANDS_PER_COMMIT = 8;
/** Keeps each of the script's commands well under the 8,000 arguments that Lua can pass. */
const MAX_BATCH = 100;
const MAX_LOADS = 30;

const BUSY: Failure = {
  ...refuse('rate_limited.tableBusy', 'This table is busy. Try again.'),
  retryAfterMs: 250,
};

export interface TablesOptions {
  bus: Bus;
  store: Store;
  clock: RoomClock;
  limits: Limits;
  log: Log;
  metrics: Metrics;
  trace: boolean;
  dealCards: World['dealCards'] | undefined;
  /** Hands a stored commit, from any node, to this node's watchers. */
  deliver: (update: TableUpdate) => void;
  /** A commit may have been stored without being delivered. */
  onDoubt: () => void;
}

interface Sent {
  queue: TableQueue;
  commit: Commit;
  update: TableUpdate | null;
}

/** The commit path: run the rules on the table as last seen, have Redis check and store the result, then tell. */
export class Tables {
  readonly #queues = new Map<string, TableQueue>();
  readonly #batcher = new Batcher<TableQueue>(MAX_BATCH, (queues) => this.#commit(queues));

  constructor(private readonly options: TablesOptions) {
    options.bus.on('commits', (text) => {
      this.#batcher.heardOther();
      const commits = decodeHeard(text);
      for (const { update } of commits) options.deliver(update);
      for (const heard of commits) this.#queues.get(heard.update.tableId)?.follow(heard);
    });
  }

  get isIdle(): boolean {
    return [...this.#queues.values()].every(({ isActive }) => !isActive);
  }

  submit(command: Command, done: (reply: Reply) => void): void {
    let queue = this.#queues.get(command.tableId);
    if (!queue) this.#queues.set(command.tableId, (queue = new TableQueue(command.tableId)));
    // A full queue refuses only those who are in it, so that one sender cannot keep the players from moving.
    if (queue.commands.length >= MAX_QUEUE && queue.holdsSenderOf(command)) return done(BUSY);
    queue.push(command, done);
    if (!queue.isActive) this.#advance(queue);
  }

  run(command: Command): Promise<Reply> {
    return new Promise((done) => this.submit(command, done));
  }

  /** Has a table look at the time. It is due until that is stored, so this may be asked again meanwhile. */
  tick(tableId: string): void {
    const isWaiting = this.#queues.get(tableId)?.commands.some(({ type }) => type === 'tick');
    if (!isWaiting) this.submit({ tableId, type: 'tick' }, () => undefined);
  }

  /** For a table whose copy here is known to be out of date. */
  forget(tableId: string): void {
    const queue = this.#queues.get(tableId);
    if (queue) queue.cached = null;
  }

  forgetUnused(forMs: number): void {
    const before = performance.now() - forMs;
    for (const { tableId, isActive, usedAt } of this.#queues.values())
      if (!isActive && usedAt < before) this.#queues.delete(tableId);
  }

  /** Moves a queue on to what it needs next: its table, a place in a batch, or nothing. */
  #advance(queue: TableQueue): void {
    if (queue.loads > MAX_LOADS) queue.answer(0, BUSY);
    queue.isActive = queue.commands.length > 0;
    queue.usedAt = performance.now();
    if (!queue.isActive) {
      if (queue.accounts.length === 0 && !queue.cached?.table) this.#queues.delete(queue.tableId);
    } else if (queue.cached) this.#batcher.add(queue);
    else {
      const askers = queue.commands.flatMap((command) => ('by' in command ? [command.by.playerId] : []));
      void this.#load(queue, loadTable(this.options.store, queue.tableId, [...queue.accounts, ...askers]));
    }
  }

  async #load(queue: TableQueue, loading: Promise<LoadedTable>): Promise<void> {
    try {
      queue.loads += 1;
      const { table } = (queue.cached = await loading);
      queue.accounts = table ? seatedAccounts(table.state) : [];
    } catch (error) {
      queue.refuse(failureOf(error, this.options.log));
    }
    this.#advance(queue);
  }

  async #commit(queues: TableQueue[]): Promise<void> {
    const { store, bus, clock, limits, metrics } = this.options;
    const world = { now: clock.now(), limits, dealCards: this.options.dealCards ?? dealCards };
    const batch = new Batch(world.now);
    const sent = queues.map((queue) => this.#prepare(queue, world, batch)).filter((entry) => entry !== null);
    if (sent.length === 0) return;
    const startedAt = performance.now();
    const result = await batch.send(store, bus.nodeId).catch((error: unknown) => this.#abandon(sent, error));
    if (!result) return;
    const [roomMs, ...outcomes] = result;
    clock.set(roomMs);
    metrics.commitSeconds.observe((performance.now() - startedAt) / 1000);
    sent.forEach((entry, index) => {
      try {
        this.#settle(entry, itemAt(outcomes, index));
        this.#advance(entry.queue);
      } catch (error) {
        this.#abandon([entry], error);
      }
    });
  }

  /** Runs a queue's commands and adds their commit to the batch. Null if the table must be read again first. */
  #prepare(queue: TableQueue, world: World, batch: Batch, count = MAX_COMMANDS_PER_COMMIT): Sent | null {
    const { cached, commands } = queue;
    if (!cached) return (this.#advance(queue), null);
    try {
      const commit = cached.fault
        ? salvage(cached, itemAt(commands, 0), world)
        : runCommands(cached, commands.slice(0, count), world);
      const update = updateOf(commit);
      batch.add(commit, update, this.options.bus.hears(queue.topic));
      return { queue, commit, update };
    } catch (cause) {
      // Commands ahead of the one that breaks the table still count.
      if (count > 1) return this.#prepare(queue, world, batch, 1);
      queue.cached = null;
      void this.#load(queue, loadBrokenTable(this.options.store, cached, cause));
      return null;
    }
  }

  /** Commands that are left unanswered stay in the queue, and are run again. */
  #settle({ queue, commit, update }: Sent, outcome: Outcome): void {
    const { metrics } = this.options;
    if (outcome === 'stale') {
      metrics.staleCommits.inc();
      // The commit that overtook it may have been heard by now.
      if (queue.cached === commit.before) queue.cached = null;
    } else if (typeof outcome !== 'number') {
      const [index, reply] = outcome;
      queue.answer(index, reply ? (JSON.parse(reply) as Reply) : SESSION_EXPIRED);
      if (commit.before.fault) queue.cached = null;
    } else {
      if (update) this.#adopt(queue, commit, update, outcome);
      for (const { command, reply } of commit.answers) {
        if (command.origin) metrics.commands.inc();
        queue.answer(0, reply);
      }
    }
  }

  /** Takes a stored commit as the table's state, and tells the watchers. */
  #adopt(queue: TableQueue, commit: Commit, update: TableUpdate, stamp: number): void {
    const { metrics, log, trace, deliver } = this.options;
    const { before, table, amendments, transfers, events } = commit;
    const { tableId, balances, subscribers, fault } = before;
    const { version } = update;
    update.stamp = stamp;
    for (const [accountId, chips] of update.chips) balances.set(accountId, chips);
    queue.cached = table && {
      tableId,
      version,
      table,
      amendments,
      pot: transfers.pot,
      balances,
      stamp,
      subscribers,
    };
    queue.accounts = update.audience?.seated ?? (table ? queue.accounts : []);
    if (commit.record) metrics.hands.inc();
    if (trace) log.info({ table: tableId, version, events }, 'step');
    if (fault) {
      metrics.brokenTables.inc();
      log.error({ table: tableId, err: fault.cause }, 'A table broke; its hand was stopped and refunded');
    }
    deliver(update);
  }

  /** Answers every waiting command after a failure. Only those that were sent can have reached Redis. */
  #abandon(sent: Sent[], error: unknown): void {
    this.options.onDoubt();
    const failure = failureOf(error, this.options.log);
    for (const { queue, commit } of sent) {
      queue.cached = null;
      queue.refuse(failure, commit.answers.length);
    }
    // The rest would only wait as long for the same end.
    for (const queue of [...sent.map(({ queue }) => queue), ...this.#batcher.takeWaiting()]) {
      queue.refuse(UNAVAILABLE);
      this.#advance(queue);
    }
  }
}
