import type { Reply } from '@baize/protocol';
import { lastPart, prefixRange } from '../tables/listing.js';
import { deadlineIdOf } from '../tables/report.js';
import type { Command } from './commit.js';
import { ContestQueue, type ContestsOptions } from './contest-queue.js';
import type { LoadedContest } from './stored-contest.js';

const DROPS_PER_STEP = 10;
/** A damaged contest would otherwise be tried, and logged, every second. */
const RETRY_DAMAGED_MS = 10 * 60_000;

/** The way to read and change contests. Like a table, a contest has no home node. */
export class Contests {
  readonly #queues = new Map<string, ContestQueue>();

  constructor(private readonly options: ContestsOptions) {}

  get isIdle(): boolean {
    return [...this.#queues.values()].every(({ waiting }) => waiting === 0);
  }

  run(command: Command): Promise<Reply> {
    return this.#use(command.code, (queue) => queue.run(command));
  }

  /** The contest as it is now. */
  read(code: string): Promise<LoadedContest> {
    return this.#use(code, (queue) => queue.read());
  }

  async tick(code: string): Promise<void> {
    const { store, clock } = this.options;
    const reply = await this.run({ type: 'tick', code });
    if (!reply.ok && reply.code === 'internal_error')
      await store.run([['ZADD', store.keys.deadlines, clock.now() + RETRY_DAMAGED_MS, deadlineIdOf(code)]]);
  }

  /** Results go when they are older or more than hand records may be. Says whether there may be more to drop. */
  async dropOldResults(): Promise<boolean> {
    const { store, limits } = this.options;
    const range = prefixRange('finished');
    const [oldest, count] = await store.read((redis, keys) =>
      Promise.all([
        redis.zrangebylex(keys.contestIndex, ...range, 'LIMIT', 0, DROPS_PER_STEP),
        redis.zlexcount(keys.contestIndex, ...range),
      ]),
    );
    const isOld = (member: string) => Number(member.split(':')[1]) < Date.now() - limits.handRecordMs;
    const due = oldest.filter((member, index) => isOld(member) || index < count - limits.handRecords);
    const replies = await Promise.all(
      due.map((member) => this.run({ type: 'drop', code: lastPart(member) })),
    );
    return replies.filter(({ ok }) => ok).length === DROPS_PER_STEP;
  }

  forgetUnused(forMs: number): void {
    const before = performance.now() - forMs;
    for (const [code, { waiting, usedAt }] of this.#queues)
      if (waiting === 0 && usedAt < before) this.#queues.delete(code);
  }

  async #use<Result>(code: string, work: (queue: ContestQueue) => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(code) ?? new ContestQueue(code, this.options);
    this.#queues.set(code, queue);
    queue.waiting += 1;
    try {
      return await work(queue);
    } finally {
      queue.usedAt = performance.now();
      if (--queue.waiting === 0 && !queue.exists) this.#queues.delete(code);
    }
  }
}
