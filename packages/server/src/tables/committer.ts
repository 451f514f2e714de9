import type { Metrics } from '../base/metrics.js';
import type { RoomClock } from '../redis/room-clock.js';
import { loadScript } from '../redis/script.js';
import { StoreError } from '../base/failures.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { encodeBatch } from './batch.js';
import type { Commit } from './commit.js';
import { sealEnvelope } from './update.js';

const COMMIT = loadScript('commit');
/** Keeps each of the script's commands well under the 8,000 arguments that Lua can pass. */
const MAX_BATCH = 100;

/** A stored commit's stamp, or why it was not stored. */
export type Verdict =
  | number
  | [outcome: 'repeat', reply: string]
  | [outcome: 'stale' | 'signedOut' | 'tooManyTables' | 'roomFull'];

interface Waiting {
  commit: Commit;
  resolve: (verdict: Verdict) => void;
  reject: (error: unknown) => void;
}

/** Sends commits to Redis in batches, one batch at a time: the busier the node, the larger and cheaper they get. */
export class Committer {
  #waiting: Waiting[] = [];
  #busy = false;
  /** As of the last batch. A node that is alone has nobody to publish to, and sends no envelopes. */
  #hasCompany = false;

  constructor(
    private readonly nodeId: string,
    private readonly store: Store,
    private readonly clock: RoomClock,
    private readonly metrics: Metrics,
  ) {}

  commit(commit: Commit): Promise<Verdict> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      if (this.#busy) return;
      this.#busy = true;
      // By the next tick, every table that woke along with this one has added its commit.
      process.nextTick(() => void this.#flush());
    });
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, MAX_BATCH);
      try {
        const verdicts = await this.#send(batch.map(({ commit }) => commit));
        verdicts.forEach((verdict, index) => batch[index]?.resolve(verdict));
      } catch (error) {
        for (const { reject } of batch) reject(error);
        // The rest would only wait as long for the same end.
        for (const { reject } of this.#waiting.splice(0))
          reject(new StoreError(UNAVAILABLE, 'the last batch failed'));
      }
    }
    this.#busy = false;
  }

  async #send(commits: Commit[]): Promise<Verdict[]> {
    const envelopes = this.#hasCompany
      ? commits.map(({ news }) => (news ? sealEnvelope(news.heading, news.eventsJson) : ''))
      : [];
    const args = [this.nodeId].concat(encodeBatch(commits), envelopes);
    const startedAt = performance.now();
    const [roomMs, company, ...verdicts] = await this.store.write<[number, 0 | 1, ...Verdict[]]>(
      COMMIT,
      args,
    );
    this.clock.set(roomMs);
    this.metrics.commitSeconds.observe((performance.now() - startedAt) / 1000);
    this.#hasCompany = company === 1;
    return verdicts.length > 0 ? verdicts : this.#send(commits);
  }
}
