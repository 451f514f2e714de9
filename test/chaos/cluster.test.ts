import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { startRedis } from '../support/redis.js';

const record = (...words) =>
  `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;

test('a commit that a kill cut short does not come back in part after a second kill', async () => {
  const redis = await startRedis({ persistent: true });
  const client = new Redis(redis.url, { retryStrategy: () => 20, maxRetriesPerRequest: null });
  client.on('error', () => undefined);
  const commit = [
    ['INCRBY', 'house', '-5'],
    ['XADD', 'ledger', '1-1', 'transfers', '[]'],
  ];
  try {
    await redis.kill();
    const torn = [['MULTI'], ...commit]
      .map((words) => record(...words))
      .join('')
      .slice(0, -3);
    await appendFile(join(redis.dir, 'appendonlydir/appendonly.aof.1.incr.aof'), torn);
    await redis.restart();
    await client.multi(commit.map(([name, ...words]) => [name.toLowerCase(), ...words])).exec();
    await redis.restart();
    expect([await client.get('house'), await client.xlen('ledger')]).toEqual(['-5', 1]);
  } finally {
    client.disconnect();
    await redis.stop();
  }
});
