import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { eventually } from '../../../test/support/eventually.js';
import { claimFolder, isListening } from '../src/claim.js';
import { openFolder } from '../src/folder.js';
import { reachPrivateRedis, startPrivateRedis } from '../src/index.js';

let scratch, dataDir, lines, cleanUps;

beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'baize-'));
  dataDir = join(scratch, 'data');
  lines = [];
  cleanUps = [];
});

afterEach(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  fs.rmSync(scratch, { recursive: true, force: true });
});

const opener = (open) => async (options?) => {
  const note = (line) => lines.push(line);
  const redis = await open({ dataDir, say: note, warn: note, ...options });
  cleanUps.push(redis.stop);
  return redis;
};
const start = opener(startPrivateRedis);
const reach = opener(reachPrivateRedis);
const said = (pattern) => lines.filter((line) => pattern.test(line));
const aofPath = () => join(dataDir, 'redis/appendonlydir/appendonly.aof.1.incr.aof');

async function send({ socketPath }, ...commands) {
  const client = new Redis({ path: socketPath, retryStrategy: null, enableReadyCheck: false });
  client.on('error', () => {});
  try {
    const replies = await Promise.all(commands.map((command) => client.call(...command.split(' '))));
    return replies.at(-1);
  } finally {
    client.disconnect();
  }
}

