import { startRoom } from '../support/room.js';

let room;
beforeEach(async () => (room = await startRoom()));
afterEach(async () => {
  const { problems } = await room.audit().finally(() => room.stop());
  expect(problems).toEqual([]);
});

/** A player who is asked for a stake at each of so many tables. */
async function staking(login, chips, tableCount) {
  await room.addPlayer(login, { chips });
  const client = await room.connect(login);
  const [{ identity }] = room.server.node.hub.connectionsOf.get(client.state.account.id);
  const stakes = [];
  while (stakes.length < tableCount) {
    const table = await client.createTable({ game: 'pontoon' });
    await table.sit();
    room.stackDeck('2C 3C 4C 5C');
    await table.ready();
    const turn = table.view.hand.turn.id;
    stakes.push((commandId, amount) => ({
      tableId: table.id,
      ...{ type: 'move', by: { playerId: identity.playerId, name: login }, turn, move: 'stake', amount },
      origin: { key: `${identity.playerId}:${commandId}`, session: identity.sessionId },
    }));
  }
  return stakes;
}

/** Commands that are submitted in one turn of the event loop go to Redis in one batch. */
const together = (commands) => Promise.all(commands.map((command) => room.server.node.tables.run(command)));

async function bets() {
  const entries = await room.store.redis.xrange(room.store.keys.ledger, '-', '+');
  return entries
    .map(([, [, json]]) =>
      JSON.parse(json).filter(([from, , , reason]) => reason === 'bet' && from !== 'house'),
    )
    .filter((rows) => rows.length > 0)
    .map((rows) => rows.map(([, , amount]) => amount));
}

test("a batch's commits each see the balances that those before them left, and fail alone", async () => {
  const [[first, second], [other]] = [await staking('ann', 10, 2), await staking('bob', 10, 1)];

  const replies = await together([first('stake-1', 9), second('stake-2', 10), other('stake-3', 7)]);

  expect(replies.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(await bets()).toEqual([[9, 7]]);
});

test('an id that comes twice in a batch, for different tables, takes effect once', async () => {
  const [[first, second], [other]] = [await staking('ann', 100, 2), await staking('bob', 10, 1)];

  const replies = await together([first('same-id', 3), second('same-id', 5), other('same-id', 7)]);

  expect(replies).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
  expect(await bets()).toEqual([[3, 7]]);
});

test('a batch is stored whole, and once, when Redis has forgotten its script', async () => {
  const [[first], [other]] = [await staking('ann', 10, 1), await staking('bob', 10, 1)];
  await room.store.redis.script('FLUSH');

  const replies = await together([first('stake-1', 9), other('stake-2', 7)]);

  expect(replies).toEqual([{ ok: true }, { ok: true }]);
  expect(await bets()).toEqual([[9, 7]]);
});
