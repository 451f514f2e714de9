import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPrivateRedis } from '@baize/private-redis';
import { createApp } from './api/http/app.js';
import type { Services } from './api/services.js';
import type { Log } from './base/log.js';
import { setPublicUrl } from './live/room-info.js';
import { startNode } from './node.js';
import { startDailyBackups } from './operator/backup/daily.js';
import { watchForLostWrites } from './operator/backup/lost-writes.js';
import { startErasureJob } from './operator/erasure/erase.js';
import { openStore } from './operator/open.js';
import { noteStartChips } from './operator/staff/start-chips.js';
import { startPlayersJob } from './players-file/job.js';
import type { Settings } from './base/settings.js';
import { attachSockets } from './api/sockets/socket-server.js';
import { risksOf } from './redis/inspect.js';
import type { TablesOptions } from './tables/tables.js';

/** Longer than a slow disk's fsync, and short enough that a player hears of trouble soon. */
const REDIS_TIMEOUT_MS = 2500;
const DRAIN_MS = 5000;
const CLOSE_SOCKETS_MS = 1000;

/** What the program that embeds the server supplies, as against what its operator sets. */
export interface Wiring {
  log: Log;
  /** Prints a line for the person who started the server. */
  say: (line: string) => void;
  /** The built page. */
  webRoot: string | null;
  /** Replaces the deal. Only tests do: no setting, route or message leads here. */
  dealCards?: TablesOptions['dealCards'];
}

export interface RunningServer {
  url: string;
  port: number;
  node: Services;
  /** For a tunnel, whose address is known only once the server listens. */
  setPublicUrl: (url: string) => void;
  /** Finishes the commands under way, then closes everything. */
  stop(): Promise<void>;
}

async function listen(server: HttpServer, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const advice = code === 'EADDRINUSE' ? 'it is in use. Choose another with --port.' : message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${advice}`, { cause: error });
  }
  return (server.address() as AddressInfo).port;
}

async function drain(node: Services): Promise<void> {
  node.draining = true;
  const giveUpAt = performance.now() + DRAIN_MS;
  while (!(node.tables.isIdle && node.contests.isIdle) && performance.now() < giveUpAt) await sleep(10);
}

function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${port}`;
}

export async function startServer(
  settings: Settings,
  { log, say, webRoot, dealCards }: Wiring,
): Promise<RunningServer> {
  /** What has been started, to be stopped in the opposite order. */
  const started: (() => unknown)[] = [];
  let stopping: Promise<void> | undefined;
  const stop = () =>
    (stopping ??= (async () => {
      for (const undo of started.reverse()) {
        try {
          await undo();
        } catch (error) {
          log.error({ err: error }, 'Something failed to stop');
        }
      }
    })());

  try {
    const { redisUrl, dataDir } = settings;
    const own = redisUrl ? null : await startPrivateRedis({ dataDir, say, warn: (line) => log.warn(line) });
    started.push(() => own?.stop());
    const store = await openStore(own?.socketPath, settings, say, REDIS_TIMEOUT_MS);
    started.push(() => store.close());
    await noteStartChips(store, settings.limits.startChips);
    for (const risk of own ? [] : await risksOf(store)) log.warn(risk);

    started.push(await watchForLostWrites(store, settings, log));
    const node = await startNode(settings, store, log, started, dealCards);
    started.push(startErasureJob(store, log));
    const playersJob = await startPlayersJob({ store, settings, log, say, metrics: node.metrics });
    started.push(() => playersJob.stop());
    if (own) started.push(startDailyBackups(store, settings, log));

    const httpServer = createServer(
      { requestTimeout: 30_000, keepAliveTimeout: 65_000 },
      createApp(node, webRoot),
    );
    const io = attachSockets(node, httpServer);
    // Not before: the heartbeat runs the room's clock, and a long players file keeps everyone out while it loads.
    await node.heartbeat.start();
    const port = await listen(httpServer, settings);
    started.push(async () => {
      await drain(node);
      await Promise.race([io.close(), sleep(CLOSE_SOCKETS_MS, null, { ref: false })]);
      httpServer.closeAllConnections();
    });
    return {
      url: localUrl(settings.host, port),
      port,
      node,
      stop,
      setPublicUrl: (url) => setPublicUrl(node, url),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
