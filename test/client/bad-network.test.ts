import { Redis } from 'ioredis';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { behindProxy, idsSent, plainly, whenRoom } from './support.js';

// Most of these wait on the client's real clocks, so they run side by side, and no deck is stacked.

const STAKE = { move: 'stake', amount: 10 };

let room;
beforeAll(async () => (room = await startRoom()));
afterAll(() => room.stop());

/** The table as a connection that has had no trouble sees it. */
const truth = async (login, table, at = room) => (await at.connect(login)).watch(table.id);
const stakeOf = (table) => table.view.hand.players[0].stake;

test.concurrent('after a silent drop, a frozen tab reconnects unprompted and still has its seat', () =>
  behindProxy(room, async ({ proxy, login, client, table }) => {
    const otherTab = await truth(login, table);
    proxy.silence();
    await otherTab.playHand(plainly);
    await table.until(({ hand }) => hand?.result);
    expect(table.view).toEqual(otherTab.view);
    expect(table.seat).toMatchObject({ name: login });
    expect(client.state.account.chips).toBe(await room.chipsOf(login));
  }),
);

test.concurrent('a lost "your turn", with nothing after it, is made good on the same connection', () =>
  behindProxy(room, async ({ proxy, login, table }) => {
    const lost = proxy.lose('toClient', /"type":"turn"/);
    await (await truth(login, table)).ready();
    await lost;
    await table.until(() => table.choices.length > 0);
    expect(table.choices[0]).toEqual({ move: 'stake', min: 1, max: 100 });
    expect(proxy.seen.toClient.filter((text) => text.includes('"welcome"'))).toHaveLength(1);
  }),
);

test.concurrent.each([
  ['its answer is lost with the connection', 'toClient', /"moved"/, true],
  ['its answer alone is lost', 'toClient', /"moved"/, false],
  ['it is itself lost', 'toServer', /"stake"/, false],
])('a bet is sent again under its id, and taken once, when %s', (_, direction, pattern, cut) =>
  behindProxy(room, async ({ proxy, login, client, table }) => {
    await table.ready();
    void proxy.lose(direction, pattern).then(() => cut && proxy.cut());
    await table.move(STAKE);

    const ids = idsSent(proxy, 'move');
    expect(ids).toEqual([ids[0], ids[0]]);
    expect(stakeOf(table)).toBe(10);
    const chips = 90 + (table.view.hand.result?.payouts[0] ?? 0);
    expect([client.state.account.chips, await room.chipsOf(login)]).toEqual([chips, chips]);
  }),
);

test.concurrent('a tab that wakes catches up without waiting for a pulse', () =>
  behindProxy(room, async ({ proxy, login, client, table }) => {
    const lost = proxy.lose('toClient', /"started"/);
    await (await truth(login, table)).ready();
    await lost;
    proxy.hold('toClient');
    const watches = idsSent(proxy, 'watch').length;
    client.wake();
    await eventually(() => expect(idsSent(proxy, 'watch').length).toBeGreaterThan(watches));
    proxy.release();
    await table.until(({ hand }) => hand);
  }),
);

test.concurrent('a gap between updates fetches a snapshot, and no event is applied across it', () =>
  behindProxy(room, async ({ proxy, login, table }) => {
    const heard = [];
    table.on('event', ({ event }) => heard.push(event.type));
    const otherTab = await truth(login, table);
    void proxy.lose('toClient', /"started"/);
    await otherTab.ready();
    await otherTab.move({ move: 'pass' });
    await table.until(({ hand }) => hand?.result);
    expect(table.view).toEqual(otherTab.view);
    expect(heard).toEqual([]);
  }),
);

