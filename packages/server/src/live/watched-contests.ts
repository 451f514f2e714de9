import type { Reply } from '@baize/protocol';
import { refuse, type StandingsRange } from '@baize/rules';
import { MAX_WATCHED_CONTESTS } from '../base/limits.js';
import type { Log } from '../base/log.js';
import { repeat, reportTo } from '../base/periodic.js';
import type { Contests } from '../contests/contests.js';
import { NO_SUCH_CONTEST } from '../contests/stored-contest.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import type { Connection } from './connection.js';
import { ContestFeed } from './contest-feed.js';
import { Groups } from './groups.js';

/** How soon a change that another node made is noticed. */
const POLL_MS = 200;
const WATCHING_TOO_MANY = refuse(
  'limit_reached.watched_contests',
  'One connection can watch {most} contests at most.',
  { most: MAX_WATCHED_CONTESTS },
);

/** The contests that this node's connections watch. One read compares all their versions with Redis's. */
export class WatchedContests {
  readonly #watched = new Map<string, ContestFeed>();
  readonly #bySocket = new Groups<ContestFeed>();
  readonly stop: () => void;

  constructor(
    private readonly store: Store,
    private readonly contests: Contests,
    private readonly log: Log,
  ) {
    this.stop = repeat(
      () => POLL_MS,
      () => this.#poll(),
      reportTo(log, 'look at contests'),
    );
  }

  connections(): Connection[] {
    return [...this.#watched.values()].flatMap(({ watchers }) => [...watchers.keys()]);
  }

  watchersOf(code: string): Iterable<Connection> {
    return this.#watched.get(code)?.watchers.keys() ?? [];
  }

  codesOf({ socket }: Connection): string[] {
    return this.#bySocket.get(socket.id).map(({ code }) => code);
  }

  isWatching(connection: Connection, code: string): boolean {
    return this.#watched.get(code)?.watchers.has(connection) ?? false;
  }

  async watch(connection: Connection, code: string, range: StandingsRange): Promise<Reply> {
    const { socket } = connection;
    const others = this.#bySocket.get(socket.id).filter((each) => each.code !== code);
    if (others.length >= MAX_WATCHED_CONTESTS) return WATCHING_TOO_MANY;
    const watched = this.#watched.get(code) ?? new ContestFeed(code, this.contests);
    this.#watched.set(code, watched);
    watched.arriving += 1;
    try {
      await watched.refresh();
    } finally {
      watched.arriving -= 1;
    }
    if (socket.disconnected) return UNAVAILABLE;
    this.unwatch(connection, code);
    if (!watched.admit(connection, range)) return NO_SUCH_CONTEST;
    this.#bySocket.add(socket.id, watched);
    return { ok: true };
  }

  /** Without a code, all that the connection watches. */
  unwatch(connection: Connection, code?: string): void {
    for (const watched of this.#bySocket.get(connection.socket.id)) {
      if (code !== undefined && watched.code !== code) continue;
      watched.watchers.delete(connection);
      this.#bySocket.delete(connection.socket.id, watched);
    }
  }

  refresh(code: string): void {
    this.#watched.get(code)?.refresh().catch(reportTo(this.log, 'refresh a contest'));
  }

  async #poll(): Promise<void> {
    for (const { code, watchers, arriving } of this.#watched.values())
      if (watchers.size === 0 && arriving === 0) this.#watched.delete(code);
    const all = [...this.#watched.values()];
    if (all.length === 0) return;
    const versions = await this.store.read((redis, keys) =>
      redis.hmget(keys.contestVersions, ...all.map(({ code }) => code)),
    );
    all.forEach((watched, index) => watched.isDue(versions[index] ?? '') && this.refresh(watched.code));
  }
}
