import { MAX_CHIPS } from '@baize/rules';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';

let room;
let count = 0;
beforeAll(async () => (room = await startRoom({ limits: { botDelayMs: 1, nextHandPauseMs: 300 } })));
afterAll(() => room.stop());
afterEach(async () => expect((await room.audit()).problems).toEqual([]));

const player = async (chips = 100) =>
  room.connect((await room.addPlayer(`player${++count}`, { chips })).login);
const idOf = (client) => client.state.account.id;
const stand = ({ choices: [{ move }] }) => (move === 'stake' ? { move, amount: 1 } : { move: 'stand' });
const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });

async function hosted(options, chips = 100) {
  const host = await player(chips);
  const table = await host.createTable({ game: 'pontoon', ...options });
  await table.sit();
  return { host, table };
}

test('the lobby follows tables, seats and chips live, and never lists a private table', async () => {
  const visitor = await room.connect();
  visitor.watchLobby();
  const secret = await hosted({ private: true });
  const { host, table } = await hosted({ name: 'Open <b>house</b>' }, 5000);
  const { login } = host.state.account;
  // Only those who have played are on the board.
  room.stackDeck('TH 9C KS 8D');
  await table.playHand(stand);
  await eventually(() => {
    expect(visitor.state.lobby.tables).toMatchObject([
      { id: table.id, options: { name: 'Open <b>house</b>' }, players: [{ name: login }] },
    ]);
    expect(visitor.state.leaderboard.chips[0]).toMatchObject({ login, amount: 5001 });
  });
  expect(await visitor.request('GET /api/tables', { game: 'highlow' })).toEqual({ tables: [], total: 0 });
  expect((await secret.host.request('GET /api/me/tables', {})).tables).toMatchObject([
    { id: secret.table.id },
  ]);
  await table.leave();
  await eventually(() => expect(visitor.state.lobby.tables[0].players).toEqual([]));
  expect((await host.request('GET /api/me/tables', {})).tables).toEqual([]);
});

test('the lobby lists a paused table after one where play goes on, however many sit there', async () => {
  const [paused, open] = [await hosted({ game: 'highlow' }), await hosted({ game: 'highlow' })];
  await (await player()).sit(paused.table.id);
  await paused.table.configure({ paused: true });
  const { tables } = await open.host.request('GET /api/tables', { game: 'highlow' });
  expect(tables.map(({ id }) => id)).toEqual([open.table.id, paused.table.id]);
});

test('without its invitation nobody finds, watches or joins a private table, or lists its hands', async () => {
  const { host, table } = await hosted({ private: true });
  const { invite } = table.state;
  const hand = await table.playHand(stand);
  const stranger = await player();
  const listed = async (client, query) =>
    (await client.request('GET /api/hands', query)).hands.map(({ id }) => id);

  for (const guess of [undefined, 'wrong', table.id]) {
    await refused(stranger.watch(table.id, { invite: guess }), 'no_such_table');
    await refused(stranger.sit(table.id, { invite: guess }), 'no_such_table');
    await refused(stranger.request('GET /api/tables/:id', { id: table.id, invite: guess }), 'no_such_table');
    expect(await listed(stranger, { table: table.id, invite: guess })).toEqual([]);
  }
  const byPlayer = { player: host.state.account.login };
  expect(await listed(stranger, byPlayer)).toEqual([]);
  expect(await listed(host, byPlayer)).toEqual([hand.id]);
  expect(await listed(stranger, { table: table.id, invite })).toEqual([hand.id]);
  expect((await stranger.sit(table.id, { invite })).seat).toMatchObject({ playerId: idOf(stranger) });
});

test('turning spectators off sends them away and keeps them out, but lets players sit', async () => {
  const { table } = await hosted({});
  const [visitor, friend] = [await room.connect(), await player()];
  const watched = await visitor.watch(table.id);
  await table.configure({ spectators: false });
  await refused(
    watched.until(() => false),
    'spectators_off',
  );
  await refused(friend.watch(table.id), 'spectators_off');
  expect((await friend.sit(table.id)).view.seats[1].playerId).toBe(idOf(friend));
});

