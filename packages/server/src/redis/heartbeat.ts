import { EventEmitter } from 'node:events';
import { repeat, reportTo } from '../base/periodic.js';
import { randomId } from '../base/ids.js';
import type { Log } from '../base/log.js';
import type { Bus } from './bus.js';
import type { RoomClock } from './room-clock.js';
import { FormatError } from './errors.js';
import { loadScript } from './script.js';
import type { Store } from './store.js';

const BEAT = loadScript('beat');
const FREE_MEMORY = loadScript('free-memory');
const BEAT_MS = 200;
const MAX_DUE = 200;
const STRANDED_AFTER_MS = 3000;

const AWAY = 'Redis is not taking writes; commands are refused until it does.';
const FULL =
  'Redis is not taking writes, since it is full; commands are refused until old data expires or its maxmemory is raised.';

interface HeartbeatEvents {
  due: [tableIds: string[]];
  available: [];
  /** Redis may now differ from all that this node has seen: it was away, rolled back, emptied or restored. */
  resync: [];
  nodes: [];
  /** This node has lost its link to Redis for a while, and there were other nodes, which may still have theirs. */
  stranded: [];
}

/** Tells Redis that this node is alive, and learns from it the time, the other nodes and the tables that are due. */
export class Heartbeat extends EventEmitter<HeartbeatEvents> {
  /** Whether Redis is taking writes. */
  available = false;
  /** Why it is not, as a sentence that anyone may see. */
  trouble = '';
  /** Changes when the room's data is made anew or restored. */
  epoch = '';
  otherNodes: string[] = [];
  /** How many of this node's batches Redis is known to have counted. If it has fewer, it has lost writes. */
  acknowledged = 0;
  #isStopped = false;
  #inDoubt = false;
  #strandedAt = Infinity;
  #stop = () => {};

  constructor(
    private readonly bus: Bus,
    private readonly store: Store,
    private readonly clock: RoomClock,
    private readonly log: Log,
  ) {
    super();
    store.onDisconnect(() => this.doubt());
  }

  async start(): Promise<void> {
    await this.#beat().catch((error: unknown) => this.#fail(error));
    this.#stop = repeat(
      () => BEAT_MS,
      () => this.#beat(),
      (error) => this.#fail(error),
    );
  }

  /** Says that something may have been missed. A `resync` follows as soon as Redis answers. */
  doubt(): void {
    this.#inDoubt = true;
  }

  acknowledge(writeCount: number): void {
    if (!this.#isStopped) this.acknowledged = Math.max(this.acknowledged, writeCount);
  }

  async stop(): Promise<void> {
    this.#stop();
    this.removeAllListeners();
    // The count is deleted below, which a last commit must not take for a loss.
    this.#isStopped = true;
    this.acknowledged = 0;
    const { nodes, writeCounts } = this.store.keys;
    // If Redis is away, the entry times out instead.
    await this.store
      .run([
        ['ZREM', nodes, this.bus.nodeId],
        ['HDEL', writeCounts, this.bus.nodeId],
      ])
      .catch(() => undefined);
  }

  async #beat(): Promise<void> {
    // Nothing can be acknowledged without the replicas, so their absence is an outage, and must stop the clock.
    await this.store.awaitReplicas();
    const args = [this.bus.nodeId, this.store.format, randomId(16), MAX_DUE, this.acknowledged];
    const [roomMs, epoch, wasListed, nodes, claimed, dueIfServed] = await this.store.run<
      [number, string, number, string[], string[], string[]]
    >(BEAT, args);
    this.clock.set(roomMs);
    const isFirst = this.epoch === '';
    const resync = !isFirst && (this.#inDoubt || epoch !== this.epoch || !wasListed);
    this.epoch = epoch;
    this.#inDoubt = false;
    this.#strandedAt = performance.now() + STRANDED_AFTER_MS;
    if (!this.available) {
      this.available = true;
      this.trouble = '';
      if (!isFirst) this.log.info('Redis is back');
      this.emit('available');
    }
    if (resync) this.emit('resync');

    const others = nodes.filter((id) => id !== this.bus.nodeId).sort();
    if (others.join() !== this.otherNodes.join()) {
      this.otherNodes = others;
      this.emit('nodes');
    }
    const due = [...claimed, ...dueIfServed.filter((id) => this.bus.hears(`table:${id}`))];
    if (due.length > 0) this.emit('due', due);
  }

  #fail(error: unknown): void {
    if (performance.now() > this.#strandedAt && !this.store.isConnected) {
      this.#strandedAt = Infinity;
      if (this.otherNodes.length > 0) this.emit('stranded');
    }
    this.#inDoubt = true;
    const cause = error instanceof Error ? error.message : '';
    const trouble = error instanceof FormatError ? cause : /\bOOM\b/.test(cause) ? FULL : AWAY;
    if (trouble === FULL) this.store.run(FREE_MEMORY, []).catch(reportTo(this.log, 'free memory in Redis'));
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.available = false;
    this.log.error({ cause }, trouble);
    this.emit('available');
  }
}
