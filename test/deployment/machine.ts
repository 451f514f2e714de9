import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onPath } from '@baize/programs';
import { findRedis } from '../support/programs.js';

// Someone else's machine, as near as one folder can be: their shell's environment and their commands.

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** What npm and jest added for this run, and any Baize settings of whoever runs it. */
const NOT_THEIRS =
  /^(npm_(command|execpath|lifecycle|package|config_(local_prefix|loglevel))|BAIZE_|JEST_|NODE_ENV$|PORT$|REDIS_URL$|INIT_CWD$)/;

export function userEnv(extra = {}) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_THEIRS.test(name)));
  const folders = env.PATH.split(delimiter).filter((folder) => !folder.endsWith('node_modules/.bin'));
  return { ...env, PATH: folders.join(delimiter), npm_config_prefer_offline: 'true', ...extra };
}

/** An environment with every program but Redis on PATH, and a cache of its own under `folder`. */
export async function envWithoutRedis(folder: string) {
  const isRedis = (name) => /^(redis|valkey)-/.test(name);
  const folders = userEnv()
    .PATH.split(delimiter)
    .map((bin, index) => {
      const names = fs.existsSync(bin) ? fs.readdirSync(bin) : [];
      if (!names.some(isRedis)) return bin;
      const copy = join(folder, `bin-${index}`);
      fs.mkdirSync(copy, { recursive: true });
      for (const name of names.filter((name) => !isRedis(name)))
        fs.symlinkSync(join(bin, name), join(copy, name));
      return copy;
    });

  const cache = join(folder, 'cache');
  if (['apt-get', 'micromamba', 'mamba', 'conda'].flatMap(onPath).length === 0) {
    // There is nothing to fetch Redis with, as on macOS, so stand in for an earlier fetch.
    const fetched = join(cache, 'baize/redis/root/bin/redis-server');
    fs.mkdirSync(dirname(fetched), { recursive: true });
    fs.symlinkSync((await findRedis()).command, fetched);
  }
  return userEnv({ PATH: folders.join(delimiter), XDG_CACHE_HOME: cache });
}

export async function shell(cwd: string, [command, ...args]: string[], env = userEnv()) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** What a clone would hold if everything in the working tree were committed. */
export async function copySources(destination: string) {
  // Against an empty repository, so that this works in a copy of the sources that has none.
  const empty = fs.mkdtempSync(join(tmpdir(), 'baize-'));
  await shell(empty, ['git', 'init', '--bare']);
  const git = ['git', '--git-dir', empty, '--work-tree', root];
  const listed = await shell(root, [...git, 'ls-files', '-z', '--others', '--exclude-standard']);
  fs.rmSync(empty, { recursive: true });
  for (const path of listed.split('\0').filter(Boolean)) {
    fs.cpSync(join(root, path), join(destination, path));
  }
}

const running = new Set<() => Promise<unknown>>();

export const stopServers = () => Promise.all([...running].map((stop) => stop()));

/** Runs a command in a process group of its own, as a terminal does, until it says that Baize is ready. */
export async function serve(cwd: string, [command, ...args]: string[], env = userEnv()) {
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  // "close" comes only once every process that shares its output has gone.
  const closed = once(child, 'close').finally(() => running.delete(kill));
  const signalAll = (signal) => (process.kill(-child.pid, signal), closed);
  const kill = () => signalAll('SIGKILL');
  running.add(kill);

  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        const [, address] = /Baize is ready at (\S+?)\/?\s/.exec(output) ?? [];
        if (address) resolve(address);
      });
    }
    closed.then(() => reject(new Error(`${command} ended before it was ready:\n${output}`)), reject);
  });
  return {
    url,
    output: () => output,
    kill,
    pressCtrlC: () => signalAll('SIGINT'),
    signal: (signal) => child.kill(signal),
    terminate: () => (child.kill('SIGTERM'), closed),
  };
}

export async function expectPageAt(url: string) {
  const page = await (await fetch(url)).text();
  const [, scriptPath] = /<script[^>]*type="module"[^>]* src="([^"]+)"/.exec(page) ?? [];
  const script = await fetch(new URL(scriptPath, url));
  expect([script.status, script.headers.get('content-type')]).toEqual([
    200,
    expect.stringContaining('javascript'),
  ]);
  await script.arrayBuffer();
}

/** The page and its script are served, and a demo account can log in, which takes Redis and its scripts. */
export async function expectRoomAt(url: string) {
  await expectPageAt(url);
  const session = await fetch(`${url}/api/sessions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ login: 'p1', password: 'p1' }),
  });
  expect(await session.json()).toMatchObject({ account: { login: 'p1', chips: 10 } });
}
