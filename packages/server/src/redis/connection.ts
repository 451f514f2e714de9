import { Redis, type RedisOptions } from 'ioredis';
import { describeAddress } from './address.js';

const SENTINEL_TIMEOUT_MS = 1000;
const IS_CLUSTER = "it is a cluster, which Baize can't use. Give --redis-url one primary.";
const retryAfterMs = (attempt: number) => Math.min(50 * attempt, 500);

/**
 * ioredis gives each command a closure that V8 makes in its old generation, so a command's arguments would outlive
 * every minor collection. A script's can be a whole batch of commits, and are not read again once it is written.
 */
class Client extends Redis {
  override sendCommand(...sending: Parameters<Redis['sendCommand']>): unknown {
    const reply = super.sendCommand(...sending);
    const [command] = sending;
    if (command.name === 'evalsha') command.args = [];
    return reply;
  }
}

/**
 * Connects to Redis so that a command is sent at most once and fails soon. By default ioredis queues commands
 * while it is away and repeats those whose reply was lost, which would apply a write twice.
 */
export async function connectRedis(
  address: RedisOptions,
  timeoutMs: number,
  patienceMs: number,
): Promise<Redis> {
  const redis = new Client({
    ...address,
    replyMapping: 'legacy',
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: timeoutMs,
    commandTimeout: timeoutMs,
    // A link that was cut without a word would otherwise stay open for minutes.
    socketTimeout: timeoutMs + 500,
    disconnectTimeout: 100,
    retryStrategy: retryAfterMs,
    // Without this, one sentinel that hangs keeps the others from being asked.
    sentinelCommandTimeout: SENTINEL_TIMEOUT_MS,
    sentinelRetryStrategy: retryAfterMs,
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
  await new Promise<void>((resolve, reject) => {
    let cause = 'it did not answer';
    const giveUp = () => {
      clearTimeout(timer);
      redis.disconnect();
      reject(new Error(`Cannot use Redis at ${describeAddress(address)}: ${cause}`));
    };
    const timer = setTimeout(giveUp, patienceMs);
    let connected = false;
    // This listener stays: later trouble shows as failed commands, and is reported from there.
    redis.on('error', (error: Error & { code?: string; command?: { name: string } }) => {
      cause = error.message || (error.code ?? cause);
      if (error.command?.name === 'select') {
        // ioredis would go on in database 0, which may hold another room.
        cause = error.message.includes('cluster')
          ? IS_CLUSTER
          : `it refuses database ${address.db} (${error.message})`;
        if (connected) redis.disconnect(true);
        else giveUp();
      }
      if (!connected && /WRONGPASS|NOAUTH|certificate/i.test(cause)) giveUp();
    });
    redis.once('ready', () => {
      connected = true;
      clearTimeout(timer);
      resolve();
    });
    redis.connect().catch(() => undefined);
  });
  // A hosted Redis may forbid INFO, and is then taken to be no cluster.
  if ((await redis.info('cluster').catch(() => '')).includes('cluster_enabled:1')) {
    redis.disconnect();
    throw new Error(`Cannot use Redis at ${describeAddress(address)}: ${IS_CLUSTER}`);
  }
  return redis;
}
