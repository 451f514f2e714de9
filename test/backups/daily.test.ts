import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backUpDaily, checkBackups } from '../../packages/server/src/operator/backup/daily.js';
import { guestAt, playOut, scenario, seat } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { privateRoom, readBackup } from './support.js';

test(
  'a room on the private Redis backs itself up, says if it cannot, and the console shows the latest',
  scenario(async (keep) => {
    const { room, path, run } = await privateRoom(keep);
    const folder = join(path, 'backups');
    const check = () => checkBackups(room.store, { dataDir: path, playersFile: null, redisUrl: null });
    await room.restart(async () => {
      await rm(folder, { recursive: true, force: true });
      await writeFile(folder, 'in the way');
    });
    await eventually(async () => expect((await check()).state).toBe('bad'));
    expect(room.logs.at(-1).msg).toMatch(/^Could not take the daily backup in/);

    await room.restart(() => rm(folder));
    await eventually(async () => expect((await check()).state).toBe('good'));
    const { at, details } = await check();
    expect(Date.now() - Date.parse(at)).toBeLessThan(60_000);
    await room.grant('p1', 5);
    await run('restore', details[0], '--force');
    expect(await room.chipsOf('p1')).toBe(10);
  }),
);

test(
  'one is taken on each day that finds a change, and a week’s are kept, or else the newest',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const folder = join(room.dataDir, 'backups');
    async function daysKeptOn(day, hour = 9) {
      const now = new Date(2030, 0, day, hour);
      await backUpDaily(room.store, { dataDir: room.dataDir, playersFile: null }, { now });
      return (await readdir(folder)).map((name) => Number(/^daily-2030-01-(\d\d)\.backup$/.exec(name)[1]));
    }

    expect(await daysKeptOn(1)).toEqual([1]);
    await room.restart();
    expect(await daysKeptOn(2)).toEqual([1]);
    await guestAt(keep, room);
    expect(await daysKeptOn(2, 10)).toEqual([1, 2]);
    const { tables } = await seat(keep, [room]);
    expect(await daysKeptOn(2, 23)).toEqual([1, 2]);
    await writeFile(join(folder, 'daily-2030-01-03.backup.abcd.draft'), 'left by a crash');
    expect(await daysKeptOn(3)).toEqual([1, 2, 3]);
    await playOut(tables);
    expect(await daysKeptOn(9)).toEqual([2, 3, 9]);
    expect(await daysKeptOn(28)).toEqual([9]);
    await writeFile(join(folder, 'daily-2030-01-09.backup'), 'damaged');
    expect(await daysKeptOn(29)).toEqual([29]);
    expect((await readBackup(join(folder, 'daily-2030-01-29.backup'))).accounts).toBe(6);
  }),
);
