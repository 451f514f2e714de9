import { setTimeout as sleep } from 'node:timers/promises';
import { type StandingsRange, viewsOfContest } from '@baize/rules';
import type { Contests } from '../contests/contests.js';
import { type LoadedContest, NO_SUCH_CONTEST } from '../contests/stored-contest.js';
import type { Connection } from './connection.js';
import { EncodedViews } from './encoded-views.js';
import { packet, packetOfJson } from './packet.js';

const MIN_PAUSE_MS = 1000;
/** A crowd gets new standings less often, so that their cost to the node has a ceiling. */
const PAUSE_MS_PER_WATCHER = 10;
/** Reading a round costs by its tables, so a large one is read at most so often, for all who asked meanwhile. */
const READ_GAP_MS_PER_TABLE = 0.5;

interface Watcher {
  range: StandingsRange;
  /** Entrants are many and have their tables to look at. The others are a host and a projector or two. */
  group: 'entrants' | 'others';
  /** What was last sent, and the part of it that says where the watcher should be. */
  json: string;
  place: string;
}

/**
 * The connections on this node that watch one contest. Each is sent its whole view, which has a fixed size: at once if
 * it must act on it, and otherwise at a pace. So a lost message needs no repair, and a table's commit pays nothing.
 */
export class ContestFeed {
  readonly watchers = new Map<Connection, Watcher>();
  /** Those whose first view is being read. */
  arriving = 0;
  #loaded: LoadedContest | null = null;
  #views: EncodedViews | null = null;
  readonly #groups = { entrants: { dueAt: 0, isBehind: false }, others: { dueAt: 0, isBehind: false } };
  #lastRead: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<void> | null = null;
  #nextReadAt = 0;

  constructor(
    readonly code: string,
    private readonly contests: Contests,
  ) {}

  /** Whether a refresh may have something to send, given the version that Redis has. */
  isDue(version: string): boolean {
    if (version !== this.#loaded?.version) return true;
    const isPlaying = this.#loaded.progress.size > 0;
    const now = performance.now();
    return Object.values(this.#groups).some(({ dueAt, isBehind }) => dueAt <= now && (isBehind || isPlaying));
  }

  /** Resolves after a read that began after this call. */
  refresh(): Promise<void> {
    if (this.#nextRead) return this.#nextRead;
    const read = (this.#nextRead = this.#lastRead.then(async () => {
      const waitMs = this.#nextReadAt - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      this.#nextRead = null;
      this.#take(await this.contests.read(this.code));
    }));
    this.#lastRead = read.catch(() => undefined);
    return read;
  }

  /** Sends a connection the view as last read, and from then on what changes. False if there is no such contest. */
  admit(connection: Connection, range: StandingsRange): boolean {
    if (!this.#views) return false;
    const watcher: Watcher = { range, group: 'others', json: '', place: '' };
    this.watchers.set(connection, watcher);
    this.#tell(connection, watcher, this.#views);
    return true;
  }

  #take(loaded: LoadedContest): void {
    const now = performance.now();
    const { state, progress } = loaded;
    this.#nextReadAt = now + READ_GAP_MS_PER_TABLE * progress.size;
    const isNewVersion = loaded.version !== this.#loaded?.version;
    if (loaded !== this.#loaded) {
      this.#loaded = loaded;
      this.#views = state && new EncodedViews(viewsOfContest(state, progress));
      for (const group of Object.values(this.#groups)) group.isBehind = true;
    }
    const views = this.#views;
    if (!views) return this.#dismissAll();

    const sizes = { entrants: 0, others: 0 };
    for (const [connection, watcher] of this.watchers) {
      const { dueAt, isBehind } = this.#groups[watcher.group];
      const isDue = isBehind && dueAt <= now;
      sizes[watcher.group] += 1;
      if (isDue || (isNewVersion && views.placeOf(connection.accountId) !== watcher.place))
        this.#tell(connection, watcher, views);
    }
    for (const name of ['entrants', 'others'] as const) {
      if (this.#groups[name].dueAt > now) continue;
      const pauseMs = Math.max(MIN_PAUSE_MS, PAUSE_MS_PER_WATCHER * sizes[name]);
      this.#groups[name] = { dueAt: now + pauseMs, isBehind: false };
    }
  }

  #tell(connection: Connection, watcher: Watcher, views: EncodedViews): void {
    const { accountId } = connection;
    const json = views.jsonFor(accountId, watcher.range);
    if (json === watcher.json) return;
    const group = views.isEntrant(accountId) ? 'entrants' : 'others';
    Object.assign(watcher, { json, place: views.placeOf(accountId), group });
    connection.post(packetOfJson('contest', json));
  }

  #dismissAll(): void {
    const gone = packet('contestGone', { ...NO_SUCH_CONTEST, contest: this.code });
    for (const connection of this.watchers.keys()) connection.post(gone);
    this.watchers.clear();
  }
}
