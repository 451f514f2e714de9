import { cp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { loadScript } from '../../packages/server/src/redis/script.js';
import { baize } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';
import { tempFolder } from '../upgrade/releases.js';
import { adminOf, expectSameHandEnds, midHand, readiness, scenario } from './support.js';

// Mishaps that are no crash, as a whole room meets them. Each damaged file is tested in packages/private-redis.

async function privateRoom(keep) {
  const { path } = await keep(tempFolder());
  const room = await keep(startRoom({ redis: {}, settings: { dataDir: path, redisUrl: null } }));
  const fileShows = (text) =>
    eventually(async () => expect(await readFile(join(path, 'players.dat'), 'utf8')).toContain(text));
  const logged = (pattern) =>
    eventually(() => [...room.logs.map(({ msg }) => pattern.exec(msg)).find(Boolean)]);
  return { room, path, redisFolder: join(path, 'redis'), fileShows, logged };
}

test(
  'a database that Redis does not have is refused, and the room in database 0 is left alone',
  scenario(async (keep) => {
    const room = await keep(startRoom({ redis: await keep(startRedis({ args: ['--databases', '1'] })) }));
    const { path } = await keep(tempFolder());
    const backup = join(path, 'room.backup');
    await baize('backup', backup, '--redis-url', room.redis.url, '--data-dir', path);
    await room.addPlayer('ann', { chips: 7 });

    const url = `${room.redis.url}/2`;
    await expect(baize('restore', backup, '--force', '--redis-url', url, '--data-dir', path)).rejects.toThrow(
      'refuses database 2',
    );
    await expect(startRoom({ redis: { url }, settings: { dataDir: path } })).rejects.toThrow(
      'refuses database 2',
    );
    expect(await room.chipsOf('ann')).toBe(7);
  }),
);

test(
  "a start on an older copy of Redis's files keeps the newer balances, and logs the command that brings them back",
  scenario(async (keep) => {
    const { room, path, redisFolder, fileShows, logged } = await privateRoom(keep);
    await room.addPlayer('ann', { chips: 321 });
    await room.restart(() => cp(redisFolder, `${redisFolder}-old`, { recursive: true }));
    await room.grant('ann', 100);
    await fileShows('|421|');

    await room.restart(async () => {
      await rm(redisFolder, { recursive: true });
      await rename(`${redisFolder}-old`, redisFolder);
    });

    await fileShows('|321|');
    const [copy] = (await readdir(path)).filter((name) => name.startsWith('players.dat.copy-'));
    expect(await readFile(join(path, copy), 'utf8')).toContain('|421|');
    const [, command] = await logged(/newer rows for ann .* run: baize (.*)/);
    await baize(...command.split(' '));
    expect(await room.chipsOf('ann')).toBe(421);
  }),
);

test(
  "with Redis's folder deleted under it, a room stops acknowledging, no empty backup is made, and the hand is saved",
  scenario(async (keep) => {
    const { room, path, redisFolder, logged } = await privateRoom(keep);
    const game = await midHand(keep, [room, room]);

    await rm(redisFolder, { recursive: true });

    await eventually(async () => expect(await readiness(room)).toBe(503));
    expect((await call(room.url, 'POST /api/guests')).body.code).toBe('unavailable');
    await expect(baize('backup', join(path, 'room.backup'), '--data-dir', path)).rejects.toThrow('are gone');
    const [, rescued] = await logged(/now saved in (\S+)\. Stop/);
    await room.restart(async () => {
      await rm(redisFolder, { recursive: true, force: true });
      await rename(rescued, redisFolder);
    });
    await expectSameHandEnds(game);
  }),
);

test(
  'scripts hand Redis whole numbers as text, which 7.2.0 to 7.2.4 would turn into 1e+8',
  scenario(async (keep) => {
    const room = await keep(startRoom({ limits: { ledgerEntries: 1 } }));
    const admin = await keep(adminOf(room.redis.url));
    await room.addPlayer('ann', { chips: 100_000_000 });
    await room.grant('ann', 900_000_000);
    await room.grant('ann', -200_000_000);
    await eventually(async () => expect(await admin.hlen(room.store.keys.checkpoint)).toBeGreaterThan(1));

    expect(await room.chipsOf('ann')).toBe(800_000_000);
    expect((await room.audit()).problems).toEqual([]);

    // Those versions begin at 1e+8 and the others at 1e+17, so this fails on any Redis if numbers go as they are.
    const { keys, source } = loadScript('shared/off-disk');
    const script = {
      name: 'echo',
      keys,
      source: (format) => `${source(format)} return redis.call('ECHO', 1e17)`,
    };
    expect(await room.store.run(script, [])).toBe('100000000000000000');
  }),
);