test('a removed player finishes the hand and cannot come back; a leaving host is replaced', async () => {
  const { table } = await hosted({});
  const [bob, cat] = [await player(), await player()];
  const [bobs, cats] = [await bob.sit(table.id), await cat.sit(table.id)];
  await cats.sitOut();
  room.stackDeck('TH TS 9C 9H 8S 8D');
  await Promise.all([table.ready(), bobs.ready()]);
  await Promise.all([table.until((view) => view.hand), bobs.until((view) => view.hand)]);
  await table.remove(idOf(bob));
  const [hand] = await Promise.all([table.playHand(stand), bobs.playHand(stand)]);

  expect(hand.result.outcomes).toEqual(['win', 'win', 'lose']);
  expect([table.view.seats[1], bob.state.account.chips]).toEqual([null, 101]);
  await refused(bobs.sit(), 'barred');
  await refused(bobs.say('let me in'), 'barred');
  await table.leave();
  await cats.until(({ host }) => host.playerId === idOf(cat));
});

test('a hand starts without someone who is not ready, but not while the table is paused', async () => {
  const { table } = await hosted({});
  await (await player()).sit(table.id);
  await table.configure({ paused: true });
  await table.ready();
  expect(table.view.next).toMatchObject({ number: 1, startsAt: null });
  await table.configure({ paused: false });
  expect((await table.until((view) => view.hand)).hand.players).toHaveLength(2);
});

test('bots play by themselves, are paid by the house and stay off the leaderboard', async () => {
  const { host, table } = await hosted({ game: 'highlow' });
  await table.addBot();
  await table.addBot();
  const hand = await table.playHand(({ choices: [{ move, min }] }) => ({ move, amount: min }));
  expect(hand.players.map(({ bot }) => bot)).toEqual([false, true, true, false]);
  expect(hand.players[1].stake).toBeGreaterThan(0);
  expect(host.state.account.chips).toBe(100 - hand.players[0].stake + hand.result.payouts[0]);
  expect(JSON.stringify(await host.request('GET /api/leaderboard', {}))).not.toContain('bot:');
});

test('chat reaches the table and latecomers, is rate limited, and can be turned off', async () => {
  const { host, table } = await hosted({});
  const visitor = await room.connect();
  const watched = await visitor.watch(table.id);
  await table.say('  <i>hello</i> ');
  const line = { name: host.state.account.login, text: '<i>hello</i>' };
  await eventually(() => expect(watched.state.chat).toMatchObject([line]));
  expect((await (await room.connect()).watch(table.id)).state.chat).toMatchObject([line]);
  await refused(watched.say('who am I?'), 'login_required');
  await refused(table.say('\u001b[2J'), 'invalid_request');
  await refused(Promise.all(Array.from({ length: 6 }, () => table.say('spam'))), 'rate_limited');
  await table.configure({ chat: false });
  await refused(table.say('quiet'), 'chat_off');
});

test('history is paged, newest first, without gaps', async () => {
  const { host, table } = await hosted({});
  for (let played = 0; played < 5; played++) await table.playHand(stand);
  const pages = [];
  for (let before; before !== null;) {
    const page = await host.request('GET /api/hands', { table: table.id, limit: 2, before });
    pages.push(page.hands.map(({ handNumber }) => handNumber));
    before = page.next;
  }
  expect(pages).toEqual([[5, 4], [3, 2], [1]]);
});

test('limits have a ceiling, winnings above the default limits are unranked, and so is a balance bounded', async () => {
  const { host, table } = await hosted({ maxBet: 500 }, MAX_CHIPS - 100);
  await expect(host.createTable({ game: 'pontoon', maxBet: 10_001 })).rejects.toMatchObject({
    code: 'invalid_options',
    message: 'Bets in this room go up to 10000.',
  });
  room.stackDeck('TH 9C KS 8D');
  await table.playHand(({ choices: [{ move }] }) =>
    move === 'stake' ? { move, amount: 500 } : { move: 'stand' },
  );
  const profile = await host.request('GET /api/players/:login', { login: host.state.account.login });
  expect(profile).toMatchObject({ chips: MAX_CHIPS, winnings: 0, wins: 1 });
});
