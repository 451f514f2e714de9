import type { Failure, Reply } from '@baize/protocol';
import { directionsDue, refuse } from '@baize/rules';
import { SESSION_EXPIRED } from '../accounts/sessions.js';
import { Batcher } from '../base/batcher.js';
import { failureOf } from '../base/failures.js';
import type { Limits } from '../base/limits.js';
import type { Log } from '../base/log.js';
import type { RoomClock } from '../redis/room-clock.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { Outcome } from '../tables/batch.js';
import type { Tables } from '../tables/tables.js';
import { type Command, runCommands } from './commit.js';
import { contestAfter, planOf } from './plan.js';
import { type LoadedContest, loadContest, noContest } from './stored-contest.js';

const COMMIT_CONTEST = loadScript('commit-contest');
const MAX_COMMANDS_PER_COMMIT = 250;
const MAX_QUEUE = 2000;
const MAX_STALE_COMMITS = 30;

const BUSY: Failure = {
  ...refuse('rate_limited.contestBusy', 'This contest is busy. Try again.'),
  retryAfterMs: 250,
};

export interface ContestsOptions {
  store: Store;
  clock: RoomClock;
  limits: Limits;
  log: Log;
  tables: Tables;
  /** This node has stored a change to a contest. */
  onChange: (code: string) => void;
}

interface Waiting {
  command: Command;
  done: (reply: Reply) => void;
}

/** A contest's waiting commands and its last known state. That is a cache and no more: Redis checks every commit. */
export class ContestQueue {
  /** Commands and reads that have not been answered. */
  waiting = 0;
  usedAt = 0;
  #cached: LoadedContest;
  readonly #batcher = new Batcher<Waiting>(MAX_COMMANDS_PER_COMMIT, (batch) => this.#settle(batch));

  constructor(
    code: string,
    private readonly options: ContestsOptions,
  ) {
    this.#cached = noContest(code);
  }

  get exists(): boolean {
    return this.#cached.state !== null;
  }

  async read(): Promise<LoadedContest> {
    return (this.#cached = await loadContest(this.options.store, this.#cached));
  }

  run(command: Command): Promise<Reply> {
    if (this.waiting > MAX_QUEUE) return Promise.resolve(BUSY);
    return new Promise((done) => this.#batcher.add({ command, done }));
  }

  async #settle(batch: Waiting[]): Promise<void> {
    let failure = BUSY;
    try {
      for (let stale = 0; batch.length > 0 && stale < MAX_STALE_COMMITS;)
        if (!(await this.#commit(batch))) stale += 1;
    } catch (error) {
      failure = failureOf(error, this.options.log);
    }
    for (const { done } of batch) done(failure);
  }

  /** Answers some commands and takes them out of the batch. False if the commit was stale, and answered none. */
  async #commit(batch: Waiting[]): Promise<boolean> {
    const { store, clock, limits, onChange } = this.options;
    // The tables' reports are outside the contest's version, so they are read anew for every commit.
    const before = await this.read();
    const commands = batch.map(({ command }) => command);
    const commit = runCommands(before, commands, clock.now(), limits);
    const after = contestAfter(commit);
    const [roomMs, outcome] = await store.write<[number, Outcome]>(COMMIT_CONTEST, [planOf(commit, after)]);
    clock.set(roomMs);
    if (outcome === 'stale') return false;
    if (typeof outcome !== 'number') {
      const [index, reply] = outcome;
      batch.splice(index, 1)[0]?.done(reply ? (JSON.parse(reply) as Reply) : SESSION_EXPIRED);
      return true;
    }
    this.#cached = after;
    if (after !== before) onChange(after.code);
    await this.#directTables(after);
    for (const { reply } of commit.answers) batch.shift()?.done(reply);
    return true;
  }

  /** What a table should be doing follows from the stored contest, so whatever fails here is done at the next tick. */
  async #directTables({ state, progress }: LoadedContest): Promise<void> {
    const due = state ? directionsDue(state, progress, this.options.limits) : [];
    await Promise.all(due.map((each) => this.options.tables.run({ type: 'direct', ...each })));
  }
}
