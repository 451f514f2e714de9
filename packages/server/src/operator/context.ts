import { resolve } from 'node:path';
import { hasRegisteredAccounts, type Progress, readEpoch } from '../players-file/account-rows.js';
import { FileOnDisk, MISSING } from '../players-file/disk.js';
import { playersFileOf } from '../players-file/job.js';
import { WriterLock } from '../players-file/lock.js';
import { Reporter } from '../players-file/reporter.js';
import { PlayersSync } from '../players-file/sync.js';
import { DEFAULT_SETTINGS, type Settings, type StoreSettings } from '../base/settings.js';
import { finishErasures } from './erasure/erase.js';
import { requireDataFolder, withStore } from './open.js';
import type { Store } from '../redis/store.js';

export type RoomSettings = StoreSettings & Pick<Settings, 'playersFile'>;

/** How a command speaks to the operator while it works. */
export interface Output {
  say: (line: string) => void;
  progress: (task: string) => Progress;
}

/** What an operator's command works on. */
export interface OperatorContext extends Output {
  store: Store;
  /** Null if nothing says where this room's players file is. */
  disk: FileOnDisk | null;
  /** Whether the command is the file's writer, as it is when no server is. */
  writesFile: boolean;
}

/**
 * `change` takes in an edited file first and writes it afterwards, as a server would. `read` does so only if the
 * file has been edited. `look` and `replace` take nothing in, and `replace` writes afterwards.
 */
export type Access = 'look' | 'read' | 'change' | 'replace';

/** A players.dat that merely lies in the default folder may belong to another room than the Redis that was named. */
async function findFile(settings: RoomSettings, store: Store, access: Access): Promise<FileOnDisk | null> {
  const disk = await FileOnDisk.at(playersFileOf(settings));
  if (settings.playersFile !== null) return disk;
  const record = await disk.lastWrite();
  const folderNamed =
    settings.redisUrl === null || resolve(settings.dataDir) !== resolve(DEFAULT_SETTINGS.dataDir);
  if (!folderNamed) return record?.epoch === (await readEpoch(store)) ? disk : null;
  if (record || disk.stamp() !== MISSING || access === 'replace') return disk;
  // Accounts with no file here mean that the server keeps its file elsewhere.
  return (await hasRegisteredAccounts(store)) ? null : disk;
}

/** Runs a command on a room, whether or not a server is running. Trouble with the file is said, and stops nothing. */
export async function inRoom<Result>(
  settings: RoomSettings,
  output: Output,
  access: Access,
  command: (room: OperatorContext) => Promise<Result>,
): Promise<Result> {
  if (access === 'read' && settings.playersFile === null) requireDataFolder(settings);
  const run = async (store: Store) => {
    if (access !== 'replace') await finishErasures(store).catch((error: Error) => output.say(error.message));
    const disk = await findFile(settings, store, access);
    const bystander = { ...output, store, disk, writesFile: false };
    if (!disk || access === 'look') return command(bystander);
    if (access === 'read' && (await disk.isAsWritten(await readEpoch(store)))) return command(bystander);
    await disk.makeFolder();
    const lock = new WriterLock(store, disk.path);
    if (!(await lock.take())) return command(bystander);

    const sync = new PlayersSync(
      store,
      disk,
      lock,
      new Reporter(disk.path, settings, (_, line) => output.say(line)),
    );
    const pass = (wasStopped: boolean) =>
      sync.pass(wasStopped, output.progress('Loading the players file')).catch((error: Error) => {
        output.say(`Could not bring ${disk.path} up to date: ${error.message}`);
      });
    try {
      if (access !== 'replace') await pass(true);
      const result = await command({ ...bystander, writesFile: true });
      if (access !== 'read') await pass(sync.stamp === undefined);
      return result;
    } finally {
      await lock.release();
    }
  };
  return withStore(settings, output.say, run, { mayBeGone: access === 'replace' });
}
