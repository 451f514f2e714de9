import type { Services } from './api/services.js';
import { repeat, reportTo } from './base/periodic.js';
import { Heartbeat } from './redis/heartbeat.js';
import { randomId } from './base/ids.js';
import { Contests } from './contests/contests.js';
import { startJanitor } from './janitor.js';
import { Bus } from './redis/bus.js';
import { forgetLines } from './redis/chat-lines.js';
import { Census } from './live/census.js';
import { followRoomInfo } from './live/room-info.js';
import { Talk } from './live/talk.js';
import { Hub } from './live/hub.js';
import { startPresence } from './live/presence.js';
import { Pulses } from './live/pulses.js';
import { Lobby } from './live/lobby.js';
import type { Log } from './base/log.js';
import { Metrics } from './base/metrics.js';
import { RoomClock } from './redis/room-clock.js';
import type { Settings } from './base/settings.js';
import type { Store } from './redis/store.js';
import { WatchedContests } from './live/watched-contests.js';
import { contestCodeOf } from './tables/report.js';
import { runStoredCommands } from './tables/stored-commands.js';
import { Tables, type TablesOptions } from './tables/tables.js';
import { createThrottles } from './limits/table.js';

const TABLE_CACHE_MS = 60_000;

/**
 * Wires up all of one node that lies between its sockets and Redis. The caller starts its heartbeat. What stops a part
 * goes into `started` at once, since a later part may fail to start, and one left running would hold the process.
 */
export async function startNode(
  settings: Settings,
  store: Store,
  log: Log,
  started: (() => unknown)[],
  dealCards?: TablesOptions['dealCards'],
): Promise<Services> {
  const { limits, trace } = settings;
  const nodeId = randomId(8);
  const clock = new RoomClock();
  const metrics = new Metrics();
  const throttles = createThrottles(store, limits);
  const bus = await Bus.open(nodeId, store, log);
  started.push(() => bus.close());
  const heartbeat = new Heartbeat(bus, store, clock, log);
  started.push(() => heartbeat.stop());
  const hub = new Hub(store, bus, clock, log);
  const pulses = new Pulses({ store, hub, heartbeat, clock, limits, log });
  const lobby = new Lobby(store, log);
  const committing = { nodeId, store, clock, limits, log, metrics, heartbeat };
  const tables = new Tables({
    ...{ ...committing, bus, trace, dealCards },
    deliver(update) {
      const { closed, tableId } = update;
      if (closed) forgetLines(store, tableId).catch(reportTo(log, "drop a closed table's chat"));
      hub.deliver(update);
    },
    onContestNews: (code) => contests.tickSoon(code),
  });
  const contests: Contests = new Contests({
    ...committing,
    tables,
    onChange: (code) => watchedContests.refresh(code),
  });
  const watchedContests: WatchedContests = new WatchedContests(store, contests, log);
  const chat = new Talk({ store, settings, throttles, hub, bus, contests, watchedContests });
  const census = new Census({
    bus,
    hub,
    pulses,
    watchedContests,
    heartbeat,
    metrics,
    log,
  });
  started.push(pulses.stop, lobby.stop, watchedContests.stop);
  const { info, stop: stopFollowingInfo } = await followRoomInfo({
    store,
    settings,
    bus,
    heartbeat,
    pulses,
    log,
  });

  const pulseAll = () => void pulses.sendToAll().catch(reportTo(log, 'send pulses'));
  heartbeat.on('due', (ids) => {
    for (const id of ids) {
      const code = contestCodeOf(id);
      if (code === null) tables.tick(id);
      else contests.tick(code);
    }
  });
  heartbeat.on('available', pulseAll);
  heartbeat.on('resync', () => {
    for (const feed of hub.feeds.values()) hub.reload(feed);
    pulseAll();
  });
  // The room's clock runs on if others have Redis, so those at a table or in a contest are sent to find one of them.
  heartbeat.on('stranded', () => {
    for (const { watchers } of hub.feeds.values()) for (const watcher of watchers) watcher.close();
    for (const watcher of watchedContests.connections()) watcher.close();
  });
  const reread = (tableId: string) => {
    tables.forget(tableId);
    tables.tick(tableId);
  };
  hub.on('broken', reread).on('short', reread);
  bus.on('gap', () => heartbeat.doubt());
  bus.on('accounts', (ids) => void pulses.refreshAccounts(ids).catch(reportTo(log, 'refresh accounts')));
  bus.on(
    'storedCommands',
    () => void runStoredCommands(store, tables, contests).catch(reportTo(log, 'run stored commands')),
  );
  metrics.gauge('redis_available', 'Whether Redis is taking writes', () => Number(heartbeat.available));
  metrics.gauge('tables_watched', 'Tables with a watcher on this node', () => hub.feeds.size);
  metrics.gauge('nodes', 'Live nodes, this one included', () => heartbeat.otherNodes.length + 1);

  const forgetUnused = () =>
    Promise.resolve([tables, contests].forEach((cache) => cache.forgetUnused(TABLE_CACHE_MS)));
  started.push(
    stopFollowingInfo,
    startPresence({ nodeId, store, hub, bus, heartbeat, tables, log }),
    startJanitor(store, tables, contests, limits, log),
    repeat(() => TABLE_CACHE_MS / 4, forgetUnused, reportTo(log, 'forget unused tables')),
  );

  return {
    ...{ settings, store, log, info, clock, metrics, throttles, heartbeat, hub, pulses, lobby, chat, tables },
    contests,
    watchedContests,
    census,
    draining: false,
  };
}
