import { repeat, reportTo } from '../base/periodic.js';
import type { Connection } from './connection.js';
import { type Packet, packet } from './packet.js';
import type { Log } from '../base/log.js';
import type { Store } from '../redis/store.js';
import { readListedContests } from '../queries/contests.js';
import { readLeaderboard } from '../queries/leaderboard.js';
import { readLobby } from '../queries/listings.js';

const MIN_PAUSE_MS = 500;
/** A crowded lobby is refreshed less often, so that its cost to the node has a ceiling. */
const PAUSE_MS_PER_WATCHER = 2;

/**
 * Keeps the first pages of tables and of contests and the leaderboard live. It looks at Redis twice a second and sends what differs,
 * so commits never pay for the lobby, however many they are.
 */
export class Lobby {
  readonly #watchers = new Set<Connection>();
  #shown: Packet[] = [];
  readonly stop: () => void;

  constructor(
    private readonly store: Store,
    log: Log,
  ) {
    const pauseMs = () => Math.max(MIN_PAUSE_MS, PAUSE_MS_PER_WATCHER * this.#watchers.size);
    this.stop = repeat(pauseMs, () => this.#refresh(), reportTo(log, 'refresh the lobby'));
  }

  async watch(connection: Connection): Promise<void> {
    if (this.#shown.length === 0) this.#shown = await this.#read();
    if (connection.socket.disconnected || connection.isStranger) return;
    this.#watchers.add(connection);
    for (const shown of this.#shown) connection.post(shown);
  }

  unwatch(connection: Connection): void {
    this.#watchers.delete(connection);
    if (this.#watchers.size === 0) this.#shown = [];
  }

  async #read(): Promise<Packet[]> {
    const { store } = this;
    const [tables, leaderboard, contests] = await Promise.all([
      readLobby(store),
      readLeaderboard(store),
      readListedContests(store),
    ]);
    return [packet('lobby', tables), packet('leaderboard', leaderboard), packet('contests', contests)];
  }

  async #refresh(): Promise<void> {
    if (this.#watchers.size === 0) return void (this.#shown = []);
    const fresh = await this.#read();
    for (const watcher of this.#watchers) if (watcher.isStranger) this.#watchers.delete(watcher);
    const changed = fresh.filter((encoded, index) => !this.#shown[index]?.equals(encoded));
    this.#shown = fresh;
    for (const encoded of changed) for (const watcher of this.#watchers) watcher.post(encoded);
  }
}
