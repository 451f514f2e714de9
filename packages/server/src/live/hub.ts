import { EventEmitter } from 'node:events';
import { type Failure, type Reply, versionCount } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { reportTo } from '../base/periodic.js';
import { MAX_WATCHED_TABLES } from '../base/limits.js';
import type { Log } from '../base/log.js';
import type { Bus } from '../redis/bus.js';
import type { RoomClock } from '../redis/room-clock.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { NO_SUCH_TABLE, refusalToFind, refusalToWatch } from '../tables/access.js';
import { type Audience, audienceOf } from '../tables/audience.js';
import type { AccountChips, TableUpdate } from '../tables/update.js';
import { isSound, loadTable } from '../tables/stored-table.js';
import type { Connection } from './connection.js';
import { packet } from './packet.js';
import { TableFeed, type FeedOwner, type SoundTable, snapshotPacket } from './table-feed.js';
import { Groups } from './groups.js';

const MAX_REREADS = 5;
const WATCHING_TOO_MANY = refuse(
  'limit_reached.watched_tables',
  'One connection can watch {most} tables at most.',
  { most: MAX_WATCHED_TABLES },
);

const isOvertaken = (reading: SoundTable | Failure, missed: TableUpdate[]): boolean =>
  !('ok' in reading) && missed.some(({ version }) => versionCount(version) > versionCount(reading.version));

interface HubEvents {
  /** Who watches or sits at a table has changed. */
  company: [tableId: string];
  /** Someone seated there can no longer meet its minimum, because of something elsewhere. */
  short: [tableId: string];
  broken: [tableId: string];
}

