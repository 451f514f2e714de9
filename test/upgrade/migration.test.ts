import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { withStore } from '@baize/server';
import { Store } from '../../packages/server/src/redis/store.js';
import { contentsOf, readBackup } from '../backups/support.js';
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
import { baize } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';
import { fixturesOf } from './releases.js';

/** Each release, the format of its data, and the formats that an upgrade of it goes through. */
const RELEASES = [
  ['1820134', '1', ['1', '1 to 2', '2 to 3']],
  ['b1286b6', '2', ['2', '2 to 3']],
];

const lastingIn = (admin) => contentsOf(admin, { lasting: true });

/** The release's data in an outside Redis. */
async function oldRoom(keep, name) {
  const release = fixturesOf(name);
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
  return { release, folder, redis, admin, said, upgrade };
}

afterEach(() => jest.restoreAllMocks());

test.each(RELEASES)(
  'an upgrade from %s that is killed before any one of its writes, or run twice at once, ends the same',
  scenario(async (keep, name, _, stages) => {
    const { admin, upgrade } = await oldRoom(keep, name);
    const keys = Object.keys(await lastingIn(admin));
    const dumps = await Promise.all(keys.map((key) => admin.dumpBuffer(key)));
    async function reset() {
      await admin.flushall();
      await Promise.all(keys.map((key, index) => admin.restore(key, 0, dumps[index])));
    }
    let writesLeft = Infinity;
    const spies = ['run', 'write'].map((method) => {
      const real = Store.prototype[method];
      return jest.spyOn(Store.prototype, method).mockImplementation(function (...work) {
        return writesLeft-- > 0 ? real.apply(this, work) : Promise.reject(new Error('killed'));
      });
    });
    await upgrade();
    const [upgraded, count] = [await lastingIn(admin), spies.flatMap(({ mock }) => mock.calls).length];
    expect(upgraded['baize:meta'].format).toBe('3');

    const formats = new Set();
    for (let done = 0; done < count; done++) {
      await reset();
      writesLeft = done;
      await expect(upgrade()).rejects.toThrow('killed');
      formats.add(await admin.hget('baize:meta', 'format'));
      writesLeft = Infinity;
      await upgrade();
      expect(await lastingIn(admin)).toEqual(upgraded);
    }
    expect([...formats]).toEqual(stages);

    await reset();
    await Promise.all([upgrade(), upgrade(), upgrade()]);
    expect(await lastingIn(admin)).toEqual(upgraded);
  }),
);

test.each(RELEASES)(
  'an upgrade from %s first keeps a backup with just what that release would have put in it',
  scenario(async (keep, name, format) => {
    const { release, folder, said, upgrade } = await oldRoom(keep, name);
    await upgrade();

    const [kept] = (await readdir(folder.path)).filter((file) => file.startsWith(`format-${format}-`));
    expect(said[0]).toContain(join(folder.path, kept));
    async function read(path) {
      const { pages, ...heading } = await readBackup(path);
      const items = pages.map(({ key, items = [] }) => [key, key === 'clock' ? items.length : items.sort()]);
      // Those releases left a contest's hand out of the count.
      return { ...heading, createdAt: '', liveHands: 0, items: items.sort() };
    }
    expect(await read(join(folder.path, kept))).toEqual(await read(release.pathOf('room.backup')));
  }),
);

test.each(RELEASES)(
  'if that backup cannot be written, neither the server nor any command upgrades the data of %s',
  scenario(async (keep, name) => {
    const { folder, redis, admin } = await oldRoom(keep, name);
    const dataDir = join(folder.path, 'a file');
    await writeFile(dataDir, '');
    const before = await lastingIn(admin);

    const stopped = /no backup could be kept first in .*a file.* Nothing was changed/;
    await expect(startRoom({ redis, settings: { dataDir } })).rejects.toThrow(stopped);
    for (const command of [['audit'], ['players', 'list'], ['backup', join(folder.path, 'room.backup')]])
      await expect(baize(...command, '--redis-url', redis.url, '--data-dir', dataDir)).rejects.toThrow(
        stopped,
      );
    expect(await lastingIn(admin)).toEqual(before);
  }),
);

