import { Redis, type RedisOptions } from 'ioredis';
import { describeAddress } from './address.js';

const SENTINEL_TIMEOUT_MS = 1000;
const retryAfterMs = (attempt: number) => Math.min(50 * attempt, 500);

/**
 * Connects to Redis so that a command is sent at most once and fails soon. By default ioredis queues commands
 * while it is away and repeats those whose reply was lost, which would apply a write twice.
 */
export async function connectRedis(
  address: RedisOptions,
  timeoutMs: number,
  patienceMs: number,
): Promise<Redis> {
  const redis = new Redis({
    ...address,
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
        cause = `it refuses database ${address.db} (${error.message})`;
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
  return redis;
}
