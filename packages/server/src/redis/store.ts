import type { Failure } from '@baize/protocol';
import type { Redis, RedisOptions } from 'ioredis';
import { randomId } from '../base/ids.js';
import { StoreError } from '../base/failures.js';
import { connectRedis } from './connection.js';
import { type Keys, keysUnder, STORE_FORMAT } from './keys.js';
import type { Script } from './script.js';

const REPLICA_WAIT_MS = 1000;
const CONNECT_PATIENCE_MS = 10_000;
/** What Redis answers when it has refused a command outright, and will take it later. */
const REFUSED = /^(OOM|READONLY|LOADING|MISCONF|NOREPLICAS|MASTERDOWN|BUSY)\b/;

export const UNAVAILABLE: Failure = {
  ok: false,
  code: 'unavailable',
  message: 'The room cannot reach its storage just now. Nothing was changed; try again shortly.',
};
const OUTCOME_UNKNOWN: Failure = {
  ok: false,
  code: 'outcome_unknown',
  message: 'The room lost touch with its storage, so this may or may not have been done.',
};

export interface StoreOptions {
  address: RedisOptions;
  prefix: string;
  timeoutMs: number;
  waitReplicas: number;
}

type Argument = string | number;
type Defined = Record<string, ((keys: string[], args: Argument[]) => Promise<unknown>) | undefined>;

/** The connection to Redis, and the only way to it. */
export class Store {
  readonly keys: Keys;
  readonly #keysOf = new Map<Script, string[]>();

  private constructor(
    readonly redis: Redis,
    readonly options: StoreOptions,
  ) {
    this.keys = keysUnder(options.prefix);
    // Channels, unlike keys, are common to all of a Redis's databases.
    if (options.address.db) this.keys.bus += `@${options.address.db}`;
  }

  static async open(options: StoreOptions): Promise<Store> {
    const store = new Store(
      await connectRedis(options.address, options.timeoutMs, CONNECT_PATIENCE_MS),
      options,
    );
    try {
      await store.#checkFormat();
    } catch (error) {
      store.close();
      throw error;
    }
    return store;
  }

  /** A second connection, as a subscriber needs. */
  connectAgain(): Promise<Redis> {
    return connectRedis(this.options.address, this.options.timeoutMs, CONNECT_PATIENCE_MS);
  }

  /** Runs commands whose loss or repeat does no harm. */
  read<Result>(commands: (redis: Redis, keys: Keys) => Promise<Result>): Promise<Result> {
    return this.#guard(() => commands(this.redis, this.keys), UNAVAILABLE);
  }

  /** Runs a script whose loss or repeat does no harm. */
  run<Result>(script: Script, args: Argument[]): Promise<Result> {
    return this.#guard(() => this.#call<Result>(script, args), UNAVAILABLE);
  }

  /** Runs a script whose writes are about to be acknowledged, and so waits for the replicas if that is asked for. */
  write<Result>(script: Script, args: Argument[]): Promise<Result> {
    return this.#guard(async () => {
      const result = await this.#call<Result>(script, args);
      if (this.options.waitReplicas > 0) await this.awaitReplicas();
      return result;
    }, OUTCOME_UNKNOWN);
  }

  /** Rejects unless enough replicas soon have all that the primary has now. */
  async awaitReplicas(): Promise<void> {
    const { waitReplicas } = this.options;
    // WAIT covers only this connection's writes, and a script may have found its work done by another.
    const [, replicas] = await Promise.all([
      this.redis.hincrby(this.keys.meta, 'waits', 1),
      this.redis.wait(waitReplicas, REPLICA_WAIT_MS),
    ]).catch((error: Error) => Promise.reject(new StoreError(OUTCOME_UNKNOWN, error.message)));
    if (replicas < waitReplicas)
      throw new StoreError(OUTCOME_UNKNOWN, `${replicas} of ${waitReplicas} replicas confirmed a write`);
  }

  close(): void {
    this.redis.disconnect();
  }

  #call<Result>(script: Script, args: Argument[]): Promise<Result> {
    const command = `baize-${script.name}`;
    let keys = this.#keysOf.get(script);
    if (!keys) {
      keys = script.keys.map((name) => this.keys[name]);
      this.#keysOf.set(script, keys);
      this.redis.defineCommand(command, { lua: script.source, numberOfKeys: keys.length });
    }
    return (this.redis as unknown as Defined)[command]?.(keys, args) as Promise<Result>;
  }

  async #guard<Result>(action: () => Promise<Result>, ifLost: Failure): Promise<Result> {
    if (this.redis.status !== 'ready') throw new StoreError(UNAVAILABLE, 'not connected');
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Error) || error instanceof StoreError || error instanceof TypeError) throw error;
      if (REFUSED.test(error.message)) throw new StoreError(UNAVAILABLE, error.message);
      if (error.name !== 'ReplyError') throw new StoreError(ifLost, error.message);
      // ioredis attaches the command's arguments, and those hold hidden cards, which must not reach a log.
      Reflect.deleteProperty(error, 'command');
      throw new Error(`Redis: ${error.message}`, { cause: error });
    }
  }

  async #checkFormat(): Promise<void> {
    const { redis, keys } = this;
    const version = /redis_version:(\S+)/.exec(await redis.info('server'))?.[1] ?? 'unknown';
    if (Number.parseInt(version, 10) < 7)
      throw new Error(`Baize needs Redis 7.0 or later, and this is ${version}.`);
    const format = await redis.hget(keys.meta, 'format');
    if (format === null) {
      await redis
        .multi()
        .hsetnx(keys.meta, 'format', STORE_FORMAT)
        .hsetnx(keys.meta, 'epoch', randomId(16))
        .exec();
    } else if (format !== String(STORE_FORMAT)) {
      throw new Error(
        `The data in Redis has format ${format}, and this Baize reads format ${STORE_FORMAT}. Upgrade Baize.`,
      );
    }
  }
}
