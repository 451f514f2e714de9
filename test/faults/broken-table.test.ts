import { whenRoom } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { spoil } from './spoil.js';
import { bareClient, expectSameHandEnds, midHand, playOut, scenario, twoNodes } from './support.js';

const firstPayer = ({ stakes }) => Object.keys(stakes).find((id) => id !== 'house');

const DAMAGE = [
  ['a stake is not what was paid', 'goes on', { tables: ({ hand }) => (hand.players[0].stake += 500) }],
  ['chips are negative', 'goes on', { tables: ({ hand }) => (hand.players[1].chips = -3) }],
  ['nobody has the turn', 'goes on', { tables: ({ hand }) => (hand.turn = null) }],
  ['the turn has no time', 'goes on', { tables: ({ hand }) => (hand.turn.deadline = 'soon') }],
  ['the pot says more than was paid', 'goes on', { pots: (pot) => (pot.stakes[firstPayer(pot)] += 500) }],
  ['the pot names another hand', 'goes on', { pots: (pot) => (pot.handId = 'another') }],
  ['the pot cannot be read', 'goes on', { pots: '{"handId":' }],
  ['the pot is gone', 'goes on', { pots: null }],
  ['the game is unknown', 'closes', { tables: ({ options }) => (options.game = 'snap') }],
  ['the hand has no players', 'closes', { tables: ({ hand }) => delete hand.players }],
  ['the state cannot be read', 'closes', { tables: '{"state":{"se' }],
  ['an amendment cannot be read', 'closes', { amendments: { after: 1, text: '{"state":' } }],
  ['an amendment is missing', 'closes', { amendments: { after: 2, text: '{}' } }],
  ['the state is gone', 'closes', { tables: null }],
  ['all but the pot is gone', 'closes', { tables: null, versions: null }],
];

let nodes;
const kept = [];
beforeAll(async () => (nodes = await twoNodes(async (starting) => kept[kept.push(await starting) - 1])));
afterAll(async () => {
  for (const thing of kept.reverse()) await thing.stop();
});

const faultsAt = (tableId) =>
  [...nodes.a.logs, ...nodes.b.logs].filter(({ table, level }) => table === tableId && level === 'error');

/** Has both nodes come upon the table at once, by a move that changes nothing. */
async function prod(keep, { id, clients }) {
  const senders = await Promise.all(
    [nodes.a, nodes.b].map((node, index) => bareClient(keep, node, clients[index])),
  );
  return Promise.all(senders.map((send) => send('move', { tableId: id, turn: '0.0', move: 'quit' })));
}

test.each(DAMAGE)(
  'when %s, the hand is stopped and refunded once, the table %s, and the others play on',
  scenario(async (keep, _damage, fate, edits) => {
    const { a, b } = nodes;
    const [game, neighbour] = await Promise.all([midHand(keep, [a, b]), midHand(keep, [a, b])]);
    const handId = game.tables[0].view.hand.id;
    await spoil(b, game.id, edits);

    await Promise.all([prod(keep, game), expectSameHandEnds(neighbour)]);

    for (const client of game.clients) await whenRoom(client, ({ account }) => account.chips === 100);
    expect((await b.audit()).problems).toEqual([]);
    expect(faultsAt(game.id).map(({ msg }) => msg)).toEqual([expect.stringContaining('A table broke')]);
    if (fate === 'closes') {
      await eventually(() =>
        expect(game.tables.map(({ state }) => state.ended?.code)).toEqual(Array(2).fill('no_such_table')),
      );
      expect((await game.clients[0].request('GET /api/me/tables', {})).tables).toEqual([]);
    } else {
      expect(await game.clients[0].request('GET /api/hands/:id', { id: handId })).toMatchObject({
        stopped: 'fault',
      });
      await Promise.all(game.tables.map((table) => table.until(({ next }) => next)));
      expect((await playOut(game.tables))[0]).toMatchObject({ number: 2, result: { stopped: null } });
    }
  }),
);

test(
  'a pot record that comes back after its hand was paid is not refunded as well',
  scenario(async (keep) => {
    const { a, b } = nodes;
    const game = await midHand(keep, [a, b]);
    const pot = await b.store.redis.hget(b.store.keys.pots, game.id);
    await playOut(game.tables);
    const balances = () => Promise.all(game.clients.map(({ state }) => b.chipsOf(state.account.login)));
    const paid = await balances();
    await spoil(b, game.id, { pots: pot });

    await prod(keep, game);

    expect(faultsAt(game.id)).toHaveLength(1);
    expect(await balances()).toEqual(paid);
    expect((await b.audit()).problems).toEqual([]);
  }),
);

test(
  'a broken table is found by someone who only watches it',
  scenario(async (keep) => {
    const { a, b } = nodes;
    const game = await midHand(keep, [a, a]);
    await spoil(b, game.id, { tables: ({ hand }) => (hand.dealtCount = 0) });

    const { view } = await (await b.connect()).watch(game.id);

    expect(view.hand.result).toMatchObject({ stopped: 'fault', payouts: [10, 10, expect.any(Number)] });
    expect((await b.audit()).problems).toEqual([]);
  }),
);

test(
  'a pot whose bets have been folded into the checkpoint is still refunded rightly',
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep, { limits: { ledgerEntryMs: 1 } });
    const game = await midHand(keep, [a, b]);
    await eventually(async () => expect(await b.store.redis.xlen(b.store.keys.ledger)).toBe(0));
    await spoil(b, game.id, { pots: (pot) => (pot.stakes[firstPayer(pot)] += 500) });

    await expect(game.tables[0].sitOut()).rejects.toMatchObject({
      message: expect.stringContaining('every stake returned'),
    });

    for (const { state } of game.clients) expect(await b.chipsOf(state.account.login)).toBe(100);
    expect((await b.audit()).problems).toEqual([]);
  }),
);
