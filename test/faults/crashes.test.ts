import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../chaos/cluster.js';
import { whenRoom } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { runBaize, startNodeProcess } from '../support/node-process.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import {
  adminOf,
  COMMIT_STORED,
  expectSameHandEnds,
  keepPlaying,
  midHand,
  readiness,
  scenario,
  seat,
  SLOW_MS,
} from './support.js';

const whenLost = (clients) =>
  Promise.all(clients.map((client) => whenRoom(client, ({ status }) => status !== 'online')));

async function killPrivateRedis(keep, { dataDir }) {
  const admin = await keep(adminOf(join(dataDir, 'redis', 'redis.sock')));
  process.kill(Number(/process_id:(\d+)/.exec(await admin.info('server'))[1]), 'SIGKILL');
}

test.concurrent(
  'time that the service was down does not run out a turn',
  scenario(async (keep) => {
    const node = await keep(startNodeProcess());
    const game = await midHand(keep, [node, node], { turnSeconds: 10 });
    const { deadline } = game.tables[0].view.hand.turn;
    const leftMs = deadline - game.clients[0].now();

    await node.kill();
    await sleep(leftMs + 500);
    await node.restart();
    await whenRoom(game.clients[0], ({ status }) => status === 'online');

    expect(deadline - game.clients[0].now()).toBeGreaterThan(leftMs / 2);
    await expectSameHandEnds(game);
  }),
  SLOW_MS,
);

test.concurrent(
  'after kill -9 of the private Redis, and then of node and Redis both, the same hand goes on',
  scenario(async (keep) => {
    const node = await keep(startNodeProcess());
    const game = await midHand(keep, [node, node]);
    const before = game.tables.map(({ view }) => view.hand);

    await killPrivateRedis(keep, node);
    await eventually(() => expect(node.said).toContain('The private Redis is running again'));
    await eventually(async () => expect(await readiness(node)).toBe(200));
    await Promise.all([killPrivateRedis(keep, node).then(() => node.restart()), whenLost(game.clients)]);

    await expectSameHandEnds(game, before);
    expect(await runBaize(['audit', ...node.storeArgs])).toMatchObject({ code: 0 });
  }),
  SLOW_MS,
);

test.concurrent(
  'after kill -9 of a node, a new one takes up the same hand with the same cards',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const node = await keep(startNodeProcess({ redisUrl: redis.url }));
    const game = await midHand(keep, [node, node, node]);

    await Promise.all([node.restart(), whenLost(game.clients)]);

    await expectSameHandEnds(game);
  }),
  SLOW_MS,
);

test.concurrent.each([
  ['before Redis gets the payout', 'toServer', /\\"payout\\"/],
  ['after Redis has stored the payout', 'toClient', COMMIT_STORED],
])(
  'the server dies while paying out, %s, and another node starts: the hand is settled once',
  scenario(async (keep, _when, direction, pattern) => {
    const redis = await keep(startRedis());
    const link = await keep(startProxy(redis.url));
    const node = await keep(startNodeProcess({ redisUrl: link.url }));
    const front = await keep(startProxy(node.url));
    const { clients, tables } = await seat(keep, [front], { game: 'pontoon' });
    const [[ann], [table]] = [clients, tables];
    // An opening 21 would end the hand with no decision to die on.
    for (let asked = false; !asked; asked = table.view.hand.turn !== null) {
      await table.ready();
      await table.move({ move: 'stake', amount: 1 });
    }
    const chips = ann.state.account.chips;

    const caught = link.lose(direction, pattern);
    const stood = table.move({ move: 'stand' });
    await caught;
    await node.kill();
    const heir = await keep(startRoom({ redis }));
    front.retarget(heir.url);
    await stood;

    const { id, result } = table.view.hand;
    expect(result.stopped).toBeNull();
    expect(await heir.chipsOf(ann.state.account.login)).toBe(chips + result.payouts[0]);
    const entries = await heir.store.redis.xrange(heir.store.keys.ledger, '-', '+');
    expect(entries.filter(([, [, json]]) => json.includes(`["pot:${id}"`))).toHaveLength(1);
    expect((await heir.audit()).problems).toEqual([]);
  }),
  SLOW_MS,
);

test.concurrent(
  'SIGTERM drains: the command under way is answered, and new ones are turned away',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const link = await keep(startProxy(redis.url));
    const node = await keep(startNodeProcess({ redisUrl: link.url }));
    const [table] = (await seat(keep, [node])).tables;

    link.hold('toClient');
    const satOut = table.sitOut();
    await eventually(() => expect(link.seen.toServer.join()).toContain('\\"sittingOut\\":true'));
    const ended = node.kill('SIGTERM');
    await eventually(async () =>
      expect(await (await fetch(`${node.url}/readyz`)).json()).toMatchObject({
        message: 'This node is shutting down.',
      }),
    );
    link.release();

    await satOut;
    expect(table.seat.sittingOut).toBe(true);
    expect(await ended).toBe(0);
    expect(node.said.at(-1)).toBe('Baize has stopped.');
  }),
  SLOW_MS,
);

test.concurrent(
  'a rolling restart of two nodes loses no hand',
  scenario(async (keep) => {
    const redis = await keep(startRedis());
    const start = () => keep(startNodeProcess({ redisUrl: redis.url, limits: LIMITS }));
    const nodes = [await start(), await start()];
    const play = await keepPlaying(keep, nodes);

    for (const node of nodes) {
      await play.hands(2);
      expect(await node.kill('SIGTERM')).toBe(0);
      await play.hands(2);
      await node.restart();
    }

    await play.expectNothingLost(await keep(adminOf(redis.url)));
    expect(nodes.flatMap(({ logs }) => logs).filter(({ level }) => level === 'error')).toEqual([]);
  }),
  SLOW_MS,
);

test.concurrent(
  "a starting node does not run the room's clock until it has loaded its players file",
  scenario(async (keep) => {
    const link = await keep(startProxy((await keep(startRedis())).url));
    await keep(startRoom({ redis: link }));

    const firstBeat = link.seen.toServer.findIndex((text) => text.includes('baize:nodes'));
    expect(firstBeat).toBeGreaterThan(0);
    expect(link.seen.toServer.slice(0, firstBeat).join()).toContain('"login":"p4"');
  }),
);
