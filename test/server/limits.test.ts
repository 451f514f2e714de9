import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@baize/client';
import { WebSocket } from 'ws';
import { packet } from '../../packages/server/src/live/packet.js';
import { RENAMED_IN_FORMAT_2 } from '../../packages/server/src/redis/keys.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';

let room;
const sockets = [];
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.close();
  await room.stop();
});

const api = (route, options) => call(room.url, route, options);
const guestToken = async (headers = {}) => (await api('POST /api/guests', { headers })).body.token;
const open = async (token, options) => {
  const socket = await openSocket(room.url, token, options);
  sockets.push(socket);
  return socket;
};
let ids = 0;
const createTable = (socket) =>
  socket.emitWithAck('createTable', { id: `command-${++ids}`, options: { game: 'pontoon' } });
const from = (address) => ({ 'x-forwarded-for': address });

test('a class of 200 logs in from one address, while guessing at one of them is slowed', async () => {
  room = await startRoom();
  const pupils = await Promise.all(
    Array.from({ length: 200 }, (_, index) => room.addPlayer(`pupil${index}`)),
  );
  await room.addPlayer('teacher');
  const logIn = (body) => api('POST /api/sessions', { body });
  const guesses = Promise.all(
    Array.from({ length: 14 }, (_, index) => logIn({ login: 'Teacher', password: `guess${index}` })),
  );
  const sessions = await Promise.all(pupils.map(logIn));
  await Promise.all(sessions.map(({ body }) => open(body.token)));

  expect(sessions.filter(({ status }) => status === 200)).toHaveLength(200);
  const slowed = (await guesses).filter(({ status }) => status === 429);
  expect(slowed).toHaveLength(4);
  expect(slowed[0].body.message).toContain('The right one still works');
  expect(Number(slowed[0].headers.get('retry-after'))).toBeGreaterThan(200);
});

test('guesses from many addresses add up, but those from one do not lock the owner out elsewhere', async () => {
  room = await startRoom({ settings: { trustProxy: ['loopback'] }, limits: { wrongPasswordsPerLogin: 2 } });
  const { login, password } = await room.addPlayer('target');
  const attempt = async (address, given) =>
    (await api('POST /api/sessions', { headers: from(address), body: { login, password: given } })).status;
  expect([
    await attempt('192.0.2.1', 'a'),
    await attempt('192.0.2.1', 'b'),
    await attempt('192.0.2.1', 'c'),
  ]).toEqual([401, 401, 429]);
  expect(await attempt('192.0.2.2', password)).toBe(200);
  for (let host = 10; host < 20; host++) expect(await attempt(`192.0.2.${host}`, 'wrong')).toBe(401);
  expect(await attempt('192.0.2.99', 'wrong')).toBe(429);
});

test.each([
  [[], [true, false, false]],
  [['loopback'], [true, true, false]],
])('with trusted proxies %j, guests from two forwarded networks get in: %j', async (trustProxy, admitted) => {
  room = await startRoom({ settings: { trustProxy }, limits: { accountsPerAddressPerHour: 1 } });
  const tokens = [
    await guestToken(from('192.0.2.1')),
    await guestToken(from('2001:db8::1')),
    await guestToken(from('2001:db8::2')),
  ];
  expect(tokens.map(Boolean)).toEqual(admitted);
});

