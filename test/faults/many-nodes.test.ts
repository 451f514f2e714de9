import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@baize/client';
import { plainly, whenRoom } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { startNodeProcess } from '../support/node-process.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';
import {
  bareClient,
  deal,
  firstBet,
  guestAt,
  playOut,
  scenario,
  seat,
  SLOW_MS,
  twoNodes,
} from './support.js';

const outcomes = async (attempts) =>
  (await Promise.allSettled(attempts)).map(({ reason }) => reason?.code ?? 'ok').sort();

test.concurrent(
  'two nodes share tables, lobby, chat, presence and balances',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const visitor = await b.connect();
    visitor.watchLobby();
    const { id, clients, tables } = await seat(keep, [a, b]);
    const ids = clients.map(({ state }) => state.account.id);
    const otherTab = await keep(connect(b.url, { token: clients[0].token }));
    const watched = await visitor.watch(id);

    await tables[0].say('hello from a');
    const [{ players, result }] = await playOut(tables);

    const chips = ids.map((_, position) => 100 - players[position].stake + result.payouts[position]);
    await eventually(() => {
      expect(visitor.state.lobby.tables).toMatchObject([{ id, players: [{}, {}] }]);
      expect(watched.state.chat).toMatchObject([{ text: 'hello from a' }]);
      expect(watched.view.hand.result).toEqual(result);
      expect(tables[0].state.presence).toMatchObject({ online: [...ids].sort(), watching: 1 });
      expect(ids.map((playerId) => visitor.state.chips[playerId])).toEqual(chips);
      expect(otherTab.state.account.chips).toBe(chips[0]);
    });
  }),
);

test.concurrent(
  'two people take the last seat at once, on different nodes: one sits, and the other is told why not',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const rivals = [await guestAt(keep, a), await guestAt(keep, b)];
    for (let race = 0; race < 5; race++) {
      const { id } = await rivals[race % 2].createTable({ game: 'pontoon', seats: 1 });
      expect(await outcomes(rivals.map((rival) => rival.sit(id)))).toEqual(['ok', 'table_full']);
    }
  }),
);

test.concurrent.each(['one node', 'two nodes'])(
  'one account bets its last chips at two tables at once, on %s: one bet stands',
  scenario(async (keep, where) => {
    const { a, b } = await twoNodes(keep);
    for (let race = 0; race < 5; race++) {
      const games = [await seat(keep, [a], { game: 'pontoon' }), await seat(keep, [b], { game: 'pontoon' })];
      const ann = await guestAt(keep, a);
      const senders = [
        await bareClient(keep, a, ann),
        await bareClient(keep, where === 'one node' ? a : b, ann),
      ];
      // The other player's stake is still awaited, so no hand can end and pay her in between.
      const bets = [];
      for (const { id, tables } of games) {
        const own = await ann.sit(id);
        await Promise.all([own.ready(), tables[0].ready()]);
        await own.until(({ hand }) => hand);
        bets.push({ ...firstBet(own, 100), move: 'stake' });
      }

      const replies = await Promise.all(senders.map((send, index) => send('move', bets[index])));

      expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
      expect(replies.find(({ ok }) => !ok).code).toMatch(/not_enough_chips|not_your_turn/);
      expect(await b.chipsOf(ann.state.account.login)).toBe(0);
    }
    expect((await b.audit()).problems).toEqual([]);
  }),
);

test.concurrent(
  'someone starts watching on node B while node A deals: a snapshot, then every later version in order',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep, { limits: { messagesPerSecond: 10_000, startChips: 10_000 } });
    const { id, tables } = await seat(keep, [a, a]);
    let isPlaying = true;
    const playing = (async () => {
      while (isPlaying) await playOut(tables);
    })();

    for (let arrival = 0; arrival < 15; arrival++) {
      const visitor = await b.connect();
      const watched = await visitor.watch(id);
      const caughtUp = [];
      watched.on('snapshot', (view) => caughtUp.push(view));
      const { number } = watched.view.hand ?? { number: 0 };
      await watched.until(({ hand }) => hand?.number > number);
      // A gap is made good by a second snapshot, so there must be none.
      expect(caughtUp).toEqual([]);
      // Alternately, node B has no watcher of the table and has one.
      if (arrival % 2 === 0) visitor.close();
      if (arrival % 4 === 1) watched.close();
    }
    isPlaying = false;
    await playing;
  }),
);

