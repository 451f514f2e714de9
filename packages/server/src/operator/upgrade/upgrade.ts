import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { randomId } from '../../base/ids.js';
import type { Settings } from '../../base/settings.js';
import { readEpoch } from '../../players-file/account-rows.js';
import { FileOnDisk } from '../../players-file/disk.js';
import { playersFileOf } from '../../players-file/job.js';
import { FormatError } from '../../redis/errors.js';
import { keysUnder, RENAMED_IN_FORMAT_2, STORE_FORMAT } from '../../redis/keys.js';
import { loadScript } from '../../redis/script.js';
import type { Store } from '../../redis/store.js';
import { backUp } from '../backup/backup.js';
import { halfWayFrom, migrate, MIGRATIONS } from './migrations.js';
import { requireNoOlderNodes } from './older-nodes.js';

const LEAVE_FORMAT_1 = loadScript('leave-format-1');

type Files = Pick<Settings, 'dataDir' | 'playersFile'>;
type Say = (line: string) => void;

/** A backup that the older release can restore. An upgrade goes only one way, so none is made without it. */
async function keepWayBack(old: Store, files: Files, say: Say): Promise<void> {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const path = resolve(files.dataDir, `format-${old.format}-${time}.backup`);
  try {
    await mkdir(files.dataDir, { recursive: true, mode: 0o700 });
    const file = await FileOnDisk.at(playersFileOf(files));
    const disk = (await file.lastWrite())?.epoch === (await readEpoch(old)) ? file : null;
    await backUp({ store: old, disk, progress: () => () => undefined }, path);
    say(`Kept the room as it was in ${path}, which the older Baize can restore.`);
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new Error(
      `The room's data has format ${old.format} and must be upgraded, but no backup could be kept first in ${resolve(files.dataDir)} ` +
        `(${(error as Error).message}). Nothing was changed. Put that right, or name another folder with --data-dir, and try again.`,
      { cause: error },
    );
  }
}

async function leaveFormat1(store: Store, next: string): Promise<void> {
  const old = keysUnder(store.options.prefix, '1');
  const names = RENAMED_IN_FORMAT_2.flatMap((name) => [old[name], store.keys[name]]);
  await store.inFormat('1').run(LEAVE_FORMAT_1, [next, randomId(16), ...names]);
}

/** Takes the data one stage on from `format`. */
async function advance(store: Store, format: string | null, files: Files, say: Say): Promise<void> {
  if (format === null) return leaveFormat1(store, store.format);
  const from = Number.parseInt(format, 10);
  if (!(from in MIGRATIONS)) throw new FormatError(format);
  if (format === halfWayFrom(from)) {
    say(`Upgrading the room's data to format ${STORE_FORMAT}.`);
    return migrate(store, from);
  }
  const old = store.inFormat(format);
  await requireNoOlderNodes(old);
  await keepWayBack(old, files, say);
  if (from === 1) return leaveFormat1(store, halfWayFrom(1));
  // From format 2 on, every script checks the format, so this shuts out an older node that was only cut off.
  await old.run([['HSET', old.keys.meta, 'format', halfWayFrom(from)]]);
}

/** Leaves the data in the present format, or rejects with the reason. Any number of processes may do it at once. */
export async function upgradeData(store: Store, files: Files, say: Say): Promise<void> {
  const readFormat = () => store.read((redis, keys) => redis.hget(keys.meta, 'format'));
  for (let format = await readFormat(); format !== store.format;) {
    const before = format;
    try {
      await advance(store, format, files, say);
    } catch (error) {
      // Another process may have got further meanwhile.
      if ((await readFormat()) === before) throw error;
    }
    format = await readFormat();
  }
}
