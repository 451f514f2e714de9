// Whoever waits as they were told gets through. Every limit here is at its default.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@baize/client';
import { DEFAULT_LIMITS } from '@baize/server';
import { FrameRate, MessageRate } from '../../packages/server/src/limits/message-rate.js';
import { createThrottles } from '../../packages/server/src/limits/table.js';
import { jest } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { openSocket } from '../support/wire.js';

describe('in a room', () => {
  let room;
  const clients = [];
  beforeAll(async () => void (room = await startRoom()));
  afterAll(async () => {
    for (const client of clients) client.close();
    await room.stop();
  });
  const guest = async () => (clients.push(await connect(room.url, { guest: true })), clients.at(-1));

  test.concurrent(
    'a program plays three tables as fast as it goes, and its contest ends when it says so',
    async () => {
      const client = await guest();
      const contest = await client.createContest({ game: 'pontoon' });
      const play = async () => {
        const table = await client.createTable({ game: 'pontoon' });
        await table.sit();
        for (let hands = 0; hands < 25; hands++) await table.playHand(() => ({ move: 'pass' }));
        return table.state.view.handNumber;
      };
      const playing = Promise.all([play(), play(), play()]);
      await eventually(async () => expect(await room.server.node.metrics.text()).toContain('rate_limited'));
      await contest.end();
      await playing;
      const { hands } = await client.request('GET /api/hands', {
        player: client.state.account.login,
        limit: 100,
      });
      expect(hands).toHaveLength(75);
    },
  );

  test.concurrent(
    'each refused message passes at its second try, while the socket sends others',
    async () => {
      const socket = await openSocket(room.url);
      clients.push(socket);
      async function tries(tableId) {
        const { retryAfterMs } = await socket.emitWithAck('unwatch', { tableId });
        if (!retryAfterMs) return 1;
        await sleep(retryAfterMs);
        socket.emit('unwatchLobby', {});
        return (await socket.emitWithAck('unwatch', { tableId })).ok ? 2 : 3;
      }
      // Two messages that ask the same may take each other's place, so each of these names a table of its own.
      const counts = await Promise.all(Array.from({ length: 100 }, (_, at) => tries(`table${at}`)));
      expect(new Set(counts)).toEqual(new Set([1, 2]));
    },
  );

  test.concurrent('a table that is closed at the limit is let go all the same', async () => {
    const client = await guest();
    const table = await client.createTable({ game: 'pontoon' });
    const burst = Array.from({ length: 70 }, () => client.watch('none').catch(() => null));
    for (let sent = 0; sent < 70; sent++) client.watchLobby()();
    table.close();
    await Promise.all(burst);
    await eventually(() => expect(room.server.node.hub.feeds.has(table.id)).toBe(false));
  });

  test.concurrent('chat goes on after the wait, however often it was tried meanwhile', async () => {
    const table = await (await guest()).createTable({ game: 'pontoon' });
    const answers = await Promise.allSettled(Array.from({ length: 20 }, () => table.say('hello')));
    await sleep(answers.at(-1).reason.retryAfterMs);
    await expect(table.say('again')).resolves.toBeUndefined();
  });
});

describe('on a clock that is moved by hand', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  test('a sender who is always refused once is never taken for a flood', () => {
    const [messages, frames] = [MessageRate, FrameRate].map(
      (Rate) => new Rate(DEFAULT_LIMITS.messagesPerSecond),
    );
    const send = () => (expect(frames.floods()).toBe(false), messages.refusalOf('move', { tableId: 'a' }));
    for (let served = 0; served < 5000; served++) {
      const refusal = send();
      if (!refusal) continue;
      jest.advanceTimersByTime(refusal.retryAfterMs);
      expect(send()).toBeNull();
    }
  });

  test.each([
    'requests',
    'accounts',
    'tables',
    'chat',
    'codes',
    'passwordsByLoginAndAddress',
    'passwordsByLogin',
    'passwordsByAddress',
  ])('the limit on %s lets through whoever waited', async (name) => {
    const throttle = createThrottles(null, DEFAULT_LIMITS)[name];
    // Without `neverWait` some limits would hold the sender in a line before they refused.
    const take = () => throttle.take({ key: 'ann', neverWait: true });
    let refusal = null;
    while (!refusal) refusal = await take();
    for (let impatient = 0; impatient < 50; impatient++) await take();
    jest.advanceTimersByTime(refusal.retryAfterMs - 100);
    expect(await take()).not.toBeNull();
    jest.advanceTimersByTime(100);
    expect(await take()).toBeNull();
  });
});
