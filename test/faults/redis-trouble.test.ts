import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { whenRoom } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';
import {
  adminOf,
  bareClient,
  COMMIT_STORED,
  deal,
  expectSameHandEnds,
  firstBet,
  guestAt,
  midHand,
  playOut,
  readiness,
  scenario,
  twoNodes,
} from './support.js';

const whenStatus = (client, wanted) => whenRoom(client, ({ status }) => status === wanted);

test.concurrent.each([
  ['away', (redis) => redis.kill(), (redis) => redis.restart()],
  ['frozen', (redis) => redis.kill('SIGSTOP'), (redis) => redis.kill('SIGCONT')],
  [
    'full',
    (_, admin) => admin.config('SET', 'maxmemory', 1),
    (_, admin) => admin.config('SET', 'maxmemory', 0),
  ],
  [
    'read-only',
    (_, admin) => admin.config('SET', 'min-replicas-to-write', 1),
    (_, admin) => admin.config('SET', 'min-replicas-to-write', 0),
  ],
])(
  'while Redis is %s, commands are refused, /readyz and the client say so, and all recovers unaided',
  scenario(async (keep, _state, spoil, mend) => {
    const redis = await keep(startRedis({ persistent: true }));
    const admin = await keep(adminOf(redis.url));
    const room = await keep(startRoom({ redis }));
    const game = await deal(keep, [room, room]);
    const [client, table] = [game.clients[game.first], game.tables[game.first]];
    const send = await bareClient(keep, room, client);

    await spoil(redis, admin);
    await whenStatus(client, 'unavailable');
    expect(await send('move', firstBet(table))).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('Nothing was changed'),
    });
    expect(
      await call(room.url, 'POST /api/guests', { body: {}, headers: { 'content-type': 'application/json' } }),
    ).toMatchObject({ status: 503 });
    expect([await readiness(room), (await call(room.url, 'GET /healthz')).status]).toEqual([503, 200]);
    const waiting = table.move({ move: 'call', amount: 7 });
    await mend(redis, admin);

    await waiting;
    expect([client.state.status, await readiness(room)]).toEqual(['online', 200]);
    expect(client.state.account.chips).toBe(93);
    await expectSameHandEnds(game);
    expect((await room.audit()).problems).toEqual([]);
    const outage = room.logs.map(({ msg }) => msg).filter((msg) => /^Redis is/.test(msg));
    expect(outage.slice(0, 2)).toEqual([expect.stringContaining('not taking writes'), 'Redis is back']);
  }),
);

test.concurrent(
  'Redis stalls during a bet and the command times out, yet runs later: its id settles it',
  scenario(async (keep) => {
    const { a, b, link } = await twoNodes(keep);
    const game = await deal(keep, [b, b]);
    const [client, table] = [game.clients[game.first], game.tables[game.first]];
    const send = await bareClient(keep, a, client);
    // The node now has the table, so that the bet's first word to Redis is its commit.
    await send('sit', { tableId: table.id });
    const bet = firstBet(table);

    link.hold('toServer');
    expect(await send('move', bet)).toMatchObject({ code: 'outcome_unknown' });
    expect(client.state.account.chips).toBe(100);
    link.release();
    await whenRoom(client, ({ account }) => account.chips === 90);

    const again = await eventually(() => bareClient(keep, a, client));
    await eventually(async () => expect(await again('move', bet)).toEqual({ ok: true }));
    expect(await b.chipsOf(client.state.account.login)).toBe(90);
    await expectSameHandEnds(game);
  }),
);

test.concurrent.each([
  ['command', 'toServer', /\\"move\\":\\"call/],
  ['reply', 'toClient', COMMIT_STORED],
])(
  'Redis is cut off in the middle of a write, losing the %s: the table reloads and goes on',
  scenario(async (keep, _lost, direction, pattern) => {
    const link = await keep(startProxy((await keep(startRedis())).url));
    const room = await keep(startRoom({ redis: link }));
    const game = await deal(keep, [room, room]);

    const cut = link.lose(direction, pattern).then(link.cut);
    await Promise.all([game.tables[game.first].move({ move: 'call', amount: 10 }), cut]);

    expect(await room.chipsOf(game.clients[game.first].state.account.login)).toBe(90);
    await expectSameHandEnds(game);
  }),
);

test.concurrent(
  'a node that alone has lost Redis sends its players to another',
  scenario(async (keep) => {
    const { a, b, link } = await twoNodes(keep);
    const front = await keep(startProxy(a.url));
    const game = await midHand(keep, [front, b]);

    front.retarget(b.url);
    link.down();

    await expectSameHandEnds(game);
    expect([await readiness(a), await readiness(b)]).toEqual([503, 200]);
  }),
);

test.concurrent(
  'one outage after another does not wind the clock ever further back',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const room = await keep(startRoom({ redis }));
    const { clock, heartbeat } = room.server.node;
    const before = clock.now();
    for (let outage = 0; outage < 3; outage++) {
      await redis.kill('SIGSTOP');
      await sleep(1300);
      heartbeat.doubt();
      await Promise.all([new Promise((resolve) => heartbeat.once('resync', resolve)), redis.kill('SIGCONT')]);
    }
    expect(before - clock.now()).toBeLessThan(5000);
  }),
);

test.concurrent.each([
  ['comes back empty', (room) => room.redis.restart()],
  ['is emptied under a live connection', (room) => room.store.redis.flushall()],
])(
  'when Redis %s, clients are told, and players.dat brings the accounts back',
  scenario(async (keep, _how, empty) => {
    const room = await keep(startRoom());
    await room.addPlayer('ann', { chips: 321 });
    const file = () => readFile(join(room.dataDir, 'players.dat'), 'utf8');
    await eventually(async () => expect(await file()).toContain('321'));
    const { clients, tables } = await midHand(keep, [room, room]);

    await empty(room);

    await expect(playOut(tables)).rejects.toMatchObject({
      code: expect.stringMatching(/session_expired|no_such_table/),
    });
    await Promise.all(clients.map((client) => whenStatus(client, 'closed')));
    expect((await eventually(() => room.connect('ann'))).state.account.chips).toBe(321);
    await expectSameHandEnds(await midHand(keep, [room, room]));
    expect(await file()).toContain('321');
    expect((await room.audit()).problems).toEqual([]);
  }),
);

test.concurrent(
  'a client that arrives while Redis is full is told so at once',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { token } = await guestAt(keep, room);
    await room.store.redis.config('SET', 'maxmemory', 1);
    await eventually(async () => expect(await readiness(room)).toBe(503));
    const front = await keep(startProxy(room.url));

    const send = await bareClient(keep, front, { token });
    await send('sit', { tableId: 'any' });

    expect(front.seen.toClient.join()).toMatch(/"pulse".*"available":false/);
  }),
);

test.concurrent.each([
  [[], [/no append-only file/]],
  [['--appendonly', 'yes'], [/appendfsync everysec/]],
  [
    ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'allkeys-lru'],
    [/may evict keys/],
  ],
  [['--appendonly', 'yes', '--appendfsync', 'always'], []],
  [['--appendonly', 'yes', '--rename-command', 'CONFIG', ''], []],
])(
  'an outside Redis run with %j gets these warnings at start: %s',
  scenario(async (keep, args, warnings) => {
    const room = await keep(startRoom({ redis: await keep(startRedis({ args })) }));
    expect(room.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg)).toEqual(
      warnings.map((warning) => expect.stringMatching(warning)),
    );
  }),
);
