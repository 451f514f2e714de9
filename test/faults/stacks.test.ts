import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadTable } from '../../packages/server/src/tables/stored-table.js';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { spoil } from './spoil.js';
import { inStep, moveOnce, playOut, scenario, skipAhead, twoNodes } from './support.js';

const LOGINS = ['ann', 'bob'];
/** Ann has aces, and Bob has nothing. With two players the big blind, who is dealt first, is the second to sit. */
const ANN_WINS = '7C AS 2D AH KD 9C 5H 3S JD';

/** Ann and Bob have 100 chips each, and sit down with 60. */
async function sitDown(room, options = {}, other = room) {
  const clients = [];
  for (const [index, login] of LOGINS.entries()) {
    await room.addPlayer(login);
    clients.push(await [room, other][index].connect(login));
  }
  const { id } = await clients[0].createTable({ game: 'holdem', ...options });
  const tables = [];
  for (const client of clients) tables.push(await client.sit(id, { buyIn: 60 }));
  return { id, clients, tables };
}

async function deal(tables) {
  await Promise.all(tables.map((table) => table.ready()));
  await inStep(tables);
}

/** Ann wins 2 chips, and the next hand is under way. */
async function secondHand(room, options) {
  const game = await sitDown(room, options);
  room.stackDeck(ANN_WINS);
  await playOut(game.tables);
  expect(game.tables[0].view.seats.slice(0, 2).map(({ stack }) => stack)).toEqual([62, 58]);
  await deal(game.tables);
  await moveOnce(game.tables);
  return game;
}

const expectBalances = (room, due) =>
  eventually(async () => {
    const { redis, keys } = room.store;
    const ids = await redis.hmget(keys.logins, ...LOGINS);
    expect((await redis.zmscore(keys.balances, ...ids)).map(Number)).toEqual(due);
  });

async function expectAllReturned(room, due) {
  await expectBalances(room, due);
  expect(await room.store.redis.exists(room.store.keys.pots)).toBe(0);
  expect((await room.audit()).problems).toEqual([]);
}

test(
  'a stack is bought from the balance, topped up and returned, on any node, and counts as its owner’s meanwhile',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const { clients, tables } = await sitDown(a, {}, b);
    await expectBalances(a, [40, 40]);
    for (const node of [a, b]) node.stackDeck(ANN_WINS);
    await playOut(tables);
    await tables[1].topUp(30);
    await expectBalances(a, [40, 10]);
    await expect(tables[1].topUp(11)).rejects.toMatchObject({ code: 'not_enough_chips' });
    expect((await a.audit()).problems).toEqual([]);
    const { standings } = await clients[0].request('GET /api/leaderboard/:board', { board: 'chips' });
    expect(standings.map(({ login, amount }) => `${login} ${amount}`)).toEqual(['ann 102', 'bob 98']);

    for (const table of tables) await table.leave();

    await expectAllReturned(a, [102, 98]);
  }),
);

test(
  'players.dat counts a stack',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    await secondHand(room);

    await eventually(async () =>
      expect(
        (await readFile(join(room.dataDir, 'players.dat'), 'utf8')).match(
          /^(ann\|\w+\|102|bob\|\w+\|98)\|/gm,
        ),
      ).toHaveLength(2),
    );
  }),
);

test(
  'free chips move no balance',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { id } = await secondHand(room, { freeChips: true });
    await expectAllReturned(room, [100, 100]);

    await room.server.node.tables.run({ type: 'close', tableId: id });

    await expectAllReturned(room, [100, 100]);
  }),
);

test.each([
  ['staff close the table', 'POST /api/staff/tables/close'],
  ['everyone stays away', null],
])(
  'every stack goes back, a bot’s too, when %s in the middle of a hand',
  scenario(async (keep, _name, route) => {
    const room = await keep(startRoom({ limits: { idleSeatMs: 1000, emptyTableMs: 1000, botDelayMs: 1 } }));
    const { id, clients, tables } = await secondHand(room);
    await tables[0].addBot();
    for (const client of clients) client.close();
    const { redis, keys } = room.store;

    if (route) await (await connectStaff(room)).request(route, { tableId: id });
    await eventually(async () => {
      if (!route) await skipAhead(room, 60_000);
      expect(await redis.hexists(keys.versions, id)).toBe(0);
    }, 20_000);

    const [ann, bob] = await Promise.all(LOGINS.map(room.chipsOf));
    expect(ann + bob).toBe(200);
    await expectAllReturned(room, route ? [102, 98] : [ann, bob]);
  }),
);