test.concurrent('dropping twice just after a payout leaves the balance right', () =>
  behindProxy(room, async ({ proxy, login, client, table }) => {
    const drops = (async () => {
      await proxy.lose('toClient', /"type":"ended"/);
      proxy.cut();
      await proxy.lose('toClient', /"snapshot"/);
      proxy.cut();
    })();
    const { result } = await table.playHand(plainly);
    await drops;
    expect(client.state.account.chips).toBe(90 + result.payouts[0]);
    expect(await room.chipsOf(login)).toBe(90 + result.payouts[0]);
    expect(table.state.check.verdict).toBe('verified');
  }),
);

test.concurrent('a command given offline waits, and chat said meanwhile is not missed', () =>
  behindProxy(room, async ({ proxy, login, client, table }) => {
    await table.ready();
    proxy.down();
    await whenRoom(client, ({ problem }) => problem?.code === 'unreachable');
    const moved = table.move(STAKE);
    await expect(table.say('anyone?')).rejects.toMatchObject({ code: 'unavailable' });
    await (await truth(login, table)).say('hello');
    proxy.up();
    await moved;
    expect(stakeOf(table)).toBe(10);
    expect(client.state).toMatchObject({ status: 'online', problem: null });
    await eventually(() => expect(table.state.chat.map(({ text }) => text)).toEqual(['hello']));
  }),
);

test.concurrent('a click made during lag does not answer a later turn', () =>
  behindProxy(room, async ({ proxy, login, table }) => {
    await table.ready();
    proxy.hold();
    const late = table.move(STAKE);
    const otherTab = await truth(login, table);
    await otherTab.move({ move: 'pass' });
    await otherTab.ready();
    proxy.release();
    await expect(late).rejects.toMatchObject({ code: 'turn_over' });
    expect(await room.chipsOf(login)).toBe(100);
  }),
);

test.concurrent('a table closed while it is being fetched leaves no ghost spectator', () =>
  behindProxy(room, async ({ proxy, client, table }) => {
    const isWatched = () => room.server.node.hub.feeds.has(table.id);
    proxy.down();
    await whenRoom(client, ({ status }) => status === 'offline');
    const again = client.watch(table.id);
    table.close();
    proxy.up();
    await expect(again).rejects.toMatchObject({ code: 'closed' });
    await eventually(() => expect(isWatched()).toBe(false));
  }),
);

test.concurrent('a rate limit is waited out, with commands in their order', async () => {
  const strict = await startRoom({
    redis: room.redis,
    settings: { redisPrefix: 'strict:' },
    limits: { messagesPerSecond: 3 },
  });
  try {
    await behindProxy(strict, async ({ proxy, table }) => {
      const heard = [];
      table.on('event', ({ event }) => heard.push(event.paused));
      const changes = [true, false, true, false, true, false, true, false, true];
      await Promise.all(changes.map((paused) => table.configure({ paused })));
      expect(heard).toEqual(changes);
      const ids = idsSent(proxy, 'configure');
      expect(ids.length).toBeGreaterThan(changes.length);
      expect(new Set(ids).size).toBe(changes.length);
    });
  } finally {
    await strict.stop();
  }
});

test.concurrent('a hand is played on when the server’s Redis goes back to before it', async () => {
  const own = await startRoom();
  const redis = new Redis(own.redis.url);
  try {
    await behindProxy(own, async ({ login, client, table }) => {
      const keys = (await redis.keys('*')).filter((key) => !/players-?file/i.test(key));
      const dumps = await Promise.all(keys.map((key) => redis.dumpBuffer(key)));
      const handIds = new Set();
      const finished = await table.playHand(async (decision) => {
        if (handIds.add(decision.hand.id).size === 1) {
          const restore = redis.multi().flushall();
          keys.forEach((key, index) => dumps[index] && restore.restore(key, 0, dumps[index]));
          await restore.exec();
        }
        return plainly(decision);
      });

      expect([handIds.size, finished.number]).toEqual([2, 1]);
      expect(table.view).toEqual((await truth(login, table, own)).view);
      expect(client.state.account.chips).toBe(90 + finished.result.payouts[0]);
      expect((await own.audit()).problems).toEqual([]);
    });
  } finally {
    redis.disconnect();
    await own.stop();
  }
});