test.each([
  ['192.0.2.1:50001', '192.0.2.1:50002'],
  ['[2001:db8::1]:50001', '[2001:db8::2]:50002'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['198.51.100.1, 192.0.2.1', '198.51.100.2, 192.0.2.1'],
])('forwarded for %s and for %s is one address', async (first, second) => {
  room = await startRoom({
    settings: { trustProxy: ['loopback'] },
    limits: { accountsPerAddressPerHour: 1 },
  });
  const tokens = [await guestToken(from(first)), await guestToken(from(second))];
  expect([...tokens, await guestToken(from('192.0.2.2:50001'))].map(Boolean)).toEqual([true, false, true]);
});

test('of 200 sockets opened at once on one token, as many stay as the limit allows', async () => {
  room = await startRoom();
  const token = await guestToken();
  const tries = await Promise.allSettled(Array.from({ length: 200 }, () => open(token)));
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(32);
});

test('connections are limited by account and by address, and a closed one makes room', async () => {
  room = await startRoom({ limits: { connectionsPerAccount: 2, connectionsPerAddress: 3 } });
  const token = await guestToken();
  const [first] = [await open(token), await open(token)];
  await expect(open(token)).rejects.toMatchObject({
    data: { code: 'limit_reached', message: expect.stringContaining('tabs') },
  });
  await eventually(() => open());
  await expect(open()).rejects.toMatchObject({
    data: { code: 'limit_reached', message: expect.stringContaining('address') },
  });
  first.close();
  await eventually(() => open(token));
});

test('tables are limited by account and in all', async () => {
  room = await startRoom({ limits: { tablesPerAccount: 2, tables: 3 } });
  const [ann, bob] = [await open(await guestToken()), await open(await guestToken())];
  const anns = await Promise.all([1, 2, 3].map(() => createTable(ann)));
  expect(anns.map(({ message }) => message)).toEqual([
    undefined,
    undefined,
    'You are at too many tables. Leave one first.',
  ]);
  const { tableId } = await createTable(bob);
  expect(await ann.emitWithAck('sit', { id: 'sit-at-third', tableId })).toMatchObject({
    code: 'limit_reached',
  });
  expect((await createTable(bob)).message).toContain('as many tables as it allows');
});

test('messages past the rate are refused with a wait, and a flood closes the connection', async () => {
  room = await startRoom({ limits: { messagesPerSecond: 2 } });
  const socket = await open();
  const replies = await Promise.all(Array.from({ length: 8 }, () => socket.emitWithAck('unwatchLobby', {})));
  expect(replies.slice(0, 4)).toEqual(Array(4).fill({ ok: true }));
  expect(replies.at(-1)).toMatchObject({ code: 'rate_limited', retryAfterMs: expect.any(Number) });
  for (let sent = 0; sent < 100; sent++) socket.emit('unwatchLobby', {});
  await nextEvent(socket, 'disconnect');
});

test.each([
  ['acknowledgements', (ws) => ws.send('431[]')],
  ["Engine.IO's pongs", (ws) => ws.send('3')],
  ["WebSocket's pongs", (ws) => ws.pong()],
  ["WebSocket's pings", (ws) => ws.ping()],
])('a flood of %s closes the connection too', async (_, send) => {
  room = await startRoom({ limits: { messagesPerSecond: 2 } });
  const socket = await open();
  const { ws } = socket.io.engine.transport;
  send(ws);
  expect(await socket.emitWithAck('unwatchLobby', {})).toEqual({ ok: true });
  for (let sent = 0; sent < 100; sent++) send(ws);
  await nextEvent(socket, 'disconnect');
});

test('an oversized message closes its connection, and an oversized body or too many requests are refused', async () => {
  room = await startRoom({ limits: { requestsPerAddressPerMinute: 2 } });
  const socket = await open();
  socket.emit('chat', { tableId: 'x', text: 'a'.repeat(5000) });
  await nextEvent(socket, 'disconnect');
  expect(await api('POST /api/guests', { body: { login: 'a'.repeat(9000) } })).toMatchObject({
    status: 413,
    body: { code: 'too_large' },
  });
  const answers = await Promise.all([1, 2, 3, 4].map(() => api('GET /api/room')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429]);
});

test('a second WebSocket for a live connection is refused, and the first carries on', async () => {
  room = await startRoom();
  const socket = await open();
  const second = new WebSocket(`${room.url}/socket.io/?EIO=4&transport=websocket&sid=${socket.io.engine.id}`);

  await expect(once(second, 'open').then(() => second.terminate())).rejects.toThrow('400');

  const listed = nextEvent(socket, 'lobby');
  socket.emit('watchLobby', {});
  expect(await listed).toMatchObject({ tables: [] });
});

test('a client that stops reading is dropped, and one that reads is not', async () => {
  room = await startRoom();
  const [stuck, reading] = [await open(await guestToken()), await open()];
  const { tableId } = await createTable(stuck);
  await Promise.all([stuck, reading].map((socket) => socket.emitWithAck('watch', { tableId })));
  stuck.io.engine.transport.ws.pause();

  const { hub, metrics } = room.server.node;
  const feed = hub.feeds.get(tableId);
  // The kernel's buffers come before the server's queue, and play would take too long to fill them.
  for (let sent = 0; sent < 1000 && feed.watchers.size === 2; sent++) {
    feed.broadcast(packet('chat', { tableId, text: 'x'.repeat(100_000) }));
    await nextEvent(reading, 'chat');
  }
  expect([feed.watchers.size, reading.connected]).toEqual([1, true]);
  expect((await metrics.slowReaders.get()).values[0].value).toBe(1);
  const { ws } = stuck.io.engine.transport;
  ws.terminate();
  await once(ws, 'close');
});

test('a foreign page is refused over HTTP and the socket; the public address is not foreign', async () => {
  room = await startRoom({ settings: { publicUrl: 'https://cards.example.org' } });
  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1']) {
    expect(await api('POST /api/guests', { headers: { origin } })).toMatchObject({
      status: 403,
      body: { code: 'foreign_origin' },
    });
    await expect(open(undefined, { extraHeaders: { origin } })).rejects.toThrow();
  }
  for (const origin of [room.url, 'https://cards.example.org']) {
    expect((await api('POST /api/guests', { headers: { origin } })).status).toBe(200);
    expect((await open(undefined, { extraHeaders: { origin } })).connected).toBe(true);
  }
});