/** A private Redis whose parent is another process, in a process group of its own as at a terminal. */
async function startHolder() {
  const script = fileURLToPath(new URL('holder.ts', import.meta.url));
  const parent = spawn(process.execPath, ['--import', 'tsx', script, dataDir], {
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(parent, 'exit');
  const kill = () => (parent.kill('SIGKILL'), exited);
  cleanUps.push(kill);
  const output = createInterface({ input: parent.stdout });
  const [line] = await once(output, 'line');
  return { parent, output, kill, ...JSON.parse(line) };
}

describe('a private Redis', () => {
  test('syncs every write, evicts nothing and has no port', async () => {
    const redis = await start();
    const setting = async (name) => Object.values(await send(redis, `CONFIG GET ${name}`)).at(-1);
    expect(await setting('appendonly')).toBe('yes');
    expect(await setting('appendfsync')).toBe('always');
    expect(await setting('maxmemory-policy')).toBe('noeviction');
    expect(await setting('port')).toBe('0');
  });

  test('is closed to other users, even in a folder that was open', async () => {
    const folder = join(dataDir, 'redis');
    fs.mkdirSync(folder, { recursive: true });
    fs.chmodSync(folder, 0o777);
    await start();
    for (const path of [folder, join(folder, 'redis.sock'), aofPath()]) {
      expect([path, fs.statSync(path).mode & 0o077]).toEqual([path, 0]);
    }
  });

  test.each([
    ['spaces, quotes and signs', `my "room" $HOME; é`],
    ['more than a socket path can hold', 'long '.repeat(45)],
  ])('keeps its data across a stop, in a folder named with %s', async (_, name) => {
    dataDir = join(scratch, name);
    const first = await start();
    await send(first, 'SET chips 10');
    await expect(start()).rejects.toThrow('Another Baize server');
    await first.stop();
    expect(() => process.kill(first.pid(), 0)).toThrow('ESRCH');
    expect(fs.readdirSync(join(dataDir, 'redis'))).toEqual(['appendonlydir']);
    expect(await send(await start(), 'GET chips')).toBe('10');
  });

  test('reaches a long folder through a link where there is no /proc', async () => {
    dataDir = join(scratch, 'x'.repeat(200));
    await send(await start(), 'SET chips 10');
    const folder = await openFolder(dataDir, 'darwin');
    expect(await send(folder, 'GET chips')).toBe('10');
    await folder.close();
    expect(fs.existsSync(folder.shortPath)).toBe(false);
    expect(fs.existsSync(aofPath())).toBe(true);
  });

  test('comes back after each kill -9 with all that it acknowledged', async () => {
    const redis = await start();
    for (let kills = 1; kills <= 3; kills++) {
      expect(await send(redis, 'INCR hands')).toBe(kills);
      process.kill(redis.pid(), 'SIGKILL');
      await eventually(() => expect(said(/running again/)).toHaveLength(kills));
    }
    expect(await send(redis, 'GET hands')).toBe('3');
    expect(said(/stopped \(SIGKILL/)).toHaveLength(3);
  });

  test('keeps trying while it cannot start, and recovers when it can', async () => {
    const redis = await start();
    await send(redis, 'SET chips 10');
    const whole = fs.readFileSync(aofPath());
    fs.writeFileSync(aofPath(), `rubbish\r\n${whole}`);
    process.kill(redis.pid(), 'SIGKILL');
    await eventually(() => expect(said(/did not start/).length).toBeGreaterThan(1));
    fs.writeFileSync(aofPath(), whole);
    await eventually(() => expect(said(/running again/)).toHaveLength(1));
    expect(await send(redis, 'GET chips')).toBe('10');
  });

  test('stays stopped when it is stopped in the middle of a restart', async () => {
    const redis = await start();
    process.kill(redis.pid(), 'SIGKILL');
    await eventually(() => expect(said(/starting it again/)).toHaveLength(1));
    await redis.stop();
    expect(() => process.kill(redis.pid(), 0)).toThrow('ESRCH');
    expect(await isListening(redis.socketPath)).toBe(false);
  });
});

describe('the append-only file', () => {
  async function writeTwoCommits() {
    const redis = await start();
    await send(redis, 'MSET a 1 b 1');
    const firstEnd = fs.statSync(aofPath()).size;
    await send(redis, 'MULTI', 'INCR a', 'INCR b', 'EXEC');
    await redis.stop();
    return { firstEnd, whole: fs.readFileSync(aofPath()) };
  }

  test('may end at any byte of its last transaction, which is then dropped whole', async () => {
    const { firstEnd, whole } = await writeTwoCommits();
    expect(whole.subarray(firstEnd).toString()).toMatch(/multi[^]*exec/i);
    for (let end = firstEnd + 1; end < whole.length; end++) {
      fs.writeFileSync(aofPath(), whole.subarray(0, end));
      const redis = await start();
      expect([end, await send(redis, 'MGET a b')]).toEqual([end, ['1', '1']]);
      expect([end, fs.statSync(aofPath()).size]).toEqual([end, firstEnd]);
      const stopped = redis.stop();
      // A clean stop waits for Redis's next tick, which would add seconds here.
      process.kill(redis.pid(), 'SIGKILL');
      await stopped;
    }
    expect(said(/half-written/)).toHaveLength(whole.length - firstEnd - 1);
  });

  test('is read by its lengths, so a value that looks like the end of a transaction is none', async () => {
    const redis = await start();
    await send(redis, 'SET a 1', 'MULTI', 'INCR a', 'SET b *1\r\n$4\r\nEXEC\r\n', 'EXEC');
    await redis.stop();
    const whole = fs.readFileSync(aofPath(), 'latin1');
    fs.truncateSync(aofPath(), whole.indexOf('EXEC\r\n') + 6);
    expect(await send(await start(), 'MGET a b')).toEqual(['1', null]);
  });

  test('is mended after a rewrite too, when it has a later number', async () => {
    const redis = await start();
    await send(redis, 'SET a 1', 'BGREWRITEAOF');
    await eventually(() => expect(fs.existsSync(aofPath())).toBe(false));
    await send(redis, 'INCR a');
    await redis.stop();
    fs.appendFileSync(aofPath().replace('.1.', '.2.'), '*2\r\n$4\r\nIN');
    expect(await send(await start(), 'GET a')).toBe('2');
  });

  test.each([
    ['after a whole record', 0, ['2', '2']],
    ['in the middle of a record', 9, ['1', '1']],
  ])('may end in the zeros of a power cut, %s', async (_, lostBytes, expected) => {
    const { whole } = await writeTwoCommits();
    const kept = whole.subarray(0, whole.length - lostBytes);
    fs.writeFileSync(aofPath(), Buffer.concat([kept, Buffer.alloc(100_000)]));
    expect(await send(await start(), 'MGET a b')).toEqual(expected);
  });

  test('is left as it is when damaged in the middle, and the error says what to do', async () => {
    const { firstEnd, whole } = await writeTwoCommits();
    const damaged = Buffer.from(whole).fill('?', firstEnd, firstEnd + 4);
    fs.writeFileSync(aofPath(), damaged);
    await expect(start()).rejects.toThrow(/Bad file format[^]*Restore them from a backup/);
    expect(fs.readFileSync(aofPath()).equals(damaged)).toBe(true);
    fs.writeFileSync(aofPath(), whole);
    expect(await send(await start(), 'GET a')).toBe('2');
  });
});

describe('its parent', () => {
  test('takes it along on kill -9, and leaves no lock behind', async () => {
    const holder = await startHolder();
    await send(holder, 'SET chips 10');
    await expect(start()).rejects.toThrow(`Another Baize server (process ${holder.parent.pid}) is using`);
    const folder = await openFolder(dataDir);
    cleanUps.push(folder.close);
    await holder.kill();
    await eventually(async () => expect(await isListening(folder.socketPath)).toBe(false));
    expect(await send(await start(), 'GET chips')).toBe('10');
  });

  test('keeps it through a Ctrl-C, so as to drain first', async () => {
    const holder = await startHolder();
    process.kill(-holder.parent.pid, 'SIGINT');
    await once(holder.output, 'line');
    const processGroup = execFileSync('ps', ['-o', 'pgid=', '-p', holder.pid], { encoding: 'utf8' });
    expect(Number(processGroup)).not.toBe(holder.parent.pid);
    expect(await send(holder, 'INFO server')).toContain(`process_id:${holder.pid}\r`);
  });

  test('still holds the folder while frozen', async () => {
    const holder = await startHolder();
    holder.parent.kill('SIGSTOP');
    await expect(start()).rejects.toThrow('Another Baize server');
  });

  test('replaces a Redis that was orphaned because its tether was killed too', async () => {
    const holder = await startHolder();
    await send(holder, 'SET chips 10');
    const tether = execFileSync('pgrep', ['-P', holder.pid], { encoding: 'utf8' });
    process.kill(Number(tether), 'SIGKILL');
    await holder.kill();
    const folder = await openFolder(dataDir);
    cleanUps.push(folder.close);
    const orphan = new Redis({ path: folder.socketPath, retryStrategy: null });
    cleanUps.push(() => orphan.disconnect());
    expect(await orphan.get('chips')).toBe('10');

    const redis = await start();
    await eventually(() => expect(orphan.status).toBe('end'));
    expect(await send(redis, 'INFO server')).toContain(`process_id:${redis.pid()}\r`);
    expect(await send(redis, 'GET chips')).toBe('10');
  });
});

describe('sharing the folder', () => {
  test('of eight that claim it at once, exactly one gets it', async () => {
    const folder = await openFolder(dataDir);
    cleanUps.push(folder.close);
    for (let round = 0; round < 5; round++) {
      const outcomes = await Promise.all(Array.from({ length: 8 }, () => claimFolder(folder, 'server')));
      const claims = outcomes.filter((outcome) => 'release' in outcome);
      expect(claims).toHaveLength(1);
      await claims[0].release();
    }
  });

  test("a command uses a running server's Redis and leaves it running", async () => {
    const server = await start();
    const command = await reach();
    await send(command, 'SET chips 10');
    await command.stop();
    expect(await send(server, 'GET chips')).toBe('10');
  });

  test.each([
    ['server', start],
    ['command', reach],
  ])('a %s waits for a command that runs its own Redis', async (_, open) => {
    const command = await reach();
    await send(command, 'SET chips 10');
    await expect(open({ waitMs: 0 })).rejects.toThrow(`busy with a Baize command (process ${process.pid})`);
    const waiting = open();
    await eventually(() => expect(said(/Waiting for a Baize command/)).toHaveLength(1));
    await command.stop();
    expect(await send(await waiting, 'GET chips')).toBe('10');
  });
});