test(
  'those whom an earlier release removed are erased, and those who merely expired are not',
  scenario(async (keep) => {
    const { folder, redis, admin } = await oldRoom(keep, 'b1286b6');
    const accounts = (await admin.hvals('baize:accounts')).map((json) => JSON.parse(json));
    // This is all that such a release did for someone with no chips.
    for (const { id, login, guest } of accounts.filter(({ login }) => ['Wren', 'Tern'].includes(login))) {
      await admin.hdel('baize:accounts', id);
      await admin.hdel('baize:logins', login.toLowerCase());
      if (guest) continue;
      await admin.zadd('baize:removed', Date.now(), login.toLowerCase());
      const entry = { by: null, action: 'remove', target: login, detail: '' };
      await admin.xadd('baize:staffLog', '*', 'entry', JSON.stringify(entry));
    }
    const room = await keep(startRoom({ redis, settings: { dataDir: folder.path } }));
    await eventually(async () => {
      const contents = await lastingIn(admin);
      const holding = (name) =>
        Object.keys(contents).filter((key) => name.test(JSON.stringify(contents[key])));
      expect([holding(/Wren/), holding(/"p4\\"/)]).toEqual([[], []]);
      expect(holding(/Tern/)).toContain(room.store.keys.hands);
    });
  }),
);

test(
  'a login that format 2 kept as removed becomes a digest, and still keeps its row out',
  scenario(async (keep) => {
    const { folder, redis, admin } = await oldRoom(keep, 'b1286b6');
    await admin.zadd('baize:removed', Date.now(), 'gone.p');
    await writeFile(join(folder.path, 'other.dat'), `Gone.P|${'a'.repeat(64)}|5|||\n`);
    const settings = { dataDir: folder.path, playersFile: join(folder.path, 'other.dat') };
    const room = await keep(startRoom({ redis, settings }));
    expect(await admin.zrange('baize:removed', 0, -1)).toEqual(
      Array(2).fill(expect.stringMatching(/^sha256:/)),
    );
    expect((await room.audit()).accounts).toBe(12);
  }),
);

test.concurrent.each([
  ['is running', RELEASES[0], true, true, /Nothing was changed\.$/],
  ['is running', RELEASES[1], true, true, /Nothing was changed\.$/],
  ['has lost only its subscription', RELEASES[1], true, false, /Nothing was changed\.$/],
  ['hangs', RELEASES[1], false, true, /It has stopped answering/],
])(
  'while an older node %s, nothing is upgraded, and the step to take is named',
  scenario(async (keep, _, [name, format], beats, subscribes, ending) => {
    const { release, redis, admin, upgrade } = await oldRoom(keep, name);
    const node = await keep(adminOf(redis.url));
    const beat = release.scriptCall('heartbeat');
    if (subscribes) await node.subscribe('baize:bus');
    if (beats) await admin.call(...beat);
    const timer = beats && setInterval(() => admin.call(...beat), 200);

    const { message } = await upgrade().catch((error) => error);
    clearInterval(timer);

    expect(message).toMatch(/^An older Baize is still running.*Stop every older node, then try again/);
    expect(message).toMatch(ending);
    expect(await admin.hget('baize:meta', 'format')).toBe(format);
    // Killed, it is still listed for a moment, and that is waited out.
    node.disconnect();
    await upgrade();
    expect(await admin.hget('baize:meta', 'format')).toBe('3');
  }),
);

test.concurrent.each([
  ['1820134', 'WRONGTYPE', []],
  ['b1286b6', 'FORMAT 3', ['commit of a contest', 'Runs plain commands', 'Reads a table', 'Reads a contest']],
])(
  'a node of %s that was cut off during the upgrade can write nothing when it comes back',
  scenario(async (keep, name, error, more) => {
    const { release, admin, upgrade } = await oldRoom(keep, name);
    await upgrade();
    const upgraded = await lastingIn(admin);

    for (const script of [
      'heartbeat',
      'table commits',
      'removes accounts',
      'Checks a session',
      'expired sessions',
      ...more,
    ]) {
      // Under a new id and login, so that its account is not refused for being there.
      const words = release.scriptCall(script).map((word) => word.replace(/"(id|login)":"/g, '$&new'));
      await expect(admin.call(...words)).rejects.toThrow(error);
    }
    expect(await lastingIn(admin)).toEqual(upgraded);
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

    await admin.hset('baize:meta', 'format', 4);
    const before = await lastingIn(admin);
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
      'The data in Redis has format 4, and this Baize reads format 3. Upgrade Baize.',
    ]);
    expect(await lastingIn(admin)).toEqual(before);

    await admin.hset('baize:meta', 'format', 3);
    await eventually(async () => expect(await readiness(room)).toBe(200));
    await expectSameHandEnds(game);
  }),
);
