import { type Person, programFlag } from '@baize/rules';
import { repeat, reportTo } from '../base/periodic.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import type { Log } from '../base/log.js';
import type { Store } from '../redis/store.js';
import { type Bus, publication } from '../redis/bus.js';
import type { Tables } from '../tables/tables.js';
import { HostPresence } from './host-presence.js';
import { packet } from './packet.js';
import type { TableFeed } from './table-feed.js';
import type { Hub } from './hub.js';

const SETTLE_MS = 400;
const RECORD_LIFE_MS = 30_000;
const MAX_SPECTATORS_NAMED = 50;
const MAX_TABLES_PER_STEP = 500;

/** One node's share of who has a table open. */
interface Share {
  online: string[];
  watching: number;
  spectators: Person[];
  /** The host, if they watch on this node. */
  host?: string | undefined;
}

function shareOf({ watchers, audience }: TableFeed): Share {
  const online = new Set<string>();
  const spectators = new Set<unknown>();
  const named = new Map<string, Person>();
  let host: string | undefined;
  for (const watcher of watchers) {
    const { accountId, identity } = watcher;
    if (accountId && accountId === audience?.host) host = accountId;
    if (accountId && audience?.seated.includes(accountId)) online.add(accountId);
    else {
      spectators.add(accountId ?? watcher);
      if (identity && accountId !== host && !audience?.barred.includes(identity.playerId))
        named.set(identity.playerId, {
          playerId: identity.playerId,
          name: identity.name,
          ...programFlag(identity),
        });
    }
  }
  return {
    online: [...online],
    watching: spectators.size,
    spectators: [...named.values()].slice(-MAX_SPECTATORS_NAMED),
    host,
  };
}

function takeSome(set: Set<string>): string[] {
  const taken = [...set].slice(0, MAX_TABLES_PER_STEP);
  for (const item of taken) set.delete(item);
  return taken;
}

interface Sources {
  nodeId: string;
  store: Store;
  hub: Hub;
  bus: Bus;
  heartbeat: Heartbeat;
  tables: Tables;
  log: Log;
}

/**
 * Keeps watchers told who else is there. Each node has an expiring record of its own share, and only live nodes'
 * records are read, so a node's death leaves no ghosts.
 */
export function startPresence({ nodeId, store, hub, bus, heartbeat, tables, log }: Sources): () => void {
  const hosts = new HostPresence(hub, tables);
  const keyOf = (node: string) => `${store.options.prefix}presence:${node}`;
  const toWrite = new Set<string>();
  const toRead = new Set<string>();
  let writtenAt = 0;
  const markAll = (set: Set<string>) => hub.feeds.forEach((_, tableId) => set.add(tableId));
  hub.on('company', (tableId) => toWrite.add(tableId));
  bus.on('presence', (tableId) => toRead.add(tableId));
  heartbeat.on('nodes', () => markAll(toRead));
  heartbeat.on('resync', () => markAll(toWrite));

  async function write(tableIds: string[]): Promise<void> {
    const key = keyOf(nodeId);
    const changes = tableIds.map((tableId) => {
      const feed = hub.feeds.get(tableId);
      toRead.add(tableId);
      return feed ? ['HSET', key, tableId, JSON.stringify(shareOf(feed))] : ['HDEL', key, tableId];
    });
    const notices = tableIds.map((id) => publication(store, 'presence', id, `table:${id}`, nodeId));
    await store.run([...changes, ['PEXPIRE', key, RECORD_LIFE_MS], ...notices]);
    writtenAt = performance.now();
  }

  async function read(tableIds: string[]): Promise<void> {
    const records = await store.read((redis) =>
      Promise.all(heartbeat.otherNodes.map((node) => redis.hmget(keyOf(node), ...tableIds))),
    );
    tableIds.forEach((tableId, index) => {
      const feed = hub.feeds.get(tableId);
      const shares = [
        ...(feed ? [shareOf(feed)] : []),
        ...records.flatMap((record) => (record[index] ? [JSON.parse(record[index]) as Share] : [])),
      ];
      void hosts
        .report(
          tableId,
          shares.map(({ host }) => host),
        )
        .then((isTold) => isTold || toRead.add(tableId));
      if (!feed) return;
      const named = new Map(
        shares.flatMap(({ spectators }) => spectators).map((person) => [person.playerId, person]),
      );
      feed.spectators = [...named.values()].slice(-MAX_SPECTATORS_NAMED);
      const online = [...new Set(shares.flatMap((share) => share.online))].sort();
      const watching = shares.reduce((count, share) => count + share.watching, 0);
      if (watching === feed.presence.watching && online.join() === feed.presence.online.join()) return;
      feed.presence = { tableId, online, watching };
      feed.broadcast(packet('presence', feed.presence));
    });
  }

  async function settle(): Promise<void> {
    if (!heartbeat.available) return;
    const needsRenewing = hub.feeds.size > 0 && performance.now() - writtenAt > RECORD_LIFE_MS / 3;
    if (toWrite.size > 0 || needsRenewing) await write(takeSome(toWrite));
    if (toRead.size > 0) await read(takeSome(toRead));
  }
  return repeat(() => SETTLE_MS, settle, reportTo(log, 'update presence'));
}
