// The copies that are kept beside a players file hold no plain password, and no row of someone who has been erased.
import { foldLogin, readPlayers, UnreadableFile } from '@baize/players-dat';
import type { Store } from '../redis/store.js';
import type { FileOnDisk } from './disk.js';
import { NOT_ERASED, readRemoved } from './removed-logins.js';

/** The bytes of a players file without the rows of erased accounts. With `hidesPasswords`, every one is hashed. */
export async function withoutErased(store: Store, bytes: Buffer, hidesPasswords = false): Promise<Buffer> {
  const isErased = await readRemoved(store, NOT_ERASED + 1);
  const { document } = await readPlayers(bytes, { hidesEveryPassword: hidesPasswords });
  for (const { login } of [...document.players()].filter((row) => isErased(row.login))) {
    // Someone new may have taken the login since.
    const isTaken = await store.read((redis, keys) => redis.hexists(keys.logins, foldLogin(login)));
    if (!isTaken) document.remove(login);
  }
  return Buffer.concat(document.chunks());
}

/** Gives the copy's path. Throws `UnreadableFile` for a file in which there is no telling what is a password. */
export const keepCopy = (store: Store, disk: FileOnDisk): Promise<string> =>
  disk.keepCopy((bytes) => withoutErased(store, bytes, true));

/** For the copies that earlier releases kept, and those from before someone was erased. */
export const cleanCopies = (store: Store, disk: FileOnDisk): Promise<void> =>
  disk.editCopies((bytes) =>
    withoutErased(store, bytes, true).catch((error: unknown) => {
      // An earlier release wrote over the file that it copied, so this is all that is left of it.
      if (error instanceof UnreadableFile) return bytes;
      throw error;
    }),
  );