test(
  'the stack of an account that is removed goes to the house',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { clients, tables } = await secondHand(room);
    const ids = [clients[1].state.account.id];

    await (await connectStaff(room)).request('POST /api/staff/people/remove', { ids });
    await tables[0].until(({ seats }) => !seats[1] || seats[1].leaving);
    if (!tables[0].view.hand.result) await playOut([tables[0]]);
    await tables[0].leave();

    const { redis, keys } = room.store;
    expect(await redis.exists(keys.pots)).toBe(0);
    expect(await room.chipsOf('ann')).toBe(104);
    expect((await room.audit()).problems).toEqual([]);
  }),
);

test.each([
  ['nobody has the turn', 'goes on', { tables: ({ hand }) => (hand.turn = null) }],
  ['the record of its stacks is gone', 'goes on', { pots: null }],
  ['that record says too much', 'goes on', { pots: ({ stacks }) => (stacks[Object.keys(stacks)[0]] += 500) }],
  ['a seat has more than it bought', 'closes', { tables: ({ seats }) => (seats[0].stack += 500) }],
  ['the state cannot be read', 'closes', { tables: '{"state":{"se' }],
  ['neither state nor record can be read', 'closes', { tables: '{', pots: '{' }],
])(
  'a hold’em table at which %s loses no chip, and %s',
  scenario(async (keep, _damage, fate, edits) => {
    const room = await keep(startRoom());
    const { id, tables } = await secondHand(room);
    await spoil(room, id, edits);

    await room.server.node.tables.run({ type: 'tick', tableId: id });

    if (fate === 'goes on') {
      await expectBalances(room, [40, 40]);
      await tables[0].until(({ hand }) => hand.result?.stopped === 'fault');
      for (const table of tables) await table.leave();
    }
    await expectAllReturned(room, [102, 98]);
  }),
);

test(
  'a folded hand is in no packet, log or trace until its owner shows it, and its secret leaves Redis with the hand',
  scenario(async (keep) => {
    const room = await keep(startRoom({ settings: { trace: true } }));
    const { id, tables } = await sitDown(room);
    const spectator = await room.connect();
    const secretsOf = async () =>
      JSON.stringify((await loadTable(room.store, id, [])).table.state.next).match(/\w{64}/g);
    const waiting = await secretsOf();
    await deal(tables);
    const [ann] = tables;
    const { cards } = ann.view.hand.players[1];
    const hidden = [...cards.map((card) => `"${card}"`), ...cards.map((card) => ann.view.hand.salts[card])];
    const leaked = async () => {
      const record = await spectator.request('GET /api/hands/:id', { id: ann.view.hand.id });
      const seen = JSON.stringify([room.logs, record, tables[1].view, (await spectator.watch(id)).view]);
      return hidden.filter((text) => seen.includes(text));
    };

    await ann.move({ move: 'fold' });

    expect(await leaked()).toEqual([]);
    const { commitment, result } = ann.view.hand;
    const [secret, ...others] = waiting.filter(
      (text) => ![commitment, result.serverSeed, ...result.seals].includes(text),
    );
    expect([secret?.length, others]).toEqual([64, []]);
    const { redis, keys } = room.store;
    const stored = await Promise.all(
      [keys.tables, keys.amendments, keys.hands].map((key) => redis.hvals(key)),
    );
    expect(JSON.stringify([stored, room.logs])).not.toContain(secret);

    await ann.show();
    const record = await spectator.request('GET /api/hands/:id', { id: ann.view.hand.id });
    expect(record.players.map((player) => player.cards)).toEqual([[null, null], cards]);
  }),
);
