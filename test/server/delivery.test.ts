import { jest } from '@jest/globals';
import { packetOfJson } from '../../packages/server/src/live/packet.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';

let room;
const sockets = [];
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.close();
  await room.stop();
});

async function open(token?) {
  const socket = await openSocket(room.url, token);
  sockets.push(socket);
  return socket;
}

const newGuest = async () => (await call(room.url, 'POST /api/guests')).body.token;

/** A table whose host sits at it and watches it. */
async function openTable() {
  const host = await open(await newGuest());
  const { tableId } = await host.emitWithAck('createTable', { id: 'create-1', options: { game: 'pontoon' } });
  await host.emitWithAck('sit', { id: 'sit-down', tableId });
  await host.emitWithAck('watch', { tableId });
  return { host, tableId, feed: room.server.node.hub.feeds.get(tableId) };
}

test("packets and Socket.IO's own arrive whole and in the order sent, whatever their size", async () => {
  room = await startRoom();
  const { host, feed } = await openTable();
  const [connection] = feed.watchers;
  const texts = [10, 200, 70_000].map((length) => 'é'.repeat(length));
  const heard = [];
  host.on('chat', (text) => heard.push(text));
  const sendAll = () => texts.forEach((text) => connection.send(packetOfJson('chat', JSON.stringify(text))));

  sendAll();
  // Left to itself, Engine.IO would hold the second back until the first was written.
  connection.socket.emit('chat', 'first');
  connection.socket.emit('chat', 'second');
  sendAll();

  await eventually(() => expect(heard).toEqual([...texts, 'first', 'second', ...texts]));
});

test('packets that the system takes only in part, or not at all, follow whole once the client reads again', async () => {
  room = await startRoom();
  const { host, feed } = await openTable();
  const [connection] = feed.watchers;
  const [sent, heard] = [[], []];
  host.on('chat', (text) => heard.push([parseInt(text), text.length]));
  const send = () => {
    const text = `${sent.length}`.padEnd(50_001, '.');
    sent.push([sent.length, text.length]);
    connection.send(packetOfJson('chat', JSON.stringify(text)));
  };

  // The client is in this process, and so reads nothing meanwhile.
  while (connection.outlet.stream.writableLength === 0) send();
  send();
  send();

  await eventually(() => expect(heard).toEqual(sent));
});

test('commands keep their order, whether or not they ask for a callback', async () => {
  room = await startRoom();
  const { host, tableId } = await openTable();
  const pauses = [];
  host.on('update', ({ events }) => pauses.push(...events.map(({ paused }) => paused)));
  const wanted = [true, false, true, false, true, false];

  wanted.forEach((paused, index) => {
    const callback = paused ? [() => undefined] : [];
    host.emit('configure', { id: `configure-${index}`, tableId, paused }, ...callback);
  });

  await eventually(() => expect(pauses).toEqual(wanted));
});

test('a crowd is written to over several turns of the event loop, after the players and in order', async () => {
  room = await startRoom();
  const { tableId, feed } = await openTable();
  const crowd = await Promise.all(Array.from({ length: 60 }, () => open()));
  await Promise.all(crowd.map((socket) => socket.emitWithAck('watch', { tableId })));
  const heard = crowd.map((socket) => {
    const numbers = [];
    socket.on('chat', (number) => numbers.push(number));
    return numbers;
  });
  const connections = [...feed.watchers];
  const writes = connections.map(({ outlet }) => jest.spyOn(outlet, 'write'));
  const reached = () => writes.filter(({ mock }) => mock.calls.length > 0).length;

  feed.broadcast(packetOfJson('chat', '0'));
  expect([reached(), writes[0].mock.calls.length]).toEqual([1, 1]);
  await new Promise(setImmediate);
  expect(reached()).toBeLessThan(connections.length);

  const numbers = Array.from({ length: 50 }, (_, number) => number);
  for (const number of numbers.slice(1, -1)) feed.broadcast(packetOfJson('chat', `${number}`));
  for (const connection of connections) connection.send(packetOfJson('chat', '49'));
  await eventually(() => expect(heard).toEqual(crowd.map(() => numbers)));
});

test('an unwatch sent right behind its watch leaves no subscription', async () => {
  room = await startRoom();
  const { tableId, feed } = await openTable();
  const socket = await open();
  await Promise.all([
    ...['watch', 'unwatch'].map((name) => socket.emitWithAck(name, { tableId })),
    ...['watchLobby', 'unwatchLobby'].map((name) => socket.emitWithAck(name, {})),
  ]);
  expect(feed.watchers.size).toBe(1);

  const lobbies = [];
  socket.on('lobby', (lobby) => lobbies.push(lobby));
  const witness = await open(await newGuest());
  await witness.emitWithAck('watchLobby', {});
  const changed = nextEvent(witness, 'lobby');
  await witness.emitWithAck('createTable', { id: 'create-2', options: { game: 'pontoon' } });
  expect((await changed).total).toBe(2);
  await socket.emitWithAck('unwatch', { tableId });
  expect(lobbies).toEqual([]);
});

test('a connected guest is seen often enough to outlive a short guestMs', async () => {
  const guestMs = 3_600_000;
  room = await startRoom({ limits: { guestMs } });
  await open(await newGuest());
  const { store, pulses } = room.server.node;
  const { redis, keys } = store;
  const [[guest], [session]] = await Promise.all(
    [keys.guests, keys.sessions].map((key) => redis.zrange(key, 0, 0)),
  );
  const seenAt = Number(await redis.zincrby(keys.guests, -0.6 * guestMs, guest));
  await redis.zincrby(keys.sessions, -0.6 * guestMs, session);

  await pulses.sendToAll();

  await eventually(async () =>
    expect(Number(await redis.zscore(keys.guests, guest))).toBeGreaterThan(seenAt),
  );
});

test('the lobby and the leaderboard are each sent again only when they have changed', async () => {
  room = await startRoom();
  const host = await open(await newGuest());
  const visitor = await open();
  const heard = [];
  for (const name of ['lobby', 'leaderboard']) visitor.on(name, () => heard.push(name));
  await Promise.all([nextEvent(visitor, 'leaderboard'), visitor.emitWithAck('watchLobby', {})]);

  for (const id of ['create-1', 'create-2']) {
    const listed = nextEvent(visitor, 'lobby');
    await host.emitWithAck('createTable', { id, options: { game: 'pontoon' } });
    await listed;
  }

  expect(heard).toEqual(['lobby', 'leaderboard', 'lobby', 'lobby']);
});
