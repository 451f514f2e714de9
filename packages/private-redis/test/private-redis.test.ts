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
    const copies = said(/half-written/).map((line) => fs.readFileSync(line.split(' kept as ')[1]));
    expect(copies).toEqual(
      Array.from({ length: whole.length - firstEnd - 1 }, (_, index) =>
        whole.subarray(0, firstEnd + 1 + index),
      ),
    );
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
    await expect(start()).rejects.toThrow(/Bad file format[^]*are damaged.*baize restore/);
    expect(fs.readFileSync(aofPath()).equals(damaged)).toBe(true);
    fs.writeFileSync(aofPath(), whole);
    expect(await send(await start(), 'GET a')).toBe('2');
  });
});

describe('its files', () => {
  const inAof = (name) => join(dataDir, 'redis/appendonlydir', `appendonly.aof.${name}`);
  const remove = (path) => fs.rmSync(path, { recursive: true });
  const edit = (name, from, to) =>
    fs.writeFileSync(inAof(name), fs.readFileSync(inAof(name), 'utf8').replace(from, to));

  async function startWithBaseAndChanges() {
    const redis = await start();
    await send(redis, 'SET old 1', 'BGREWRITEAOF');
    await eventually(() => expect(fs.existsSync(aofPath())).toBe(false));
    await send(redis, 'SET chips 10', 'SET more 2');
    return redis;
  }

  test('are refused at start, and left alone, if they are gone, incomplete or damaged', async () => {
    await (await startWithBaseAndChanges()).stop();
    const sound = join(scratch, 'sound');
    fs.cpSync(dataDir, sound, { recursive: true });
    const contents = () =>
      fs
        .readdirSync(dataDir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => [name, fs.readFileSync(join(parentPath, name), 'utf8')]);

    for (const [cause, spoil] of [
      ['are gone', () => remove(join(dataDir, 'redis'))],
      ['are gone', () => remove(join(dataDir, 'redis/appendonlydir'))],
      ['manifest is missing', () => remove(inAof('manifest'))],
      ['2.incr.aof is missing', () => remove(inAof('2.incr.aof'))],
      ['2.base.aof is missing', () => remove(inAof('2.base.aof'))],
      ['2.base.aof is empty', () => fs.truncateSync(inAof('2.base.aof'))],
      ['leaves out appendonly.aof.2.incr', () => edit('manifest', /.*incr.*\n/, '')],
      ['leaves out appendonly.aof.2.base', () => edit('manifest', /.*base.*\n/, '')],
      ['are damaged', () => edit('2.incr.aof', '$5\r\nchips', '$500\r\nchips')],
      ['are damaged', () => edit('2.incr.aof', '$5\r\nchips', '$9\r\nchips')],
    ]) {
      fs.cpSync(sound, dataDir, { recursive: true });
      spoil();
      const spoilt = contents();
      await expect(reach()).rejects.toThrow(new RegExp(`${cause}.*baize restore --force`));
      expect(contents()).toEqual(spoilt);
    }
  });

  test.each([
    ['for a restore', () => ({ mayBeGone: true })],
    ['once the marker is deleted', () => remove(join(dataDir, 'redis.marker'))],
  ])('may be gone %s', async (_, allow) => {
    await (await startWithBaseAndChanges()).stop();
    remove(join(dataDir, 'redis'));
    expect(await send(await reach(allow()), 'DBSIZE')).toBe(0);
  });

  test.each([
    ['they are gone', () => remove(dataDir)],
    ['2.base.aof is missing', () => remove(inAof('2.base.aof'))],
    ['cut short or replaced', () => fs.truncateSync(inAof('2.incr.aof'), 5)],
  ])('are watched: when %s, writes are refused and all the data is saved', async (cause, spoil) => {
    const redis = await startWithBaseAndChanges();
    const client = new Redis({ path: redis.socketPath, retryStrategy: null });
    cleanUps.push(() => client.disconnect());
    await client.ping();

    spoil();
    const [, rescued] = await eventually(() => /saved in (\S+)\. Stop/.exec(said(/now saved/)[0]).slice());

    expect(said(/has lost its files/)).toEqual([expect.stringContaining(cause)]);
    await expect(client.incr('chips')).rejects.toThrow('NOREPLICAS');
    await redis.stop();
    fs.rmSync(join(dataDir, 'redis'), { recursive: true, force: true });
    await expect(start()).rejects.toThrow('are gone');
    fs.renameSync(rescued, join(dataDir, 'redis'));
    expect(await send(await start(), 'MGET old chips more')).toEqual(['1', '10', '2']);
  });

  test('name their folder if it cannot be written', async () => {
    fs.writeFileSync(dataDir, '');
    await expect(start()).rejects.toThrow(
      `Cannot write to the data folder ${dataDir}: not a directory. Make it`,
    );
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
