import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnTethered } from '@baize/programs';
import { dropTornTail } from '../../packages/private-redis/src/append-only-file.js';
import { findRedis, freePort } from './programs.js';

export interface TestRedisOptions {
  /** More arguments, such as `['--requirepass', 'secret']`. A settings file, if any, goes first. */
  args?: string[];
  port?: number;
  /** Kept after `stop`; without it a temporary folder is made and removed. */
  dir?: string;
  /** Sync an append-only file before each reply, so that data survives `restart`. */
  persistent?: boolean;
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

const READY = /Ready to accept connections|Sentinel ID is/;
const PORT_ATTEMPTS = 5;

/** A throw-away Redis on loopback. It can't outlive the process that started it. */
export async function startRedis(options: TestRedisOptions = {}) {
  const program = await findRedis();
  const dir = options.dir ?? (await mkdtemp(join(tmpdir(), 'baize-redis-')));
  await mkdir(dir, { recursive: true });
  const extra = [...(options.args ?? [])];
  const settingsFile = extra[0]?.startsWith('--') ? [] : extra.splice(0, 1);
  const storage = options.persistent ? ['--appendonly', 'yes', '--appendfsync', 'always'] : [];
  let port = options.port ?? (await freePort());
  let child: ChildProcess;

  function launch() {
    const address = ['--bind', '127.0.0.1', '--port', String(port), '--dir', dir, '--save', ''];
    const started = spawnTethered(program, [...settingsFile, ...address, ...storage, ...extra], dir);
    child = started;
    return new Promise<void>((resolve, reject) => {
      let log = '';
      const read = (data: Buffer) => {
        log = (log + data.toString()).slice(-8_000);
        if (READY.test(log)) resolve();
      };
      started.stdout.on('data', read);
      started.stderr.on('data', read);
      started.once('error', reject);
      started.once('close', () => reject(new Error(`Redis did not start:\n${log}`)));
    });
  }

  /** Resolves once Redis has gone, for the signals that end it, and at once for SIGSTOP and SIGCONT. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const exited = ['SIGKILL', 'SIGTERM', 'SIGINT'].includes(signal) && once(child, 'exit');
    child.kill(signal);
    await exited;
  }

  for (let attempt = 1; ; attempt++) {
    try {
      await launch();
      break;
    } catch (error) {
      // Another process can take a free port before Redis does.
      if (options.port !== undefined || attempt === PORT_ATTEMPTS || !/already in use/.test(`${error}`))
        throw error;
      port = await freePort();
    }
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    get pid() {
      return child.pid as number;
    },
    kill,
    /** Kills it if it runs, and starts it again on the same port and folder, mended as docs/cluster.md asks. */
    async restart() {
      await kill();
      await dropTornTail(dir, () => undefined);
      await launch();
    },
    async stop() {
      await kill();
      if (!options.dir) await rm(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
