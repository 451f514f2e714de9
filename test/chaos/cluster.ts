import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { type NodeProcess, startNodeProcess } from '../support/node-process.js';
import { startRedis } from '../support/redis.js';
import { startBalancer } from './balancer.js';
import { Transcript } from './transcript.js';

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

export const START_CHIPS = 10_000_000;
const NODES = 3;
const START_ATTEMPTS = 5;
export const LIMITS = {
  startChips: START_CHIPS,
  // These players are a great deal quicker than people, and each hand waits for all of them.
  messagesPerSecond: 10_000,
  nextHandPauseMs: 120_000,
  botDelayMs: 1,
  emptyTableMs: 5000,
  contestBreakMs: 100,
  tablesPerAddressPerHour: 100_000,
  // The checks read every record and the whole ledger.
  handRecords: 10_000_000,
  ledgerEntries: 100_000_000,
};

/** Three `baize serve` processes on one Redis that syncs every write, behind a balancer. They share a players file. */
export async function startCluster(program?: string[]) {
  const redis = await startRedis({ persistent: true });
  const admin = new Redis(redis.url, { retryStrategy: () => 50, maxRetriesPerRequest: null });
  admin.on('error', () => undefined);
  const dataDir = await mkdtemp(join(tmpdir(), 'baize-chaos-'));
  // With a file there, no demo accounts are made.
  await writeFile(join(dataDir, 'players.dat'), '');
  const start = () => startNodeProcess({ redisUrl: redis.url, dataDir, limits: LIMITS, program });
  const nodes = await Promise.all(Array.from({ length: NODES }, start));
  const transcript = new Transcript();
  const balancer = await startBalancer(
    nodes.map(({ port }) => port),
    transcript,
  );
  let restarts: Promise<unknown> = Promise.resolve();

  /** As a supervisor would: the next fault may take Redis from a node that is starting. */
  function restartLater(node: NodeProcess) {
    const restart = (attempt: number) =>
      node
        .restart()
        .catch((error) => (attempt < START_ATTEMPTS ? restart(attempt + 1) : Promise.reject(error)));
    restarts = Promise.all([restarts, restart(1)]);
    // Whoever waits for the nodes next hears of it.
    restarts.catch(() => undefined);
  }

  async function whenNodesAreUp() {
    await restarts;
    const dead = nodes.find(({ isRunning }) => !isRunning);
    if (dead) throw new Error(`A node ended by itself:\n${dead.said.slice(-20).join('\n')}`);
  }

  /** The sessions whose return is timed when their node is killed, and the times taken. */
  const timed = new Set<string>();
  const resumeMs: number[] = [];

  return {
    ...{ redis, admin, nodes, dataDir, transcript, balancer, timed, resumeMs, whenNodesAreUp },
    /** Resolves when all who played through the node are playing again. */
    async killNode(node: NodeProcess) {
      await whenNodesAreUp();
      const links = [...balancer.links].filter(({ port }) => port === node.port);
      const displaced = new Set(links.map(({ tap }) => tap.link.token).filter((token) => timed.has(token)));
      const killedAt = performance.now();
      const resumed = [...displaced].map((token) =>
        transcript.resumption(token).then(() => resumeMs.push(performance.now() - killedAt)),
      );
      await node.kill();
      restartLater(node);
      await Promise.all(resumed);
    },
    async killEverything() {
      await whenNodesAreUp();
      await Promise.all([redis.kill(), ...nodes.map((node) => node.kill())]);
      await redis.restart();
      nodes.forEach(restartLater);
      await restarts;
    },
    async stop() {
      balancer.stop();
      admin.disconnect();
      await restarts.catch(() => undefined);
      await Promise.all([redis.stop(), ...nodes.map((node) => node.stop())]);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
