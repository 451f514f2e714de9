import { setTimeout as sleep } from 'node:timers/promises';
import { PROTOCOL_VERSION } from '@baize/protocol';
import { io } from 'socket.io-client';
import type { Cluster } from './cluster.js';
import type { Dice } from './dice.js';

const REPEATS = 60;
const REPEAT_PATIENCE_MS = 5000;

/** Sends commands again, byte for byte, over a new connection to whichever node the balancer picks. */
async function repeat(url: string, token: string, commands) {
  const auth = { protocol: PROTOCOL_VERSION, token };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  let unanswered = commands.length;
  await new Promise<unknown>((resolve) => {
    socket.on('connect', () => commands.forEach(({ name, body }) => socket.emit(name, body)));
    socket.on('reply', () => --unanswered === 0 && resolve(null));
    socket.on('connect_error', resolve);
    setTimeout(resolve, REPEAT_PATIENCE_MS).unref();
  });
  socket.disconnect();
}

async function freeze(victim, forMs: number) {
  await victim.kill('SIGSTOP');
  await sleep(forMs);
  await victim.kill('SIGCONT');
}

const someLinks = ({ balancer }: Cluster, dice: Dice) =>
  [...balancer.links].filter(() => dice.below(2) === 0);

const killSomething = (cluster: Cluster, dice: Dice): Promise<void> =>
  FAULTS[dice.pick(['killNode', 'killRedis', 'killEverything'])](cluster, dice);

/** Each resolves when its fault is over, though a killed node may still be starting again. */
export const FAULTS = {
  killNode: (cluster: Cluster, dice: Dice) => cluster.killNode(dice.pick(cluster.nodes)),
  async freezeNode(cluster: Cluster, dice: Dice) {
    await cluster.whenNodesAreUp();
    // Some outlast the three seconds after which the other nodes and waiting clients give a node up.
    await freeze(dice.pick(cluster.nodes), dice.between(300, 4500));
  },
  async killRedis({ redis }: Cluster, dice: Dice) {
    await redis.kill();
    await sleep(dice.between(0, 1500));
    await redis.restart();
  },
  // Some outlast a node's patience, so that a write which it gave up on still runs.
  freezeRedis: ({ redis }: Cluster, dice: Dice) => freeze(redis, dice.between(300, 4000)),
  killEverything: (cluster: Cluster) => cluster.killEverything(),
  /** Strikes while a contest takes in a table's result, or seats the next round. */
  async killAtEndOfRound(cluster: Cluster, dice: Dice) {
    await cluster.whenNodesAreUp();
    await cluster.transcript.tableFinished();
    await sleep(dice.below(500));
    await killSomething(cluster, dice);
  },
  /** Strikes while a knockout's player is between two tables. */
  async killDuringMove(cluster: Cluster, dice: Dice) {
    await cluster.whenNodesAreUp();
    await cluster.transcript.playerMoved();
    await sleep(dice.below(10));
    await killSomething(cluster, dice);
  },
  async cutRedisLinks({ admin }: Cluster, dice: Dice) {
    for (const type of dice.pick([['normal'], ['pubsub'], ['normal', 'pubsub']]))
      await admin.call('CLIENT', 'KILL', 'TYPE', type);
  },
  cutClientLinks: async (cluster: Cluster, dice: Dice) =>
    someLinks(cluster, dice).forEach((link) => link.cut()),
  async loseAnswers(cluster: Cluster, dice: Dice) {
    const links = someLinks(cluster, dice);
    for (const link of links) link.muted = true;
    await sleep(dice.between(50, 300));
    for (const link of links) link.cut();
  },
  /** The latest commands, some of them still under way, and the latest of those that name no turn or hand. */
  async repeatCommands({ transcript, balancer }: Cluster) {
    const all = [...transcript.commands.values()].slice(-50 * REPEATS);
    const guardedByIdAlone = all.filter(({ name }) => name !== 'move' && name !== 'ready');
    const chosen = [...new Set([...guardedByIdAlone.slice(-REPEATS), ...all.slice(-REPEATS)])];
    const sendersOf = new Set(chosen.map(({ token }) => token));
    const sentBy = (sender: string) => chosen.filter(({ token }) => token === sender);
    await Promise.all([...sendersOf].map((token) => repeat(balancer.url, token, sentBy(token))));
  },
};

export type FaultKind = keyof typeof FAULTS;

/** One round holds every kind. Deaths of a node come up more often, for the sake of their timing. */
export const ROUND = [...Object.keys(FAULTS), 'killNode', 'killNode', 'repeatCommands'] as FaultKind[];

export function scheduleOf(dice: Dice, count: number, round: FaultKind[]): FaultKind[] {
  const rounds = Array.from({ length: Math.ceil(count / round.length) }, () => dice.shuffled(round));
  return rounds.flat().slice(0, count);
}
