import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { withStore } from '@baize/server';
import { Store } from '../../packages/server/src/redis/store.js';
import { whenRoom } from '../client/support.js';
import {
  adminOf,
  bareClient,
  deal,
  expectSameHandEnds,
  firstBet,
  readiness,
  scenario,
} from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';
import { fixturesOf } from './releases.js';

const release = fixturesOf('1820134');

const READ = {
  string: (admin, key) => admin.get(key),
  hash: (admin, key) => admin.hgetall(key),
  zset: (admin, key) => admin.zrange(key, 0, -1, 'WITHSCORES'),
  list: (admin, key) => admin.lrange(key, 0, -1),
  stream: (admin, key) => admin.xrange(key, '-', '+'),
};

/** Every key that doesn't expire. */
async function contentsOf(admin) {
  const contents = {};
  for (const key of await admin.keys('*'))
    if ((await admin.pttl(key)) === -1) contents[key] = await READ[await admin.type(key)](admin, key);
  return contents;
}

/** The release's data in an outside Redis. */
async function oldRoom(keep) {
  const folder = await keep(release.copyDataFolder());
  const redis = await keep(startRedis({ dir: join(folder.path, 'redis'), args: ['--appendonly', 'yes'] }));
  const admin = await keep(adminOf(redis.url));
  const said = [];
  const settings = { dataDir: folder.path, redisUrl: redis.url, redisPrefix: 'baize:' };
  const upgrade = () =>
    withStore(
      settings,
      (line) => said.push(line),
      async () => undefined,
    );
  return { folder, redis, admin, said, upgrade };
}

afterEach(() => jest.restoreAllMocks());

test(
  'an upgrade that is killed before any one of its writes, or run twice at once, ends the same',
  scenario(async (keep) => {
    const { admin, upgrade } = await oldRoom(keep);
    const keys = Object.keys(await contentsOf(admin));
    const dumps = await Promise.all(keys.map((key) => admin.dumpBuffer(key)));
    async function reset() {
      await admin.flushall();
      await Promise.all(keys.map((key, index) => admin.restore(key, 0, dumps[index])));
    }
    const { run } = Store.prototype;
    let writesLeft = Infinity;
    const writes = jest.spyOn(Store.prototype, 'run').mockImplementation(function (...work) {
      return writesLeft-- > 0 ? run.apply(this, work) : Promise.reject(new Error('killed'));
    });
    await upgrade();
    const [upgraded, count] = [await contentsOf(admin), writes.mock.calls.length];
    expect(upgraded['baize:meta'].format).toBe('2');

    const formats = new Set();
    for (let done = 0; done < count; done++) {
      await reset();
      writesLeft = done;
      await expect(upgrade()).rejects.toThrow('killed');
      formats.add(await admin.hget('baize:meta', 'format'));
      writesLeft = Infinity;
      await upgrade();
      expect(await contentsOf(admin)).toEqual(upgraded);
    }
    expect([...formats]).toEqual(['1', '1 to 2']);

    await reset();
    await Promise.all([upgrade(), upgrade(), upgrade()]);
    expect(await contentsOf(admin)).toEqual(upgraded);
  }),
);

test(
  'an upgrade first keeps a backup with just what the older release would have put in it',
  scenario(async (keep) => {
    const { folder, said, upgrade } = await oldRoom(keep);
    await upgrade();

    const [kept] = (await readdir(folder.path)).filter((name) => /^format-1-.*\.backup$/.test(name));
    expect(said[0]).toContain(join(folder.path, kept));
    function read(path) {
      const [heading, ...pages] = gunzipSync(readFileSync(path))
        .toString()
        .trim()
        .split('\n')
        .map(JSON.parse);
      const items = pages.map(({ key, items = [] }) => [key, key === 'clock' ? items.length : items.sort()]);
      return { ...heading, createdAt: '', items };
    }
    expect(read(join(folder.path, kept))).toEqual(read(release.pathOf('room.backup')));
  }),
);

test.concurrent.each([
  ['is running', true, true, /Nothing was changed\.$/],
  ['has lost only its subscription', true, false, /Nothing was changed\.$/],
  ['hangs', false, true, /It has stopped answering/],
])(
  'while an older node %s, nothing is upgraded, and the step to take is named',
  scenario(async (keep, _, beats, subscribes, ending) => {
    const { redis, admin, upgrade } = await oldRoom(keep);
    const node = await keep(adminOf(redis.url));
    const beat = release.scriptCall('heartbeat');
    if (subscribes) await node.subscribe('baize:bus');
    if (beats) await admin.call(...beat);
    const timer = beats && setInterval(() => admin.call(...beat), 200);

    const { message } = await upgrade().catch((error) => error);
    clearInterval(timer);

    expect(message).toMatch(/^An older Baize is still running.*Stop every older node, then try again/);
    expect(message).toMatch(ending);
    expect(await admin.hget('baize:meta', 'format')).toBe('1');
    // Killed, it is still listed for a moment, and that is waited out.
    node.disconnect();
    await upgrade();
    expect(await admin.hget('baize:meta', 'format')).toBe('2');
  }),
);

test.concurrent(
  'an older node that was cut off during the upgrade can write nothing when it comes back',
  scenario(async (keep) => {
    const { admin, upgrade } = await oldRoom(keep);
    await upgrade();
    const upgraded = await contentsOf(admin);

    for (const script of [
      'heartbeat',
      'table commits',
      'removes accounts',
      'Checks a session',
      'expired sessions',
    ]) {
      // Under a new id and login, so that its account is not refused for being there.
      const words = release.scriptCall(script).map((word) => word.replace(/"(id|login)":"/g, '$&new'));
      await expect(admin.call(...words)).rejects.toThrow('WRONGTYPE');
    }
    expect(await contentsOf(admin)).toEqual(upgraded);
  }),
);

test.concurrent(
  'a node that finds a newer format writes nothing, is unavailable, and logs why',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const admin = await keep(adminOf(room.redis.url));
    const game = await deal(keep, [room, room]);
    const [client, table] = [game.clients[game.first], game.tables[game.first]];
    const send = await bareClient(keep, room, client);

    await admin.hset('baize:meta', 'format', 3);
    const before = await contentsOf(admin);
    // This one goes straight to the commit, whether or not a heartbeat has noticed.
    const direct = room.server.node.tables.run({
      tableId: table.id,
      type: 'leave',
      playerId: client.state.account.id,
    });
    expect(await direct).toMatchObject({ code: 'unavailable' });
    await whenRoom(client, ({ status }) => status === 'unavailable');
    expect(await send('move', firstBet(table))).toMatchObject({ code: 'unavailable' });
    for (const route of ['POST /api/guests', 'DELETE /api/sessions/current', 'GET /api/tables'])
      expect(await call(room.url, route, { token: client.token })).toMatchObject({
        body: { code: 'unavailable' },
      });
    expect(await readiness(room)).toBe(503);
    expect(room.logs.filter(({ level }) => level === 'error').map(({ msg }) => msg)).toEqual([
      'The data in Redis has format 3, and this Baize reads format 2. Upgrade Baize.',
    ]);
    expect(await contentsOf(admin)).toEqual(before);

    await admin.hset('baize:meta', 'format', 2);
    await eventually(async () => expect(await readiness(room)).toBe(200));
    await expectSameHandEnds(game);
  }),
);
