import { FEATURES } from '@baize/protocol';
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

interface Notice {
  encoded: Packet;
  /** Where given, it is only for the clients with that feature, or only for those without. */
  playersDeal?: boolean;
}

function tell(watcher: Connection, { encoded, playersDeal }: Notice): void {
  if (playersDeal === undefined || playersDeal === watcher.features.includes('playersDeal'))
    watcher.post(encoded);
}

/**
 * Keeps the first pages of tables and of contests and the leaderboard live. It looks at Redis twice a second and sends what differs,
 * so commits never pay for the lobby, however many they are.
 */
export class Lobby {
  readonly #watchers = new Set<Connection>();
  #shown: Notice[] = [];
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
    if (connection.socket.disconnected) return;
    this.#watchers.add(connection);
    for (const notice of this.#shown) tell(connection, notice);
  }

  unwatch(connection: Connection): void {
    this.#watchers.delete(connection);
    if (this.#watchers.size === 0) this.#shown = [];
  }

  async #read(): Promise<Notice[]> {
    const { store } = this;
    const [tables, houseTables, leaderboard, contests] = await Promise.all([
      readLobby(store, FEATURES),
      readLobby(store, []),
      readLeaderboard(store),
      readListedContests(store),
    ]);
    return [
      { encoded: packet('lobby', tables), playersDeal: true },
      { encoded: packet('lobby', houseTables), playersDeal: false },
      { encoded: packet('leaderboard', leaderboard) },
      { encoded: packet('contests', contests) },
    ];
  }

  async #refresh(): Promise<void> {
    if (this.#watchers.size === 0) return void (this.#shown = []);
    const fresh = await this.#read();
    const changed = fresh.filter(({ encoded }, index) => !this.#shown[index]?.encoded.equals(encoded));
    this.#shown = fresh;
    for (const notice of changed) for (const watcher of this.#watchers) tell(watcher, notice);
  }
}
