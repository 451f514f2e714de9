import { type ContestRequest, normalizeContestCode } from '@baize/rules';
import { Contest } from './contest.js';
import { ContestFollower } from './contest-follower.js';
import { BaizeError } from './error.js';
import type { Link } from './link.js';
import type { Outbox } from './outbox.js';
import { randomHex } from './random.js';
import type { Table } from './table.js';

/** The contests that one connection watches. */
export class FollowedContests {
  readonly #followed = new Map<string, { follower: ContestFollower; contest: Contest }>();

  constructor(
    link: Link,
    private readonly outbox: Outbox,
    private readonly watchTable: (tableId: string) => Promise<Table>,
  ) {
    const followerOf = (code: string) => this.#followed.get(code)?.follower;
    link.socket.on('contest', (view) => {
      const follower = followerOf(view.code);
      if (follower && !follower.ended) follower.take(view);
      else this.#unwatch(view.code);
    });
    link.socket.on('contestGone', (gone) => followerOf(gone.contest)?.end(new BaizeError(gone)));
  }

  async create(options: ContestRequest, follows?: string): Promise<Contest> {
    const { contest } = await this.outbox.send('createContest', { id: randomHex(8), options, follows });
    return this.watch(contest);
  }

  async enter(code: string): Promise<Contest> {
    await this.outbox.send('enterContest', { id: randomHex(8), code });
    return this.watch(code);
  }

  async watch(typed: string): Promise<Contest> {
    const code = normalizeContestCode(typed);
    const known = this.#followed.get(code);
    const { follower, contest } = known && !known.follower.ended ? known : this.#track(code);
    await follower.catchUp();
    if (follower.ended) throw follower.ended;
    return contest;
  }

  catchUp(): void {
    for (const { follower } of this.#followed.values()) void follower.catchUp();
  }

  end(reason: BaizeError): void {
    for (const { follower } of this.#followed.values()) follower.end(reason);
  }

  #unwatch(code: string): void {
    this.outbox.unsubscribe(
      'unwatchContest',
      { code },
      () => this.#followed.get(code)?.follower.ended === null,
    );
  }

  #track(code: string): { follower: ContestFollower; contest: Contest } {
    for (const [other, { follower }] of this.#followed) if (follower.ended) this.#followed.delete(other);
    const follower = new ContestFollower(code, this.outbox);
    const contest = new Contest(follower, this.outbox, {
      watchTable: this.watchTable,
      create: (options, follows) => this.create(options, follows),
      release: () => this.#unwatch(code),
    });
    this.#followed.set(code, { follower, contest });
    return { follower, contest };
  }
}
