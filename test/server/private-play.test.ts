import { startRoom } from '../support/room.js';

let room, ann, friend, stranger, visitor, hidden, shown, friends;
const stakeFive = ({ choices: [{ move }] }) => (move === 'stake' ? { move, amount: 5 } : { move: 'stand' });

beforeAll(async () => {
  room = await startRoom();
  for (const login of ['ann', 'friend', 'stranger']) await room.addPlayer(login);
  [ann, friend, stranger, visitor] = await Promise.all(
    ['ann', 'friend', 'stranger', undefined].map((login) => room.connect(login)),
  );
  shown = await ann.createTable({ game: 'pontoon' });
  await shown.sit();
  room.stackDeck('TH TC TS 8D');
  await shown.playHand(stakeFive);

  hidden = await ann.createTable({ game: 'pontoon', private: true, name: 'Kitchen' });
  await hidden.sit();
  for (let played = 0; played < 9; played++) {
    room.stackDeck('TH TC TS 8D');
    await hidden.playHand(stakeFive);
  }
  friends = await friend.sit(hidden.id, { invite: hidden.state.invite });
  await Promise.all([hidden, friends].map((table) => table.playHand(stakeFive)));
});
afterAll(() => room.stop());

const tablesListedTo = async (viewer, query) =>
  (await viewer.request('GET /api/hands', query)).hands.map(({ tableId }) => tableId);

test('a profile and the winnings count public hands alone', async () => {
  expect(await visitor.request('GET /api/players/:login', { login: 'ann' })).toMatchObject({
    winnings: 5,
    wins: 1,
    losses: 0,
    draws: 0,
    chipHistory: [{ chips: 105 }],
  });
  const { winnings } = await visitor.request('GET /api/leaderboard', {});
  expect(winnings.filter(({ amount }) => amount !== 0)).toMatchObject([{ login: 'ann', amount: 5 }]);
});

test("a visitor's first page holds the public hands, however many private ones are newer", async () => {
  for (const viewer of [visitor, stranger])
    expect(await viewer.request('GET /api/hands', { player: 'ann', limit: 1 })).toMatchObject({
      hands: [{ tableId: shown.id }],
      next: null,
    });
});

test('a private hand is listed to those who played it, and to those with the invitation', async () => {
  expect(await tablesListedTo(ann, { player: 'ann' })).toEqual([...Array(10).fill(hidden.id), shown.id]);
  expect(await tablesListedTo(friend, { player: 'ann' })).toEqual([hidden.id, shown.id]);
  expect(await tablesListedTo(stranger, { table: hidden.id, invite: hidden.state.invite })).toHaveLength(10);
  expect(await tablesListedTo(visitor, { table: shown.id })).toEqual([shown.id]);
  await friends.leave();
  expect(await tablesListedTo(friend, { table: hidden.id })).toEqual([hidden.id]);
  expect(await stranger.request('GET /api/hands', { table: hidden.id, limit: 1 })).toEqual({
    hands: [],
    next: null,
  });
});

test('the lobby has no trace of a private table', async () => {
  const { tables, total } = await visitor.request('GET /api/tables', {});
  expect([tables.map(({ id }) => id), total]).toEqual([[shown.id], 1]);
});
