import type { Failure } from '@baize/protocol';
import type { Redis, RedisOptions } from 'ioredis';
import { StoreError } from '../base/failures.js';
import { connectRedis } from './connection.js';
import { explain, FormatError, OUTCOME_UNKNOWN, UNAVAILABLE } from './errors.js';
import { type Keys, keysUnder, STORE_FORMAT } from './keys.js';
import type { Reader } from './reader.js';
import { loadScript, type Script } from './script.js';

export { UNAVAILABLE };

const COMMANDS = loadScript('commands');
const MARK_WAIT = loadScript('mark-wait');
const REPLICA_WAIT_MS = 1000;
const CONNECT_PATIENCE_MS = 10_000;

export interface StoreOptions {
  address: RedisOptions;
  prefix: string;
  timeoutMs: number;
  waitReplicas: number;
}

type Argument = string | number;
/** A Redis command as its words, such as `['ZREM', keys.sessions, id]`. Lua passes at most 8,000 of them. */
export type RedisCommand = Argument[];
/** A script with its arguments, or plain commands. Either runs at one moment, after a check of the data's format. */
type Work = [script: Script, args: Argument[]] | [commands: RedisCommand[]];
type Defined = Record<string, ((keys: string[], args: Argument[]) => Promise<unknown>) | undefined>;

/** The connection to Redis, and the only way to it. */
export class Store {
  readonly keys: Keys;
  readonly #keysOf = new Map<Script, string[]>();
  /** Set from when a script finds another format until one succeeds. */
  #wrongFormat: FormatError | undefined;

  private constructor(
    private readonly redis: Redis,
    readonly options: StoreOptions,
    /** Scripts refuse data in any other format. */
    readonly format: string,
  ) {
    this.keys = keysUnder(options.prefix, format);
    // Channels, unlike keys, are common to all of a Redis's databases.
    if (options.address.db) this.keys.bus += `@${options.address.db}`;
  }

  static async open(options: StoreOptions): Promise<Store> {
    const redis = await connectRedis(options.address, options.timeoutMs, CONNECT_PATIENCE_MS);
    return new Store(redis, options, String(STORE_FORMAT));
  }

  /** For an upgrade or a restore: the same connection, to data in another format or under another prefix. */
  inFormat(format: string, prefix = this.options.prefix): Store {
    return new Store(this.redis, { ...this.options, prefix }, format);
  }

  get isConnected(): boolean {
    return this.redis.status === 'ready';
  }

  /** Redis may come back without its last writes. */
  onDisconnect(listener: () => void): void {
    this.redis.on('close', listener);
  }

  /** A second connection, as a subscriber needs. */
  connectAgain(): Promise<Redis> {
    return connectRedis(this.options.address, this.options.timeoutMs, CONNECT_PATIENCE_MS);
  }

  /** Runs commands that change nothing. */
  read<Result>(commands: (redis: Reader, keys: Keys) => Promise<Result>): Promise<Result> {
    return this.withClient((redis) => commands(redis, this.keys));
  }

  /** Runs what nobody is told is done, and whose loss or repeat does no harm. Gives a script's reply, or each command's. */
  run<Result>(...work: Work): Promise<Result> {
    return this.#guard(() => this.#call<Result>(work), UNAVAILABLE);
  }

  /** Like `run`, for writes that are about to be acknowledged: it waits for the replicas, if that is asked for. */
  write<Result>(...work: Work): Promise<Result> {
    return this.#guard(async () => {
      const result = await this.#call<Result>(work);
      if (this.options.waitReplicas > 0) await this.awaitReplicas();
      return result;
    }, OUTCOME_UNKNOWN);
  }

  /** For what is not the room's data, such as a library's counters. It goes by the format as last seen. */
  withClient<Result>(use: (redis: Redis) => Promise<Result>): Promise<Result> {
    return this.#wrongFormat
      ? Promise.reject(this.#wrongFormat)
      : this.#guard(() => use(this.redis), UNAVAILABLE);
  }

  /** Rejects unless enough replicas soon have all that the primary has now. */
  async awaitReplicas(): Promise<void> {
    const wanted = this.options.waitReplicas;
    if (wanted === 0) return;
    const [, replicas] = await Promise.all([
      this.#call([MARK_WAIT, []]),
      this.redis.wait(wanted, REPLICA_WAIT_MS),
    ]).catch((error: Error) => Promise.reject(new StoreError(OUTCOME_UNKNOWN, error.message)));
    if (replicas < wanted)
      throw new StoreError(OUTCOME_UNKNOWN, `${replicas} of ${wanted} replicas confirmed a write`);
  }

  close(): void {
    this.redis.disconnect();
  }

  async #call<Result>(work: Work): Promise<Result> {
    const [script, args] =
      work.length === 2 ? work : [COMMANDS, work[0].flatMap((words) => [words.length, ...words])];
    const name = `baize-${script.name}-${this.format}`;
    let keys = this.#keysOf.get(script);
    if (!keys) {
      keys = script.keys.map((key) => this.keys[key]);
      this.#keysOf.set(script, keys);
      this.redis.defineCommand(name, { lua: script.source(this.format), numberOfKeys: keys.length });
    }
    try {
      const result = (await (this.redis as unknown as Defined)[name]?.(keys, args)) as Result;
      this.#wrongFormat = undefined;
      return result;
    } catch (error) {
      const explained = explain(error, UNAVAILABLE);
      if (explained instanceof FormatError) throw (this.#wrongFormat = explained);
      throw error;
    }
  }

  async #guard<Result>(action: () => Promise<Result>, ifLost: Failure): Promise<Result> {
    if (!this.isConnected) throw new StoreError(UNAVAILABLE, 'not connected');
    try {
      return await action();
    } catch (error) {
      throw explain(error, ifLost);
    }
  }
}
