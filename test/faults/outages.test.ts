import { once } from 'node:events';
import { readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { refuse } from '@baize/rules';
import { Throttle } from '../../packages/server/src/limits/throttle.js';
import { eventually } from '../support/eventually.js';
import { startNodeProcess } from '../support/node-process.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { tempFolder } from '../upgrade/releases.js';
import { adminOf, deal, expectSameHandEnds, midHand, readiness, scenario, skipAhead } from './support.js';

// Each of these outages must end by itself once its cause is gone. A frozen Sentinel is in redis-setups.test.ts.

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const whenReady = (room, status) => eventually(async () => expect(await readiness(room)).toBe(status));

test.concurrent.each([/baize:bus/, /baize:roomControls/, /players-file:lock/])(
  'a server that loses Redis at %s while it starts says so and ends, so that its supervisor can try again',
  (request) =>
    scenario(async (keep) => {
      const proxy = await keep(startProxy((await keep(startRedis())).url));
      void proxy.lose('toServer', request).then(proxy.cut);
      await expect(keep(startNodeProcess({ redisUrl: proxy.url }))).rejects.toThrow(/baize: Redis: /);
    })(),
);

test(
  'with no room for its log, the server plays on, and logs again when there is room',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const admin = await keep(adminOf(redis.url));
    const log = join((await keep(tempFolder())).path, 'log');
    // A limit on the size of files fails a write as a full disk does, and needs no root. It counts blocks of 512 or 1,024.
    await writeFile(log, Buffer.alloc(1024 * 1024));
    const shell = `ulimit -f 1024 && exec "$@" 2>>'${log}'`;
    const node = await keep(startNodeProcess({ redisUrl: redis.url, shell }));
    const game = await midHand(keep, [node, node]);
    async function giveItSomethingToLog() {
      await admin.config('SET', 'min-replicas-to-write', 1);
      await whenReady(node, 503);
      await admin.config('SET', 'min-replicas-to-write', 0);
      await whenReady(node, 200);
    }

    await giveItSomethingToLog();
    await expectSameHandEnds(game);
    expect(await readFile(log, 'utf8')).not.toContain('Redis');

    await truncate(log);
    await giveItSomethingToLog();
    await eventually(async () => expect(await readFile(log, 'utf8')).toContain('Redis is back'));
    expect(await node.kill('SIGTERM')).toBe(0);
  }),
);

test(
  'a Redis that the answers to commands have filled takes writes again as they expire, even after a restart',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const admin = await keep(adminOf(room.redis.url));
    const game = await midHand(keep, [room, room]);
    const usedBytes = async () => Number(/used_memory:(\d+)/.exec(await admin.info('memory'))[1]);
    const limit = (await usedBytes()) + 4 * 2 ** 20;
    // As many answers as a long evening leaves, which the test has no time to play.
    for (let page = 0; page < 10; page++) {
      const answers = Array.from({ length: 5000 }, (_, at) => [`someone:${page}-${at}`, 'x'.repeat(100)]);
      await admin.hset('baize:commands', ...answers.flat());
    }
    await admin.config('SET', 'maxmemory', limit);
    await whenReady(room, 503);
    expect(room.logs.at(-1).msg).toMatch(/it is full/);
    await room.restart();
    expect(await readiness(room)).toBe(503);

    // A full Redis takes this only from a script that may use memory.
    const letTimePass = (ms) =>
      admin.eval(
        "#!lua flags=allow-oom\nreturn redis.call('HINCRBY', KEYS[1], 'rotatedAt', ARGV[1])",
        ...[1, room.store.keys.clock, -ms],
      );
    await letTimePass(6 * MINUTE_MS);
    await eventually(async () => expect(await admin.hlen('baize:earlierCommands')).toBeGreaterThan(50_000));
    expect(await readiness(room)).toBe(503);
    await letTimePass(6 * MINUTE_MS);

    await whenReady(room, 200);
    await expectSameHandEnds(game);
  }),
);

/**
 * A room whose machine has a clock that runs an hour fast, and a function that sets it right. A test can't set
 * Redis's clock, so this changes what the scripts add to it, and the expiry of each key.
 */
async function roomWithFastClock(keep, options) {
  const redis = await keep(startRedis());
  const admin = await keep(adminOf(redis.url));
  jest.useFakeTimers({ now: Date.now() + HOUR_MS, advanceTimers: true, doNotFake: ALL_BUT_DATE });
  await keep({ stop: () => jest.useRealTimers() });
  await admin.hset('baize:clock2', 'aheadMs', HOUR_MS);
  const room = await keep(startRoom({ ...options, redis }));
  async function setClockBack() {
    jest.useRealTimers();
    await admin.hset(room.store.keys.clock, 'aheadMs', 0);
    for (const key of await admin.keys('*')) {
      const leftMs = await admin.pttl(key);
      if (leftMs > 0) await admin.pexpire(key, leftMs + HOUR_MS);
    }
  }
  return { room, setClockBack };
}

const ALL_BUT_DATE = [
  ...['hrtime', 'nextTick', 'performance', 'queueMicrotask'],
  ...['Immediate', 'Interval', 'Timeout'].flatMap((kind) => [`set${kind}`, `clear${kind}`]),
];

describe('when the clock is set back an hour', () => {
  test(
    'a turn keeps the time that it had, and runs out',
    scenario(async (keep) => {
      const { room, setClockBack } = await roomWithFastClock(keep);
      const { tables } = await deal(keep, [room, room], { turnSeconds: 10 });
      const { id, deadline } = tables[0].view.hand.turn;

      await setClockBack();
      room.server.node.heartbeat.doubt();
      await once(room.server.node.heartbeat, 'resync');

      const leftMs = deadline - room.server.node.clock.now();
      expect([leftMs > 0, leftMs < 15_000]).toEqual([true, true]);
      await skipAhead(room, 15_000);
      await tables[0].until(({ hand }) => hand.turn?.id !== id);
    }),
  );

  test(
    'results still reach the players file, after a restart too',
    scenario(async (keep) => {
      const { room, setClockBack } = await roomWithFastClock(keep);
      const shows = (text) =>
        eventually(async () =>
          expect(await readFile(join(room.dataDir, 'players.dat'), 'utf8')).toContain(text),
        );
      await room.addPlayer('ann', { chips: 321 });
      await shows('|321|');

      await setClockBack();
      await room.grant('ann', 1);
      await shows('|322|');
      await room.restart();
      await room.grant('ann', 1);
      await shows('|323|');
    }),
  );

  test(
    'nobody waits that hour for a limit or a refill',
    scenario(async (keep) => {
      const { room, setClockBack } = await roomWithFastClock(keep, { limits: { refillEveryMs: 1000 } });
      const refusal = () => refuse('rate_limited', 'Too many.');
      const throttle = new Throttle(room.store, 'test', { points: 1, seconds: 1, refusal });
      const ann = await room.connect((await room.addPlayer('ann', { chips: 0 })).login);
      const { chips } = await ann.request('POST /api/me/refill', {});
      await room.grant('ann', -chips);
      expect(await throttle.take({ key: 'ann' })).toBeNull();

      await setClockBack();

      expect((await throttle.take({ key: 'ann' })).retryAfterMs).toBeLessThanOrEqual(1005);
      await eventually(async () => expect(await throttle.take({ key: 'ann' })).toBeNull());
      expect((await ann.request('POST /api/me/refill', {})).chips).toBe(chips);
    }),
  );
});
