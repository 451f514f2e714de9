import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findRedisServer, redisRemedy } from '../src/find-redis.js';

// Choosing, racing and failing, with scripts for programs. A real fetch is in test/deployment/package.test.ts.

const { PATH, XDG_CACHE_HOME } = process.env;
let scratch, cache, lines;

beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'baize-'));
  cache = join(scratch, 'cache/baize');
  lines = [];
  Object.assign(process.env, { PATH: join(scratch, 'bin'), XDG_CACHE_HOME: dirname(cache) });
});

afterEach(() => {
  Object.assign(process.env, { PATH, XDG_CACHE_HOME: XDG_CACHE_HOME ?? '' });
  fs.rmSync(scratch, { recursive: true, force: true });
});

const find = () => findRedisServer((line) => lines.push(line));

function script(path, body) {
  const file = join(scratch, path);
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\nPATH='${PATH}'\n${body}\n`, { mode: 0o755 });
  return file;
}

const redis = (path, version) => script(path, `echo 'Redis server v=${version} sha=00000000:0'`);

function condaWith(version) {
  const build = redis('package/redis-server', version);
  script(
    'bin/micromamba',
    `while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2/bin"; cp '${build}' "$2/bin"`,
  );
}

test('takes Redis from PATH, and fetches nothing', async () => {
  const command = redis('bin/redis-server', '7.0.15');
  condaWith('8.2.0');
  expect(await find()).toMatchObject({ command });
  expect(fs.existsSync(cache)).toBe(false);
});

test('passes over a Redis that is too old, for Valkey', async () => {
  redis('bin/redis-server', '6.2.14');
  const command = redis('bin/valkey-server', '10.0.1');
  expect(await find()).toMatchObject({ command });
});

test('fetches once, saying so, into a folder closed to others', async () => {
  condaWith('8.2.0');
  const { command } = await find();
  expect(await find()).toMatchObject({ command });
  expect(lines).toEqual([expect.stringContaining(`from conda-forge into ${cache}`)]);
  expect(fs.statSync(cache).mode & 0o077).toBe(0);
});

test('keeps one build when several fetch at once', async () => {
  condaWith('8.2.0');
  const found = await Promise.all([find(), find(), find(), find()]);
  expect(lines).toHaveLength(4);
  for (const { command } of found) expect(fs.existsSync(command)).toBe(true);
  expect(fs.readdirSync(cache)).toEqual(['redis', fs.readlinkSync(join(cache, 'redis'))]);
});

test('replaces a build that no longer runs, and sweeps up old leftovers', async () => {
  condaWith('8.2.0');
  fs.writeFileSync((await find()).command, '#!/bin/sh\nexit 127\n');
  const leftover = join(cache, 'redis-cutoff');
  fs.mkdirSync(leftover);
  fs.utimesSync(leftover, 0, 0);
  expect(fs.readFileSync((await find()).command, 'utf8')).toContain('v=8.2.0');
  expect(fs.existsSync(leftover)).toBe(false);
});

test("turns to conda-forge when the system's packages fail", async () => {
  script('bin/apt-get', 'exit 100');
  script('bin/dpkg-deb', 'exit 2');
  condaWith('8.2.0');
  expect((await find()).command).toBe(join(cache, 'redis/root/bin/redis-server'));
  expect(lines).toEqual([expect.stringContaining("system's"), expect.stringContaining('conda-forge')]);
});

test('when every way fails, gives the remedy and each reason, and leaves nothing', async () => {
  const old = redis('bin/redis-server', '6.0.16');
  script('bin/micromamba', 'echo "no network" >&2; exit 1');
  const { message } = await find().catch((error) => error);
  expect(message).toMatch(/^Baize needs Redis 7 or later.*\n {4}\w+ .*(redis|valkey)/);
  expect(message).toContain(`Tried ${old}: version 6.0.16 is older than 7.0`);
  expect(message).toContain('Tried conda-forge: no network');
  expect(fs.readdirSync(cache)).toEqual([]);
});

test.each([
  ['darwin', '', 'brew install redis'],
  ['win32', '', 'wsl --install'],
  ['linux', 'ID=linuxmint\nID_LIKE="ubuntu debian"', 'sudo apt-get install redis-server'],
  ['linux', 'NAME="Fedora Linux"\nID=fedora', 'sudo dnf install valkey'],
  ['linux', 'ID=manjaro\nID_LIKE=arch', 'sudo pacman -S valkey'],
  ['linux', 'ID=alpine', 'apk add redis'],
  ['linux', 'ID="opensuse-tumbleweed"', 'sudo zypper install valkey'],
  ['linux', 'ID=other\nHOME_URL="https://arch.example"', 'conda install -c conda-forge redis-server'],
])('the remedy on %s %j is %s', (platform, osRelease, command) => {
  expect(redisRemedy(platform, osRelease)).toContain(`\n    ${command}\n`);
});
