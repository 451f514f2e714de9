import { chmod, mkdir, mkdtemp, open, rm, stat, symlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';

export const SOCKET_NAME = 'redis.sock';

/** A socket's whole path may be 103 bytes on macOS and 107 on Linux; this leaves room for our names. */
const MAX_FOLDER_BYTES = 64;

/** Where a private Redis keeps its files. */
export interface RedisFolder {
  path: string;
  /** The same folder by a name short enough for the sockets in it. Good until `close`. */
  shortPath: string;
  socketPath: string;
  ownerUid: number;
  close(): Promise<void>;
}

export async function openFolder(dataDir: string, platform = process.platform): Promise<RedisFolder> {
  const path = resolve(dataDir, 'redis');
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    // Redis has no password here: the folder's mode is what keeps other users out, after a restore too.
    await chmod(path, 0o700);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot write to the data folder ${resolve(dataDir)}: ${getSystemErrorMap().get(errno)?.[1] ?? message}. Make it writable, or name another with --data-dir.`,
      { cause: error },
    );
  }
  const { uid } = await stat(path);
  const alias = await shorten(path, platform);
  return { path, ownerUid: uid, socketPath: join(alias.shortPath, SOCKET_NAME), ...alias };
}

async function shorten(path: string, platform: string): Promise<Pick<RedisFolder, 'shortPath' | 'close'>> {
  if (Buffer.byteLength(path) <= MAX_FOLDER_BYTES) return { shortPath: path, close: () => Promise.resolve() };
  if (platform === 'linux') {
    // Unlike a link in /tmp, this leaves nothing after a crash, and no cleaner can take it away.
    const handle = await open(path, 'r');
    return { shortPath: `/proc/${process.pid}/fd/${handle.fd}`, close: () => handle.close() };
  }
  // Not os.tmpdir(), which on macOS is itself long.
  const parent = await mkdtemp('/tmp/baize-');
  await symlink(path, join(parent, 'redis'));
  return { shortPath: join(parent, 'redis'), close: () => rm(parent, { recursive: true, force: true }) };
}
