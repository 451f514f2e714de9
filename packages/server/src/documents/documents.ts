// The commit path, for tables and contests alike: run the rules on the document as it was last seen, have Redis check
// and store the result, and then answer. If anything was out of date, read the document and run the rules again.
import type { Failure, Reply } from '@baize/protocol';
import { itemAt, refuse } from '@baize/rules';
import { SESSION_EXPIRED } from '../accounts/sessions.js';
import { Batcher } from '../base/batcher.js';
import { failureOf, StoreError } from '../base/failures.js';
import type { Log } from '../base/log.js';
import type { Metrics } from '../base/metrics.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import type { KeyName } from '../redis/keys.js';
import type { RoomClock } from '../redis/room-clock.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import type { Answer, DocumentCommand } from './command.js';
import { type Plan, type Premises, storePlans, type Verdict } from './plan.js';
import { type Done, Queue, type Waiting } from './queue.js';
import type { Versioned } from './version.js';

const MAX_BATCH = 100;
const MAX_LOADS = 30;
const BUSY: Failure = {
  ...refuse('rate_limited.busy', 'This table or contest is busy. Try again.'),
  retryAfterMs: 250,
};

export interface DocumentsOptions {
  nodeId: string;
  store: Store;
  clock: RoomClock;
  log: Log;
  metrics: Metrics;
  heartbeat: Heartbeat;
}

/** What some commands would do to a document. */
export interface Proposal<Loaded> {
  /** To as many of the commands as it covers, from the first. The others wait for the next commit. */
  answers: Answer[];
  plan: Plan;
  after: Loaded;
  /** Runs once Redis has stored the plan. The commands are answered when it is done. */
  onStored: (stamp: number) => Promise<void> | void;
}

interface Sent<Loaded, Command extends DocumentCommand> {
  queue: Queue<Loaded, Command>;
  before: Loaded;
  taken: Waiting<Command>[];
  proposal: Proposal<Loaded>;
}

/** All the documents of one kind, as one node reads and changes them. None has a home node. */
export abstract class Documents<Loaded extends Versioned, Command extends DocumentCommand> {
  protected readonly queues = new Map<string, Queue<Loaded, Command>>();
  readonly #batcher = new Batcher<Queue<Loaded, Command>>(MAX_BATCH, (queues) => this.#commit(queues));
  #isAlone = false;

  constructor(
    private readonly node: DocumentsOptions,
    private readonly kind: { versions: KeyName; maxWaiting: number; maxPerCommit: number },
  ) {}

  protected abstract idOf(command: Command): string;
  protected abstract load(id: string, known: Loaded | null, commands: Command[]): Promise<Loaded>;
  /** Runs the rules. Anything that it throws but a `StoreError` means that the document is broken. */
  protected abstract propose(
    loaded: Loaded,
    commands: Command[],
    premises: Premises,
  ): Proposal<Loaded> | Promise<Proposal<Loaded>>;
  /** Reads what is needed to mend a document for which `propose` threw. Rejects if it cannot be mended. */
  protected abstract loadBroken(loaded: Loaded, cause: unknown): Promise<Loaded>;

  get isIdle(): boolean {
    return [...this.queues.values()].every(({ isActive }) => !isActive);
  }

  submit(command: Command, done: Done): void {
    const queue = this.queueOf(this.idOf(command));
    // A full queue refuses only those who are in it, so that one sender cannot keep the players from moving.
    if (queue.waiting.length >= this.kind.maxWaiting && queue.holdsSenderOf(command)) return done(BUSY);
    queue.waiting.push({ command, done });
    if (!queue.isActive) this.#advance(queue);
  }

  run(command: Command): Promise<Reply> {
    return new Promise((done) => this.submit(command, done));
  }

  /** Has the document read again before its next commit. */
  forget(id: string): void {
    const queue = this.queues.get(id);
    if (queue) queue.isCurrent = false;
  }

  forgetUnused(forMs: number): void {
    const before = performance.now() - forMs;
    for (const { id, isActive, usedAt } of this.queues.values())
      if (!isActive && usedAt < before) this.queues.delete(id);
  }

  protected queueOf(id: string): Queue<Loaded, Command> {
    let queue = this.queues.get(id);
    if (!queue) this.queues.set(id, (queue = new Queue(id)));
    return queue;
  }

  /** A document is due until its `tick` is stored, so one may be asked for again and again meanwhile. */
  protected awaitsTick(id: string): boolean {
    return this.queues.get(id)?.waiting.some(({ command }) => command.type === 'tick') ?? false;
  }

