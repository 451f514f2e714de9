import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { freePort } from '../support/programs.js';
import { scenario } from './support.js';

test.each(['', '/3'])('a Redis Cluster is refused in a sentence, with "%s" after its address', (database) =>
  scenario(async (keep) => {
    const args = ['--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`];
    const { url } = await keep(startRedis({ args }));

    await expect(startRoom({ redis: { url: url + database } })).rejects.toThrow(
      "it is a cluster, which Baize can't use. Give --redis-url one primary.",
    );
  })(),
);