/** This node's connections and the tables that they watch: who is to be told what. */
export class Hub extends EventEmitter<HubEvents> implements FeedOwner {
  readonly feeds = new Map<string, TableFeed>();
  readonly connectionsOf = new Groups<Connection>();
  readonly #feedsSeating = new Groups<TableFeed>();

  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly clock: RoomClock,
    private readonly log: Log,
  ) {
    super();
    bus.on('balance', ({ accountId, chips, tableId }, stamp) => {
      // A node that serves the table has the balance from the commit itself.
      if (!bus.hears(`table:${tableId}`)) this.spreadBalances(stamp, [[accountId, chips]]);
    });
  }

  add(connection: Connection): void {
    const { accountId } = connection;
    if (!accountId) return;
    this.connectionsOf.add(accountId, connection);
    void this.bus.subscribe(`account:${accountId}`);
  }

  remove(connection: Connection): void {
    const { accountId } = connection;
    for (const feed of this.feedsOf(connection)) this.#dismiss(feed, connection);
    if (!accountId) return;
    this.connectionsOf.delete(accountId, connection);
    this.bus.unsubscribe(`account:${accountId}`);
  }

  feedsOf({ tableIds }: Connection): TableFeed[] {
    return tableIds.flatMap((tableId) => this.feeds.get(tableId) ?? []);
  }

  /** Undefined unless the connection watches that table. */
  watchedBy(connection: Connection, tableId: string): TableFeed | undefined {
    const feed = this.feeds.get(tableId);
    return feed?.watchers.has(connection) ? feed : undefined;
  }

  /** Subscribes first, then reads the snapshot, then passes on whatever came between: nothing is missed. */
  async watch(connection: Connection, tableId: string, invite?: string): Promise<Reply<{ feed: TableFeed }>> {
    const feed =
      this.feeds.get(tableId) ?? new TableFeed(tableId, this.bus.subscribe(`table:${tableId}`), this);
    this.feeds.set(tableId, feed);
    const missed: TableUpdate[] = [];
    feed.arrivals.add(missed);
    try {
      await feed.subscribed;
      let reading = await this.#read(feed);
      // One who watches already has been sent what came between, and would take an older snapshot for a rollback.
      for (
        let reads = 0;
        reads < MAX_REREADS && feed.watchers.has(connection) && isOvertaken(reading, missed);
        reads++
      )
        reading = await this.#read(feed);
      if ('ok' in reading) return reading;
      const { accountId } = connection;
      const isWatching = feed.watchers.has(connection);
      const audience = audienceOf(reading.table.state);
      const refusal =
        connection.refusalToSee(audience) ??
        (isWatching && accountId ? null : refusalToFind(reading.table, accountId, invite)) ??
        refusalToWatch(audience, accountId);
      if (refusal) return refusal;
      if (!isWatching && connection.tableIds.length >= MAX_WATCHED_TABLES) return WATCHING_TOO_MANY;
      if (connection.socket.disconnected) return UNAVAILABLE;

      feed.admit(connection, reading, missed, this.clock.now());
      this.emit('company', tableId);
      if (!feed.audience) {
        this.#seat(feed, audience);
        feed.sequencer.jumpTo(reading.version);
      } else if (missed.length === 0) feed.sequencer.expect(reading.version);
      else if (missed.some((update) => update.audience)) this.#seat(feed, feed.audience);
      return { ok: true, feed };
    } finally {
      feed.arrivals.delete(missed);
      this.#dropIfUnwatched(feed);
    }
  }

  unwatch(connection: Connection, tableId: string): void {
    const feed = this.watchedBy(connection, tableId);
    if (feed) this.#dismiss(feed, connection);
  }

  /** Passes on a commit. */
  deliver(update: TableUpdate): void {
    const { tableId, prev, chips } = update;
    const feed = this.feeds.get(tableId);
    // An update that is out of turn may never be sent, so its balances go by themselves.
    this.spreadBalances(update.stamp, chips, feed?.sequencer.version === prev ? feed : undefined);
    feed?.sequencer.take(update);
  }

  /** Sends balances to their owners' connections and to the tables that they sit at, but for one that has them. */
  spreadBalances(stamp: number, balances: AccountChips[], covered?: TableFeed): void {
    let others: Set<Connection> | undefined;
    for (const [accountId, chips] of balances) {
      const tell = (connection: Connection) => {
        if (!covered?.watchers.has(connection)) (others ??= new Set()).add(connection);
      };
      this.connectionsOf.get(accountId).forEach(tell);
      for (const feed of this.#feedsSeating.get(accountId)) {
        if (feed === covered) continue;
        feed.watchers.forEach(tell);
        if (chips < (feed.audience?.balanceNeeded ?? 0)) this.emit('short', feed.tableId);
      }
      if (!others?.size) continue;
      // One account at a time: who else was in the commit is no business of another table's.
      const encoded = packet('balances', { stamp, chips: { [accountId]: chips } });
      for (const connection of others) {
        if (connection.accountId === accountId) connection.send(encoded);
        else connection.post(encoded);
      }
      others.clear();
    }
  }

  isOfInterest(accountId: string): boolean {
    return this.connectionsOf.get(accountId).length > 0 || this.#feedsSeating.get(accountId).length > 0;
  }

  released(feed: TableFeed, { audience, closed }: TableUpdate): void {
    if (audience) this.#seat(feed, audience);
    if (closed) for (const watcher of feed.watchers) this.#dismiss(feed, watcher);
  }

  /** Follows Redis, wherever it now stands, by giving every watcher a snapshot. */
  reload(feed: TableFeed): void {
    if (feed.watchers.size > 0) this.#reload(feed).catch(reportTo(this.log, 'reload a table'));
  }

  async #reload(feed: TableFeed): Promise<void> {
    const from = feed.sequencer.version;
    const reading = await this.#read(feed);
    if ('ok' in reading) {
      if (reading === NO_SUCH_TABLE)
        for (const watcher of feed.watchers) this.#dismiss(feed, watcher, reading);
      return;
    }
    // Updates flowed while it was read, so the snapshot may already be behind them.
    if (feed.sequencer.version !== from) return feed.sequencer.expect(reading.version);
    this.#seat(feed, audienceOf(reading.table.state));
    const now = this.clock.now();
    const forSpectators = snapshotPacket(reading, null, now);
    const { hand, barred } = reading.table.state;
    const ownViews = [...(hand?.players.map(({ playerId }) => playerId) ?? []), ...barred];
    for (const watcher of feed.watchers) {
      const isOwn = ownViews.includes(watcher.accountId ?? '');
      feed.tell(watcher, isOwn ? snapshotPacket(reading, watcher.accountId, now) : forSpectators);
    }
    feed.sequencer.jumpTo(reading.version);
  }

  async #read({ tableId, audience }: TableFeed): Promise<SoundTable | Failure> {
    const loaded = await loadTable(this.store, tableId, audience?.seated ?? []);
    if (loaded.version === '') return NO_SUCH_TABLE;
    if (loaded.table && isSound(loaded.table)) return { ...loaded, table: loaded.table };
    this.emit('broken', tableId);
    return UNAVAILABLE;
  }

  #seat(feed: TableFeed, audience: Audience | null): void {
    if (audience && this.feeds.get(feed.tableId) !== feed) return;
    for (const accountId of audience?.seated ?? []) void this.bus.subscribe(`account:${accountId}`);
    for (const accountId of feed.audience?.seated ?? []) {
      this.#feedsSeating.delete(accountId, feed);
      this.bus.unsubscribe(`account:${accountId}`);
    }
    const isInviteNew = feed.audience !== null && feed.audience.invitesReplaced !== audience?.invitesReplaced;
    feed.audience = audience;
    if (!audience) return;
    for (const accountId of audience.seated) this.#feedsSeating.add(accountId, feed);
    this.emit('company', feed.tableId);
    if (audience.spectators && audience.barred.length === 0 && !isInviteNew) return;
    for (const watcher of feed.watchers) {
      // The host can neither see nor remove a spectator without an account, so none is given the new invitation.
      const refusal =
        isInviteNew && !watcher.accountId ? NO_SUCH_TABLE : refusalToWatch(audience, watcher.accountId);
      if (refusal) this.#dismiss(feed, watcher, refusal);
    }
  }

  #dismiss(feed: TableFeed, connection: Connection, reason?: Failure): void {
    feed.dismiss(connection, reason);
    this.emit('company', feed.tableId);
    this.#dropIfUnwatched(feed);
  }

  #dropIfUnwatched(feed: TableFeed): void {
    if (feed.watchers.size > 0 || feed.arrivals.size > 0 || this.feeds.get(feed.tableId) !== feed) return;
    this.#seat(feed, null);
    this.feeds.delete(feed.tableId);
    this.bus.unsubscribe(`table:${feed.tableId}`);
  }
}