test('the content security policy is strict and does not ask for https', async () => {
  room = await startRoom();
  const policy = (await api('GET /healthz')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/);
});

test.each([
  [{}, {}, 200],
  [{}, from('192.0.2.1'), 401],
  [{ trustProxy: ['loopback'] }, {}, 401],
  [{ metricsToken: 'secret' }, {}, 401],
  [{ metricsToken: 'secret' }, { authorization: 'Bearer secret' }, 200],
])('with settings %j and headers %j, /metrics answers %d', async (settings, headers, status) => {
  room = await startRoom({ settings });
  const response = await api('GET /metrics', { headers });
  expect([response.status, String(response.body).includes('baize_redis_available 1')]).toEqual([
    status,
    status === 200,
  ]);
});

test('/metrics is refused through a proxy on this machine that gives away nothing but the host name', async () => {
  room = await startRoom();
  const request = get(`${room.url}/metrics`, { headers: { host: 'cards.example.org' }, agent: false });
  const [response] = await once(request, 'response');
  expect(response.resume().statusCode).toBe(401);
});

test('when everyone has gone, tables, chat, guests, sessions, records and ledger entries all expire', async () => {
  const short = {
    idleSeatMs: 3000,
    emptyTableMs: 200,
    sessionMs: 5000,
    guestMs: 5000,
    handRecordMs: 3000,
    ledgerEntryMs: 1000,
  };
  // With a players file, even an empty one, there are no demo accounts.
  const playersFile = join(await mkdtemp(join(tmpdir(), 'baize-empty-')), 'players.dat');
  await writeFile(playersFile, '');
  room = await startRoom({ limits: short, settings: { playersFile } });
  const guest = await connect(room.url, { guest: true });
  const table = await guest.createTable({ game: 'pontoon' });
  await table.sit();
  await table.playHand(({ choices: [{ move }] }) =>
    move === 'stake' ? { move, amount: 5 } : { move: 'stand' },
  );
  await table.say('Good night');
  guest.close();

  const { redis, keys } = room.store;
  // A running node has keys of its own, and format 1's are kept to stop its nodes. Redis sees to those that expire.
  async function left() {
    const all = await redis.keys('*');
    const lives = await Promise.all(all.map((key) => redis.pttl(key)));
    return all
      .filter((_, index) => lives[index] === -1)
      .map((key) => key.split(':')[1])
      .filter((name) => !['nodes', 'presence', 'players-file', ...RENAMED_IN_FORMAT_2].includes(name))
      .sort();
  }
  expect(await left()).toEqual(expect.arrayContaining(['accounts', 'tables', 'hands', 'sessions2']));
  expect(await redis.keys('baize:chat:*')).toHaveLength(1);
  // Command ids go when the room's clock has turned them over twice.
  for (let turn = 0; turn < 2; turn++) {
    await redis.hset(keys.clock, 'rotatedAt', 0);
    await eventually(async () => expect(await redis.hget(keys.clock, 'rotatedAt')).not.toBe('0'));
  }
  await eventually(async () => {
    expect(await left()).toEqual(['checkpoint', 'clock2', 'house', 'ledger', 'meta', 'writeCounts']);
    expect([await redis.xlen(keys.ledger), await redis.hlen(keys.checkpoint)]).toEqual([0, 1]);
    expect(await redis.keys('baize:chat:*')).toEqual([]);
  }, 40_000);
  expect((await room.audit()).problems).toEqual([]);
});

test('only the newest hand records are kept past the limit', async () => {
  room = await startRoom({ limits: { handRecords: 2 } });
  const client = await room.connect((await room.addPlayer('regular')).login);
  const table = await client.createTable({ game: 'pontoon' });
  await table.sit();
  for (let played = 0; played < 5; played++) await table.playHand(() => ({ move: 'pass' }));
  await eventually(async () => {
    const { hands } = await client.request('GET /api/hands', { player: 'regular' });
    expect(hands.map(({ handNumber }) => handNumber)).toEqual([5, 4]);
  });
  expect(await room.store.redis.zcard(room.store.keys.handIndex)).toBe(4);
});
