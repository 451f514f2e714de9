import { type Failure, type Presence, versionCount } from '@baize/protocol';
import { eventsFor, type Person, viewTable } from '@baize/rules';
import { inviteFor } from '../tables/access.js';
import type { Audience } from '../tables/audience.js';
import type { TableUpdate } from '../tables/update.js';
import { type LoadedTable, seatedAccounts, type StoredTable } from '../tables/stored-table.js';
import type { Connection } from './connection.js';
import { type Packet, packet } from './packet.js';
import { Sequencer } from './sequencer.js';

/** More watchers than this would hold up the node's other tables if all were written to at once. */
const CROWD = 24;

export type SoundTable = LoadedTable & { table: StoredTable };

function updatePacket(
  { tableId, prev, version, chips, stamp, acks }: TableUpdate,
  events: TableUpdate['events'],
): Packet {
  const balances = chips.length > 0 ? { stamp, chips: Object.fromEntries(chips) } : undefined;
  return packet('update', {
    tableId,
    prev,
    version,
    events,
    balances,
    acks: acks.length > 0 ? acks : undefined,
  });
}

/** An update is one packet for all, but for those who were dealt a card that only they may see. */
function packetsOf(update: TableUpdate): (watcher: Connection) => Packet {
  const { events, secrets } = update;
  const shared = updatePacket(update, events);
  return ({ accountId }) =>
    secrets.some(({ playerId }) => playerId === accountId)
      ? updatePacket(update, eventsFor(events, secrets, accountId))
      : shared;
}

export function snapshotPacket(
  { table, version, balances, stamp }: SoundTable,
  viewerId: string | null,
  now: number,
): Packet {
  const { state } = table;
  const invite = inviteFor(table, viewerId);
  const chips = Object.fromEntries(
    seatedAccounts(state).map((id) => [id, Math.max(0, balances.get(id) ?? 0)]),
  );
  const view = viewTable(state, viewerId);
  const snapshot = { tableId: state.id, version, view, balances: { stamp, chips }, now, invite };
  return packet(
    'snapshot',
    state.barred.includes(viewerId ?? '') ? { ...snapshot, removed: true } : snapshot,
  );
}

export interface FeedOwner {
  /** The watchers have been sent this update. */
  released(feed: TableFeed, update: TableUpdate): void;
  reload(feed: TableFeed): void;
}

/** The connections on this node that watch one table. */
export class TableFeed {
  readonly watchers = new Set<Connection>();
  readonly sequencer: Sequencer;
  /** One list for each watcher-to-be, of what was released while its snapshot was being read. */
  readonly arrivals = new Set<TableUpdate[]>();
  audience: Audience | null = null;
  presence: Presence;
  /** Some of those with an account and no seat who watch it, on any node. */
  spectators: Person[] = [];
  /** The version of the last update that the watchers were sent. A snapshot doesn't count: it has no `acks`. */
  lastUpdate = '';

  constructor(
    readonly tableId: string,
    /** Resolves once this node hears of the table's commits on other nodes. */
    readonly subscribed: Promise<void>,
    owner: FeedOwner,
  ) {
    this.presence = { tableId, online: [], watching: 0 };
    this.sequencer = new Sequencer(
      (update) => {
        const packetFor = packetsOf(update);
        for (const watcher of this.watchers) this.tell(watcher, packetFor(watcher));
        this.lastUpdate = update.version;
        for (const missed of this.arrivals) missed.push(update);
        owner.released(this, update);
      },
      () => owner.reload(this),
    );
  }

  broadcast(encoded: Packet): void {
    for (const watcher of this.watchers) this.tell(watcher, encoded);
  }

  /** Players hear at once. So do spectators, unless they are a crowd. */
  tell(watcher: Connection, encoded: Packet): void {
    const canWait = this.watchers.size > CROWD && !this.audience?.seated.includes(watcher.accountId ?? '');
    if (canWait) watcher.post(encoded);
    else watcher.send(encoded);
  }

  /** Gives a connection its snapshot and what has happened since, and from then on every update. */
  admit(connection: Connection, reading: SoundTable, missed: TableUpdate[], now: number): void {
    connection.send(snapshotPacket(reading, connection.accountId, now));
    for (const update of missed) {
      if (versionCount(update.version) > versionCount(reading.version))
        connection.send(packetsOf(update)(connection));
    }
    if (!this.watchers.has(connection)) connection.tableIds = connection.tableIds.concat([this.tableId]);
    this.watchers.add(connection);
  }

  dismiss(connection: Connection, reason?: Failure): void {
    if (reason) connection.send(packet('evicted', { ...reason, tableId: this.tableId }));
    this.watchers.delete(connection);
    connection.tableIds = connection.tableIds.filter((id) => id !== this.tableId);
  }
}
