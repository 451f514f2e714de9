import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileOnDisk } from '../../src/players-file/disk.js';

describe('on disk', () => {
  let folder;
  let disk;
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'baize-disk-'));
    await writeFile(join(folder, 'players.dat'), 'first');
    disk = await FileOnDisk.at(join(folder, 'players.dat'));
  });
  afterEach(() => rm(folder, { recursive: true }));

  test('a save made while a write is being prepared is not written over', async () => {
    const stamp = disk.stamp();
    await writeFile(disk.path, 'edited');
    expect(await disk.replace([Buffer.from('ours')], stamp, 'epoch')).toBeUndefined();
    expect([await readFile(disk.path, 'utf8'), await disk.lastWrite()]).toEqual(['edited', undefined]);
  });

  test('copies made at the same moment do not disturb each other', async () => {
    for (const copy of await Promise.all([1, 2, 3].map(() => disk.keepCopy(async (bytes) => bytes)))) {
      expect(await readFile(copy, 'utf8')).toBe('first');
    }
  });
});
