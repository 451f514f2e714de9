import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';

/** The longest that a room goes between two writes of its clock. */
const SAVE_PERIOD_S = 10;

test('a room with no table open writes under 100 bytes a second, with two nodes and people in the lobby', async () => {
  const redis = await startRedis({ persistent: true });
  const rooms = [await startRoom({ redis }), await startRoom({ redis })];
  try {
    for (const room of rooms) await (await room.connect('p1', { password: 'p1' })).watchLobby();
    const written = async () => Number(/aof_current_size:(\d+)/.exec(await rooms[0].store.redis.info())[1]);
    const before = await written();

    await sleep(1000 * SAVE_PERIOD_S + 500);

    const bytes = (await written()) - before;
    expect(bytes).toBeGreaterThan(0);
    expect(bytes / SAVE_PERIOD_S).toBeLessThan(100);
  } finally {
    for (const room of rooms) await room.stop();
    await redis.stop();
  }
});