test.concurrent(
  'the one message lost is "your turn", between nodes, and nothing follows it: the player is told all the same',
  scenario(async (keep) => {
    const { a, b, link } = await twoNodes(keep);
    // The first seat has the first call, and the second seat the next.
    for (const node of [a, b]) node.stackDeck('2C 3C 4C KS 5H 6H 2H QS 3H');
    const { tables } = await deal(keep, [b, a], { turnSeconds: 300 });

    const lost = link.lose('toClient', /commit \w+ \d+\n/);
    await tables[0].move({ move: 'call', amount: 10 });
    await lost;

    await tables[1].until(() => tables[1].choices.length > 0);
    expect(tables[1].view.hand.steps).toEqual([{ position: 0, move: 'call', amount: 10 }]);
  }),
);

test.concurrent(
  'a snapshot that was overtaken by an update never takes its watcher back',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const { id, tables } = await seat(keep, [b]);
    const socket = await keep(openSocket(a.url));
    await socket.emitWithAck('watch', { tableId: id });
    const heard = [];
    for (const name of ['snapshot', 'update'])
      socket.on(name, ({ version }) => heard.push([name, parseInt(version)]));
    // The bus is another connection to Redis, and may be quicker than the reply to a read.
    const { store } = a;
    store.run = async (script, args) => {
      if (script.name === 'load-table') delete store.run;
      const reply = await Object.getPrototypeOf(store).run.call(store, script, args);
      if (script.name === 'load-table') await Promise.all([nextEvent(socket, 'update'), tables[0].sitOut()]);
      return reply;
    };

    await socket.emitWithAck('watch', { tableId: id });

    expect(heard).toEqual([
      ['update', 3],
      ['snapshot', 3],
    ]);
  }),
);

test.concurrent(
  'rooms in different databases of one Redis do not hear each other',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const rooms = [];
    for (const db of [0, 1]) rooms.push(await keep(startRoom({ redis: { url: `${redis.url}/${db}` } })));
    const channels = await rooms[0].store.redis.pubsub('CHANNELS');
    expect(channels.filter((name) => !name.includes(':node:')).sort()).toEqual(['baize:bus', 'baize:bus@1']);
    await playOut((await seat(keep, [rooms[1], rooms[1]])).tables);
  }),
);

test.concurrent(
  "a node's death leaves no ghosts at its tables, and exactly one of the others takes over players.dat",
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const dataDir = await mkdtemp(join(tmpdir(), 'baize-shared-'));
    await keep({ stop: () => rm(dataDir, { recursive: true, force: true }) });
    const doomed = await keep(startNodeProcess({ redisUrl: redis.url, dataDir }));
    const others = [];
    while (others.length < 2) others.push(await keep(startRoom({ redis, settings: { dataDir } })));
    const writers = (nodes) =>
      Promise.all(
        nodes.map(async ({ url }) =>
          Number(/^baize_players_file_writer (\d)/m.exec((await call(url, 'GET /metrics')).body)[1]),
        ),
      );
    expect(await writers([doomed, ...others])).toEqual([1, 0, 0]);
    await others[0].addPlayer('ann', { chips: 5000 });
    const ann = await others[0].connect('ann');
    const table = await ann.createTable({ game: 'highlow' });
    await (await guestAt(keep, doomed)).watch(table.id);
    await eventually(() => expect(table.state.presence.watching).toBe(2));

    await doomed.kill();
    await table.sit();
    await table.playHand(plainly);
    await others[1].grant('ann', 1000);

    const { account } = await whenRoom(ann, (state) => state.account.chips > 5500);
    await eventually(async () =>
      expect(await readFile(join(dataDir, 'players.dat'), 'utf8')).toContain(`|${account.chips}`),
    );
    expect((await writers(others)).sort()).toEqual([0, 1]);
    await eventually(() => expect(table.state.presence).toMatchObject({ online: [account.id], watching: 0 }));
  }),
  SLOW_MS,
);
