import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdir, rename, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisFolder } from './folder.js';

/*
 * One process at a time may run a folder's Redis. A claim is a listening socket in the folder: the kernel
 * ends it with its process, so it can't go stale as a pid file or a timed lock can. Each contender puts
 * up a claim under a fresh name and then looks for others, so of any two at least one sees the other.
 */

export type Role = 'server' | 'command';

export interface ClaimOwner {
  role: Role;
  pid: number;
  name: string;
}

export interface Claim {
  release(): Promise<void>;
}

const CLAIM_NAME = /^(server|command)-(\d+)-[0-9a-f]+\.claim$/;
const MAX_ATTEMPTS = 50;
/** What a file system without sockets answers. */
const NO_SOCKETS = ['ENOTSUP', 'EOPNOTSUPP', 'EPERM', 'EINVAL', 'EIO'];

export async function claimFolder(folder: RedisFolder, role: Role): Promise<Claim | ClaimOwner> {
  let seen: ClaimOwner[] = [];
  for (let attempt = 1; ; attempt++) {
    const name = `${role}-${process.pid}-${randomBytes(4).toString('hex')}.claim`;
    const claim = await putUp(folder, name);
    const others = await liveClaims(folder, name).catch(async (error: unknown) => {
      await claim.release();
      throw error;
    });
    const [first] = others;
    if (!first) return claim;
    await claim.release();

    // A fellow contender steps back as we do. A claim that is still there next time is the holder's.
    const holder = others.find((other) => seen.some((earlier) => earlier.name === other.name));
    if (holder || attempt === MAX_ATTEMPTS) return holder ?? first;
    seen = others;
    await sleep(randomInt(20, 120));
  }
}

async function putUp(folder: RedisFolder, name: string): Promise<Claim> {
  const server = createServer((socket) => socket.destroy()).unref();
  // It gets its name only once it listens, or another contender could take it for dead.
  const draft = name.replace('.claim', '.new');
  await once(server.listen(join(folder.shortPath, draft)), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (!NO_SOCKETS.includes(error.code ?? '')) throw error;
      throw new Error(
        `${folder.path} is on a drive that can't hold Redis's socket (${error.code}), such as a Windows drive under WSL, a USB stick or a network share. Give --data-dir a folder on this system's own disk, such as ~/baize-data.`,
      );
    },
  );
  await rename(join(folder.path, draft), join(folder.path, name));
  return {
    async release() {
      await rm(join(folder.path, name), { force: true });
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

async function liveClaims(folder: RedisFolder, ownName: string): Promise<ClaimOwner[]> {
  const holders: ClaimOwner[] = [];
  for (const name of await readdir(folder.path)) {
    const [, role, pid] = CLAIM_NAME.exec(name) ?? [];
    if (!role || name === ownName) continue;
    if (await isListening(join(folder.shortPath, name))) {
      holders.push({ role: role === 'server' ? 'server' : 'command', pid: Number(pid), name });
    } else {
      await rm(join(folder.path, name), { force: true });
    }
  }
  return holders;
}

/** Only a plain refusal shows that nobody is there: a frozen process with a full backlog is still alive. */
export function isListening(socketPath: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(socketPath, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT' && code !== 'ENOTSOCK'),
    );
  });
}
