import type { Failure, Pulse, RoomInfo } from '@baize/protocol';
import { ownView, sessionNameOf } from '../accounts/account.js';
import { readAccounts } from '../accounts/directory.js';
import { SESSION_EXPIRED, whySignedOut } from '../accounts/session-ends.js';
import { useSession } from '../accounts/sessions.js';
import { GUEST_SHUT_OUT, infoForStrangers } from '../accounts/strangers.js';
import { repeat, reportTo } from '../base/periodic.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import type { Limits } from '../base/limits.js';
import type { Log } from '../base/log.js';
import type { RoomClock } from '../redis/room-clock.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { Connection, Identity } from './connection.js';
import { packet } from './packet.js';
import type { Hub } from './hub.js';

const PULSE = loadScript('pulse');
/** Well within the shortest turn clock, so that a lost "your turn" is made good in time. */
export const PULSE_MS = 4000;
/** Connections take turns, so that a node never stops to write to all of them. */
const SLOTS = 40;
/** A turn costs a call to Redis, so a slot takes this many before the next is used. */
const GROUP = 50;
const MAX_GROUP = 400;

type Ids = Record<'sessions' | 'accounts' | 'tables', string[]>;
type Facts = [
  stamp: string,
  expiries: (string | null)[],
  balances: (string | null)[],
  versions: (string | null)[],
];

interface Sources {
  store: Store;
  hub: Hub;
  heartbeat: Heartbeat;
  clock: RoomClock;
  limits: Limits;
  log: Log;
}

function signOut(connection: Connection, reason: Failure): void {
  connection.send(packet('signedOut', reason));
  connection.close();
}

/** Compares each connection with Redis every few seconds: its session, its balance and its tables' versions. */
export class Pulses {
  readonly #slots = Array.from({ length: SLOTS }, () => new Set<Connection>());
  readonly stop: () => void;
  #added = 0;

  constructor(private readonly sources: Sources) {
    let slot = 0;
    const next = () => {
      this.#send([...(this.#slots[slot++ % SLOTS] ?? [])]).catch(reportTo(sources.log, 'send pulses'));
      return Promise.resolve();
    };
    this.stop = repeat(() => PULSE_MS / SLOTS, next, reportTo(sources.log, 'send pulses'));
  }

  /** Sends the room's switches to all. If it has closed, guests are signed out and visitors leave its public tables. */
  announce(info: RoomInfo): void {
    const { hub } = this.sources;
    const [forAll, forStrangers] = [packet('room', info), packet('room', infoForStrangers(info))];
    for (const connection of this.connections()) {
      if (connection.isShutOut) {
        signOut(connection, GUEST_SHUT_OUT);
        continue;
      }
      connection.post(connection.isStranger ? forStrangers : forAll);
      for (const { tableId, audience } of connection.isStranger ? hub.feedsOf(connection) : []) {
        const refusal = audience && connection.refusalToSee(audience);
        if (!refusal) continue;
        hub.unwatch(connection, tableId);
        connection.post(packet('evicted', { ...refusal, tableId }));
      }
    }
  }

  add(connection: Connection): void {
    const slot = this.#slots.find(({ size }) => size < GROUP) ?? this.#slots[this.#added++ % SLOTS];
    slot?.add(connection);
    // The room may have closed since its handshake.
    if (connection.isShutOut) process.nextTick(signOut, connection, GUEST_SHUT_OUT);
    // Its welcome, which comes first, would leave it thinking that all is well.
    if (!this.sources.heartbeat.available) process.nextTick(() => this.#pulse(connection));
  }

  remove(connection: Connection): void {
    this.#slots.some((slot) => slot.delete(connection));
  }

  *connections(): Generator<Connection> {
    for (const slot of this.#slots) yield* slot;
  }

  async sendToAll(): Promise<void> {
    for (const slot of this.#slots) await this.#send([...slot]);
  }

  /** Tells all whom it concerns of accounts that were changed outside a hand. */
  async refreshAccounts(accountIds: string[]): Promise<void> {
    const { store, hub, limits } = this.sources;
    const accounts = accountIds.filter((id) => hub.isOfInterest(id));
    if (accounts.length === 0) return;
    const [[stamp, , balances], players] = await Promise.all([
      this.#read({ sessions: [], accounts, tables: [] }),
      readAccounts(store, accounts),
    ]);
    hub.spreadBalances(
      Number(stamp),
      accounts.map((id, index) => [id, Number(balances[index])]),
    );
    await this.#send(accounts.flatMap((id) => hub.connectionsOf.get(id)));
    for (const player of players) {
      for (const connection of player ? hub.connectionsOf.get(player.account.id) : []) {
        if (!player || !connection.identity) continue;
        const { program } = connection.identity;
        connection.identity.name = sessionNameOf(player.account, program);
        connection.identity.guest = player.account.guest;
        connection.send(packet('account', ownView({ ...player, program }, limits)));
      }
    }
  }

  #read(ids: Ids): Promise<Facts> {
    return this.sources.store.run<Facts>(PULSE, [JSON.stringify(ids)]);
  }

  async #send(connections: Connection[]): Promise<void> {
    for (let start = 0; start < connections.length; start += MAX_GROUP) {
      const group = connections.slice(start, start + MAX_GROUP);
      if (this.sources.heartbeat.available) await this.#check(group);
      else for (const connection of group) this.#pulse(connection);
    }
  }

  async #check(group: Connection[]): Promise<void> {
    const identities = group.flatMap(({ identity }) => identity ?? []);
    const feeds = [...new Set(group.flatMap((connection) => this.sources.hub.feedsOf(connection)))];
    const versionsBefore = feeds.map(({ sequencer }) => sequencer.version);
    const [stampText, expiries, balances, versions] = await this.#read({
      sessions: identities.map(({ sessionId }) => sessionId),
      accounts: identities.map(({ playerId }) => playerId),
      tables: feeds.map(({ tableId }) => tableId),
    });
    feeds.forEach(({ sequencer }, index) => {
      if (sequencer.version === versionsBefore[index]) sequencer.expect(versions[index] ?? '');
    });

    const stamp = Number(stampText);
    let index = -1;
    for (const connection of group) {
      const { identity } = connection;
      if (!identity) this.#pulse(connection);
      else if (this.#keepSession(connection, identity, Number(expiries[++index]) - stamp / 1000)) {
        this.#pulse(connection, { stamp, chips: { [identity.playerId]: Number(balances[index]) } });
      }
    }
  }

  /** Signs a connection out if its session is over, and otherwise keeps it and a guest's account alive. */
  #keepSession(connection: Connection, { sessionId }: Identity, leftMs: number): boolean {
    const { store, limits, log } = this.sources;
    if (leftMs <= 0) {
      void whySignedOut(store, sessionId)
        .catch(() => SESSION_EXPIRED)
        .then((reason) => signOut(connection, reason));
    } else if (limits.sessionMs - leftMs > Math.min(limits.sessionMs, limits.guestMs) / 2) {
      useSession(store, sessionId, limits.sessionMs).catch(reportTo(log, 'renew a session'));
    }
    return leftMs > 0;
  }

  #pulse(connection: Connection, balances?: Pulse['balances']): void {
    const { clock, heartbeat, hub } = this.sources;
    const versions: Pulse['versions'] = {};
    for (const { tableId, sequencer } of hub.feedsOf(connection)) versions[tableId] = sequencer.version;
    connection.post(
      packet('pulse', { now: clock.now(), available: heartbeat.available, versions, balances }),
    );
  }
}
