import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';
import { deal, dealAny, inStep, midHand, moveOnce, playOut, scenario, seat, twoNodes } from './support.js';

const staleCommits = async ({ url }) =>
  Number(/^baize_stale_commits_total (\d+)/m.exec((await call(url, 'GET /metrics')).body)[1]);

function overhear({ server }) {
  const heard = [];
  const { bus } = server.node.tables.options;
  for (const kind of ['commit', 'balance', 'chat', 'presence']) bus.on(kind, () => heard.push(kind));
  return heard;
}

test.concurrent(
  'a node hears nothing of a table that it does not serve, before it has a watcher or after',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const heard = overhear(b);
    const { id, tables } = await midHand(keep, [a, a]);
    await tables[0].say('hello');
    await moveOnce(tables);
    expect(heard).toEqual([]);

    const watched = await (await b.connect()).watch(id);
    await moveOnce(tables, [watched]);
    expect(heard).toContain('commit');

    watched.close();
    const channel = `${a.store.keys.bus}:table:${id}`;
    await eventually(async () => expect(await a.store.redis.pubsub('NUMSUB', channel)).toEqual([channel, 1]));
    heard.length = 0;
    await playOut(tables);
    expect(heard).toEqual([]);
  }),
);

test.concurrent(
  'of three nodes, just those that serve a table hear its commits, each once, however many share a batch',
  scenario(async (keep) => {
    const { a, b, redis } = await twoNodes(keep);
    const c = await keep(startRoom({ redis }));
    await eventually(() => expect(a.server.node.heartbeat.otherNodes).toHaveLength(2));
    const games = await Promise.all(Array.from({ length: 11 }, () => seat(keep, [a])));
    const ids = games.map(({ id }) => id);
    const served = [ids, ids.slice(2)];
    const heard = [[], []];
    for (const [index, node] of [b, c].entries()) {
      const socket = await keep(openSocket(node.url));
      for (const tableId of served[index]) await socket.emitWithAck('watch', { tableId });
      const { bus } = node.server.node.tables.options;
      bus.on('commit', ({ update }) => heard[index].push(update.tableId));
    }

    await Promise.all(
      ids.map((tableId) => a.server.node.tables.run({ type: 'relabel', tableId, tableName: 'New' })),
    );

    await eventually(() =>
      expect(heard.map((list) => list.toSorted())).toEqual(served.map((list) => list.toSorted())),
    );
  }),
);

test.concurrent(
  "nodes that share a table apply each other's commits, so that turns taken in order are never stale",
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const { tables } = await deal(keep, [a, b, a, b]);
    await inStep(tables);
    const before = [await staleCommits(a), await staleCommits(b)];

    while (!tables[0].view.hand.result) await moveOnce(tables);

    expect([await staleCommits(a), await staleCommits(b)]).toEqual(before);
    expect(tables.map(({ state }) => state.check.verdict)).toEqual(Array(4).fill('verified'));
    expect((await a.audit()).problems).toEqual([]);
  }),
);

test.concurrent.each(['highlow', 'pontoon'])(
  'in %s, nodes that follow each other keep the pot as the table has it, from before the first stake',
  (game) =>
    scenario(async (keep) => {
      const { a, b } = await twoNodes(keep);
      const { id, tables } = await dealAny(keep, [a, b, a, b], { game });
      const storedPot = async () => JSON.parse(await a.store.redis.hget(a.store.keys.pots, id));

      for (await inStep(tables); !tables[0].view.hand.result; await moveOnce(tables)) {
        const { id: handId, players } = tables[0].view.hand;
        const stakes = players
          .filter(({ stake }) => stake > 0)
          .map(({ seat, playerId, stake }) => [seat === null ? 'house' : playerId, stake]);
        expect(await storedPot()).toEqual(
          stakes.length > 0 ? { handId, stakes: Object.fromEntries(stakes) } : null,
        );
      }

      expect(await storedPot()).toBeNull();
      expect(tables[0].view.hand.result.stopped).toBeNull();
      expect((await a.audit()).problems).toEqual([]);
    })(),
);

test.concurrent(
  "a player's tab on another node is sent their balance, and nothing else of the table",
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const heard = overhear(b);
    const { clients, tables, first } = await deal(keep, [a, a]);
    const { id } = clients[first].state.account;
    const socket = await keep(openSocket(b.url, clients[first].token));
    await eventually(() => expect(b.server.node.tables.options.bus.hears(`account:${id}`)).toBe(true));

    const [{ chips }] = await Promise.all([
      nextEvent(socket, 'balances'),
      tables[first].move({ move: 'call', amount: 10 }),
    ]);

    expect(chips).toEqual({ [id]: 90 });
    expect(heard).toEqual(['balance']);
  }),
);
