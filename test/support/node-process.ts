import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { spawnTethered } from '@baize/programs';
import { isBuilt } from '../../scripts/set-up/build.js';

export type NodeProcess = Awaited<ReturnType<typeof startNodeProcess>>;

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const MAIN = 'dist/cli/dist/main.js';
const FROM_SOURCE = ['--conditions=@baize/source', '--import', 'tsx', 'packages/cli/src/main.ts'];
const MAX_LINES = 5000;

let ownProgram: string[] | undefined;

/**
 * `program` is Node's arguments: by default the build, or the source where the build is out of date. `shell` is a
 * script that ends by running `"$@"`.
 */
function spawnBaize(args: string[], { env = {}, program = undefined, shell = undefined } = {}) {
  program ??= ownProgram ??= isBuilt() ? [MAIN] : FROM_SOURCE;
  // A developer's own settings must not lead a test to their room.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(BAIZE_|PORT$|REDIS_URL$)/.test(name));
  const [command, ...words] = [
    ...(shell ? ['/bin/sh', '-c', shell, 'sh'] : []),
    process.execPath,
    ...program,
  ];
  return spawnTethered(
    { command, env: { ...Object.fromEntries(inherited), ...env } },
    [...words, ...args],
    ROOT,
  );
}

/** Runs a `baize` command to its end. */
export async function runBaize(args: string[], options = {}) {
  const child = spawnBaize(args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const [code] = await once(child, 'close');
  return { code, ...output };
}

/**
 * The real `baize serve` as a child process, which can't outlive this one. Without `redisUrl` it runs its private
 * Redis. A `dataDir` that is given is kept after `stop`.
 */
export async function startNodeProcess({
  redisUrl = undefined,
  dataDir: givenDir = undefined,
  limits = {},
  args = [],
  ...options
} = {}) {
  const dataDir = givenDir ?? (await mkdtemp(join(tmpdir(), 'baize-node-')));
  /** The flags that lead an operator's command to the same data. */
  const storeArgs = ['--data-dir', dataDir, ...(redisUrl ? ['--redis-url', redisUrl] : [])];
  const limitArgs = Object.entries(limits).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);
  /** What it has printed and what it has logged, over all its runs. */
  const said: string[] = [];
  const logs = [];
  let url = '';
  let child;
  let ended: Promise<number | null>;

  function launch(port: string) {
    child = spawnBaize(['serve', '--port', port, ...storeArgs, ...limitArgs, ...args], options);
    ended = once(child, 'close').then(([code]) => code);
    return new Promise<void>((resolve, reject) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          const list = line.startsWith('{') && line.endsWith('}') ? logs : said;
          if (list.push(list === logs ? JSON.parse(line) : line) > MAX_LINES) list.shift();
          const ready = /^Baize is ready at (\S+)/.exec(line);
          if (ready) resolve(void (url = ready[1]));
        });
      }
      void ended.then(() => reject(new Error(`baize serve did not start:\n${said.slice(-10).join('\n')}`)));
    });
  }

  /** Resolves with the exit code once it has gone, and at once for SIGSTOP and SIGCONT. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    return signal === 'SIGSTOP' || signal === 'SIGCONT' ? null : ended;
  }

  async function stop() {
    await kill();
    if (!givenDir) await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  await launch('0').catch((error) => stop().then(() => Promise.reject(error)));
  const { port } = new URL(url);
  return {
    ...{ url, port: Number(port), dataDir, storeArgs, said, logs, kill, stop },
    get pid(): number {
      return child.pid;
    },
    get isRunning(): boolean {
      return child.exitCode === null && child.signalCode === null;
    },
    /** Kills it if it runs, and starts it again on the same port and data. */
    async restart() {
      await kill();
      await launch(port);
    },
  };
}

/** A temporary copy of the build with faults put in, to show that a check notices them. Files are under `dist`. */
export async function patchedBuild(patches: { file: string; from: RegExp; to: string }[]) {
  if (!isBuilt()) throw new Error('The build is out of date. Run `npm run build`, or go through `npm test`.');
  const root = await mkdtemp(join(tmpdir(), 'baize-patched-'));
  for (const name of ['dist', 'package.json'])
    await cp(join(ROOT, name), join(root, name), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  for (const { file, from, to } of patches) {
    const path = join(root, 'dist', file);
    const text = await readFile(path, 'utf8');
    if (!from.test(text)) throw new Error(`${file} no longer has ${from}`);
    await writeFile(path, text.replace(from, to));
  }
  return { program: [join(root, MAIN)], remove: () => rm(root, { recursive: true, force: true }) };
}