  /** Moves a queue on to what it needs next: its document, a place in a batch, or nothing. */
  #advance(queue: Queue<Loaded, Command>): void {
    if (queue.loads > MAX_LOADS) queue.answer(queue.waiting.splice(0, 1), BUSY);
    queue.isActive = queue.waiting.length > 0;
    queue.usedAt = performance.now();
    if (!queue.isActive) {
      if (!queue.known?.version) this.queues.delete(queue.id);
    } else if (queue.isCurrent) this.#batcher.add(queue);
    else void this.#read(queue, this.load(queue.id, queue.known, queue.commands()));
  }

  async #read(queue: Queue<Loaded, Command>, loading: Promise<Loaded>): Promise<void> {
    queue.loads += 1;
    queue.isCurrent = false;
    try {
      queue.known = await loading;
      queue.isCurrent = true;
    } catch (error) {
      queue.answer(queue.waiting.splice(0), failureOf(error, this.node.log));
    }
    this.#advance(queue);
  }

  async #commit(queues: Queue<Loaded, Command>[]): Promise<void> {
    const { nodeId, store, clock, heartbeat, metrics } = this.node;
    const premises = { now: clock.now(), isAlone: this.#isAlone };
    const taken = await Promise.all(queues.map((queue) => this.#take(queue, premises)));
    const batch = taken.filter((sent) => sent !== null);
    if (batch.length === 0) return;
    const plans = batch.map(({ proposal }) => proposal.plan);
    const startedAt = performance.now();
    const result = await storePlans(store, {
      nodeId,
      acknowledged: heartbeat.acknowledged,
      versions: this.kind.versions,
      plans,
      ...premises,
    }).catch((error: unknown) => this.#abandon(batch, error));
    if (!result) return;
    clock.set(result.now);
    heartbeat.acknowledge(result.writeCount);
    this.#isAlone = result.isAlone;
    metrics.commitSeconds.observe((performance.now() - startedAt) / 1000);
    batch.forEach((sent, index) => void this.#settle(sent, itemAt(result.verdicts, index)));
  }

  /** Runs some of a queue's commands, and takes them out of it. Null if the document must be read first. */
  async #take(
    queue: Queue<Loaded, Command>,
    premises: Premises,
    most = this.kind.maxPerCommit,
  ): Promise<Sent<Loaded, Command> | null> {
    const before = queue.known;
    if (!before || !queue.isCurrent) return (this.#advance(queue), null);
    try {
      const proposal = await this.propose(before, queue.commands(most), premises);
      return { queue, before, proposal, taken: queue.waiting.splice(0, proposal.answers.length) };
    } catch (cause) {
      if (cause instanceof StoreError) {
        queue.isCurrent = false;
        queue.answer(queue.waiting.splice(0), cause.failure);
        return (this.#advance(queue), null);
      }
      // Commands ahead of the one that breaks the document still count.
      if (most > 1) return this.#take(queue, premises, 1);
      void this.#read(queue, this.loadBroken(before, cause));
      return null;
    }
  }

  async #settle(sent: Sent<Loaded, Command>, verdict: Verdict): Promise<void> {
    const { queue, before, taken, proposal } = sent;
    const { answers, after } = proposal;
    try {
      if (typeof verdict === 'number') {
        queue.known = after;
        const followUp = proposal.onStored(verdict);
        if (followUp) await followUp;
        const version = after.version === before.version ? undefined : after.version;
        for (const { reply } of answers) queue.answer(taken.splice(0, 1), reply, version);
      } else this.#putBack(sent, verdict);
      this.#advance(queue);
    } catch (error) {
      this.#abandon([sent], error);
    }
  }

  /** The commands of a commit that was not stored are run again, but for one that Redis has answered. */
  #putBack({ queue, before, taken }: Sent<Loaded, Command>, verdict: Exclude<Verdict, number>): void {
    // The commit that overtook this one may have arrived by now, and then there is no need to read it.
    if (queue.known === before) queue.isCurrent = false;
    if (verdict === 'stale') this.node.metrics.staleCommits.inc();
    else {
      const [index, reply] = verdict;
      queue.answer(taken.splice(index, 1), reply ? (JSON.parse(reply) as Reply) : SESSION_EXPIRED);
    }
    queue.waiting.unshift(...taken.splice(0));
  }

  /** Answers every waiting command after a failure. Only those that were sent can have reached Redis. */
  #abandon(batch: Sent<Loaded, Command>[], error: unknown): void {
    // A commit may have been stored without anyone being told.
    this.node.heartbeat.doubt();
    const failure = failureOf(error, this.node.log);
    for (const { queue, taken } of batch) queue.answer(taken, failure);
    // The rest would only wait as long for the same end.
    for (const queue of [...batch.map(({ queue }) => queue), ...this.#batcher.takeWaiting()]) {
      queue.isCurrent = false;
      queue.answer(queue.waiting.splice(0), UNAVAILABLE);
      this.#advance(queue);
    }
  }
}
