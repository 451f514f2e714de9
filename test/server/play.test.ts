import { connect } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';

const REFERENCE_DECK = 'AD AS 6S 6C 7H 9D 9S AH KH 2S';
const betTen = ({ choices: [{ move, max }] }) =>
  max ? { move, amount: Math.min(10, max) } : { move: move === 'hit' ? 'stand' : move };

let room;
let count = 0;
beforeAll(async () => (room = await startRoom({ settings: { trace: true } })));
afterAll(() => room.stop());
afterEach(async () => {
  expect((await room.audit()).problems).toEqual([]);
  expect(room.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

async function player(chips = 100) {
  const { login } = await room.addPlayer(`player${++count}`, { chips });
  return room.connect(login);
}

test('the reference game pays out, is recorded and reaches the leaderboard', async () => {
  const ann = await player();
  const table = await ann.createTable({ game: 'highlow' });
  await table.sit();
  room.stackDeck(REFERENCE_DECK);
  const hand = await table.playHand(betTen);

  expect(hand.result).toMatchObject({ totals: [3, 1], payouts: [80, 0] });
  expect(ann.state.account.chips).toBe(140);
  const { login, id } = ann.state.account;
  const { hands } = await ann.request('GET /api/hands', { player: login.toUpperCase() });
  expect(hands.map((listed) => listed.id)).toEqual([hand.id]);
  expect(await ann.request('GET /api/hands/:id', { id: hand.id })).toMatchObject({
    format: 1,
    game: 'highlow',
    tableId: table.id,
    handNumber: 1,
    cards: REFERENCE_DECK.split(' '),
  });
  expect(await ann.request('GET /api/players/:login', { login })).toMatchObject({
    chips: 140,
    winnings: 40,
    wins: 1,
    losses: 0,
    chipHistory: [{ chips: 140 }],
  });
  expect((await ann.request('GET /api/leaderboard', {})).winnings).toContainEqual({
    playerId: id,
    login,
    displayName: login,
    amount: 40,
  });
});

test.each(['highlow', 'pontoon'])(
  '%s: a full table plays real deals that each client verifies',
  async (game) => {
    const clients = await Promise.all([1, 2, 3, 4].map(() => player(1000)));
    const first = await clients[0].createTable({ game });
    const tables = await Promise.all(clients.map((client) => client.sit(first.id)));
    for (let number = 1; number <= 5; number++) {
      const hands = await Promise.all(tables.map((table) => table.playHand(betTen)));
      expect(hands.map((hand) => [hand.number, hand.players.length])).toEqual(Array(4).fill([number, 5]));
      expect(tables.map((table) => table.state.check.verdict)).toEqual(Array(4).fill('verified'));
    }
    for (const { state } of clients)
      expect(state.account.chips).toBe(await room.chipsOf(state.account.login));
  },
);

test('a hidden card reaches its owner alone: no other player, spectator, route or log', async () => {
  const [ann, bob, visitor] = [await player(), await player(), await room.connect()];
  const table = await ann.createTable({ game: 'highlow' });
  await table.sit();
  const [bobs, watched] = [await bob.sit(table.id), await visitor.watch(table.id)];
  room.stackDeck('7C 8C 9C KS 2H 3H');
  await Promise.all([table.ready(), bobs.ready()]);
  const holes = async (seen) =>
    (await seen.until((view) => view.hand)).hand.players.map(({ cards }) => cards[0]);

  expect(await holes(table)).toEqual(['7C', null, null]);
  expect(await holes(bobs)).toEqual([null, '8C', null]);
  expect(await holes(watched)).toEqual([null, null, null]);
  expect(await holes(await (await room.connect()).watch(table.id))).toEqual([null, null, null]);
  await expect(visitor.request('GET /api/hands/:id', { id: table.view.hand.id })).rejects.toMatchObject({
    code: 'no_such_hand',
  });
  const traced = JSON.stringify(room.logs.filter((line) => line.table === table.id));
  expect(traced).toContain('"KS"');
  expect(traced).not.toMatch(/"[789]C"|serverSeed/);
});

test('a balance reaches every tab of its owner and every table that they sit at', async () => {
  const ann = await player();
  const { id, login } = ann.state.account;
  const [lobbyTab, visitor] = [await room.connect(login), await room.connect()];
  const [playing, idle] = [
    await ann.createTable({ game: 'pontoon' }),
    await ann.createTable({ game: 'pontoon' }),
  ];
  await Promise.all([playing.sit(), idle.sit()]);
  await visitor.watch(idle.id);
  room.stackDeck('TH 9C KS 8D');
  await playing.ready();
  const seen = (client) =>
    new Promise((resolve) => client.on('change', ({ chips }) => chips[id] !== 100 && resolve(chips[id])));
  const changes = Promise.all([seen(lobbyTab), seen(visitor)]);
  await playing.move({ move: 'stake', amount: 7 });
  const after = ann.state.account.chips;
  expect(await changes).toEqual([after, after]);

  await room.grant(login, 1000);
  await eventually(
    () =>
      expect([lobbyTab.state.account.chips, visitor.state.chips[id]]).toEqual([after + 1000, after + 1000]),
    2000,
  );
});

test('wrong moves get a code and a sentence, and change nothing', async () => {
  const [ann, bob] = [await player(8), await player()];
  const table = await ann.createTable({ game: 'highlow' });
  await table.sit();
  const bobs = await bob.sit(table.id);
  room.stackDeck('7C 8C 9C KS 2H 3H');
  await Promise.all([table.ready(), bobs.ready()]);
  const before = await table.until((view) => view.hand);
  await bobs.until((view) => view.hand);

  const refusals = [
    [bobs.move({ move: 'call', amount: 5 }), 'not_your_turn', 'It is not your turn.'],
    [table.move({ move: 'call', amount: 11 }), 'illegal_bet', 'The bet must be a whole number from 1 to 8.'],
    [table.move({ move: 'call', amount: 9 }), 'not_enough_chips', 'You have only 8 chips.'],
    [table.move({ move: 'quit' }), 'illegal_move', 'You can call now.'],
    [table.move({ move: 'call', amount: 5 }, '0.1'), 'turn_over', 'That turn is over.'],
    [bobs.addBot(), 'not_host', 'Only the host can do that.'],
  ].map(([attempt, code, message]) => expect(attempt).rejects.toMatchObject({ code, message }));
  await Promise.all(refusals);
  expect((await (await room.connect(ann.state.account.login)).watch(table.id)).view).toEqual(before);
  expect(await room.chipsOf(ann.state.account.login)).toBe(8);
});

test.each([
  ['highlow', 'a member', true],
  ['highlow', 'a guest', false],
  ['highlow', 'a bot', false],
  ['highlow', 'a program', false],
  ['pontoon', 'a guest', true],
])('a hand of %s with %s counts towards the winnings: %s', async (game, company, counts) => {
  const ann = await player();
  const table = await ann.createTable({ game });
  await table.sit();
  const joining = {
    'a member': player,
    'a guest': () => connect(room.url, { guest: true }),
    'a program': () => connect(room.url, { login: 'program', password: 'pw-program', bot: true }),
  }[company];
  if (company === 'a program') await room.addPlayer('program');
  const other = await joining?.();
  const tables = other ? [table, await other.sit(table.id)] : (await table.addBot(), [table]);
  await Promise.all(tables.map((each) => each.playHand(betTen)));
  other?.close();
  const { id, chips } = ann.state.account;
  expect(await room.store.redis.zscore(room.store.keys.winnings, id)).toBe(counts ? `${chips - 100}` : null);
});
