import { readFileSync } from 'node:fs';
import { aptSource, condaSource, findProgram, type Program, run, type Say } from '@baize/programs';

/** The store's scripts begin with `#!lua`, which came with Redis 7. Valkey began at 7.2. */
const OLDEST_MAJOR = 7;
const TOO_OLD = `older than ${OLDEST_MAJOR}.0`;
const FROM_CONDA = 'conda install -c conda-forge redis-server';

const COMMAND_BY_SYSTEM: [RegExp, string][] = [
  [/\b(debian|ubuntu)\b/, 'sudo apt-get install redis-server'],
  [/\b(fedora|rhel|centos)\b/, 'sudo dnf install valkey'],
  [/\barch\b/, 'sudo pacman -S valkey'],
  [/\balpine\b/, 'apk add redis'],
  [/\b(open)?suse\b/, 'sudo zypper install valkey'],
];

export function findRedisServer(say: Say): Promise<Program> {
  if (process.platform === 'win32') return Promise.reject(new Error(redisRemedy('win32', '')));
  return findProgram(
    {
      title: 'Redis',
      names: ['redis-server', 'valkey-server'],
      fetchedAt: ['usr/bin/redis-server', 'bin/redis-server'],
      sources: [aptSource(['redis-server', 'redis-tools']), condaSource(`redis-server>=${OLDEST_MAJOR}`)],
      check: checkVersion,
      remedy(failures) {
        // Where the system's own build is too old, installing it would not help.
        const systemIsBehind = failures.some((line) => !line.startsWith('/') && line.endsWith(TOO_OLD));
        return redisRemedy(process.platform, systemIsBehind ? '' : readOsRelease());
      },
    },
    say,
  );
}

async function checkVersion({ command, env }: Program): Promise<void> {
  const printed = await run(command, ['--version'], { env, timeoutMs: 30_000 });
  const [, version, major] = /\bv=((\d+)[\d.]*)/.exec(printed) ?? [];
  if (!version) throw new Error('it does not say its version');
  if (Number(major) < OLDEST_MAJOR) throw new Error(`version ${version} is ${TOO_OLD}`);
}

export function redisRemedy(platform: NodeJS.Platform, osRelease: string): string {
  const ids = osRelease.match(/^ID(_LIKE)?=.*$/gm)?.join(' ') ?? '';
  const onLinux = COMMAND_BY_SYSTEM.find(([system]) => system.test(ids))?.[1] ?? FROM_CONDA;
  const [advice, command] =
    platform === 'win32'
      ? ['Redis has no Windows build, so run Baize inside WSL:', 'wsl --install']
      : ['Install it, then try again:', platform === 'darwin' ? 'brew install redis' : onLinux];
  return [
    `Baize needs Redis ${OLDEST_MAJOR} or later, or Valkey, and could not find or fetch one. ${advice}`,
    `    ${command}`,
    'Or use a Redis that is already running, with --redis-url.',
  ].join('\n');
}

function readOsRelease(): string {
  try {
    return readFileSync('/etc/os-release', 'utf8');
  } catch {
    return '';
  }
}
