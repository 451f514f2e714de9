import { loadTable } from '../../packages/server/src/tables/stored-table.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { fixturesOf } from '../upgrade/releases.js';

const HOST_AWAY_MS = 1500;
const limits = { hostAwayMs: HOST_AWAY_MS, idleSeatMs: 60_000 };
const EVENING = { game: 'highlow', dealer: 'players', private: true, waitForHost: true };

let room;
let other;
let players = 0;
beforeAll(async () => {
  room = await startRoom({ limits });
  other = await startRoom({ limits, redis: room.redis, settings: { dataDir: room.dataDir } });
});
afterAll(async () => {
  await other.stop();
  await room.stop();
});

const player = async (at = room, chips = 100) =>
  at.connect((await room.addPlayer(`player${++players}`, { chips })).login);
const idOf = (client) => client.state.account.id;
const cheapest = ({ choices: [{ move, min }] }) => ({ move, amount: min });
const untilEnded = (table) => table.until(() => false).catch(({ code }) => code);

/** A host on the first node, and a friend on the second. */
async function party(options = EVENING, friendsNode = other) {
  const [host, friend] = [await player(), await player(friendsNode)];
  const table = await host.createTable(options);
  await table.sit();
  const invitation = { invite: table.state.invite };
  return { host, friend, table, invitation, friends: await friend.sit(table.id, invitation) };
}

test('the start deals everyone in, the deal goes round, every hand checks, and the house pays nothing', async () => {
  const { host, friend, table, friends } = await party();
  await friends.ready();
  await table.ready();
  expect(table.view.hand).toBeNull();
  await table.start();
  await friends.until((view) => view.hand);
  for (const dealer of [host, friend]) {
    const [hand] = await Promise.all([table.playHand(cheapest), friends.playHand(cheapest)]);
    expect(hand.players.at(-1).playerId).toBe(idOf(dealer));
    expect([table, friends].map(({ state }) => state.check.verdict)).toEqual(['verified', 'verified']);
  }
  const { hands } = await host.request('GET /api/hands', { table: table.id });
  expect(hands.map(({ format }) => format)).toEqual([2, 2]);
  expect(host.state.account.chips + friend.state.account.chips).toBe(200);
  expect((await room.audit()).problems).toEqual([]);
});

describe('a host who goes offline', () => {
  test('is waited for, counts as back on another node, and after the limit anyone seated starts', async () => {
    const { host, table, friends } = await party();
    await eventually(() => expect(friends.state.presence.online).toHaveLength(2));
    host.close();
    await friends.until((view) => view.hostAwayAt);
    await expect(friends.start()).rejects.toMatchObject({ code: 'not_host' });

    const returned = await other.connect(host.state.account.login);
    await returned.watch(table.id);
    await friends.until((view) => view.hostAwayAt === null);
    const leftAt = returned.now();
    returned.close();
    const { hostAwayAt } = await friends.until((view) => view.hostAwayAt);
    expect(hostAwayAt).toBeGreaterThan(leftAt + HOST_AWAY_MS - 100);
    await eventually(() => friends.start());
    expect(friends.view.hand.players).toHaveLength(2);
  });

  test('last of all is counted from then, and a restart does not forget it', async () => {
    const { host, friend, table, friends } = await party({ game: 'pontoon' });
    await table.configure({ paused: true });
    friends.close();
    host.close();
    const isStored = async () =>
      (await loadTable(room.store, table.id, [])).table.state.hostAwayAt ??
      Promise.reject(new Error('Not yet'));
    const hostAwayAt = await eventually(isStored);
    await room.restart();
    const again = await friend.watch(table.id);
    expect(again.view.hostAwayAt).toBe(hostAwayAt);
    await eventually(() => again.configure({ paused: false }));
    expect(again.view.paused).toBe(false);
  });
});

describe('removal from a private table', () => {
  test('a player finishes the hand without the chat, and then can neither watch, sit nor look it up', async () => {
    const { friend, table, friends, invitation } = await party({ game: 'pontoon', private: true });
    await Promise.all([table.ready(), friends.ready()]);
    await table.until((view) => view.hand);
    await table.remove(idOf(friend));
    await friends.until(({ seats }) => seats[1].leaving);
    await table.say('good riddance');
    await friend.watch(table.id);
    await friends.move({ move: 'pass' });
    await table.move({ move: 'pass' });
    expect(await untilEnded(friends)).toBe('barred');
    expect(friends.state).toMatchObject({ chat: [], view: { hand: { result: { stopped: 'noStakes' } } } });

    const barred = { code: 'barred' };
    await expect(friend.watch(table.id, invitation)).rejects.toMatchObject(barred);
    await expect(friend.sit(table.id, invitation)).rejects.toMatchObject(barred);
    await expect(
      friend.request('GET /api/tables/:id', { id: table.id, ...invitation }),
    ).rejects.toMatchObject(barred);
  });

  test('a player who is finishing a hand does not get the invitation that replaces theirs', async () => {
    const { friend, table, friends } = await party({ game: 'pontoon', private: true });
    await Promise.all([table.ready(), friends.ready()]);
    await table.until((view) => view.hand);
    await table.remove(idOf(friend));
    await table.replaceInvite();
    await eventually(() => expect(friends.state.invite).toBeNull());
    const { tables } = await friend.request('GET /api/me/tables', {});
    expect(tables.map(({ id, invite }) => [id, invite])).toEqual([[table.id, undefined]]);
  });

  test('the host alone sees who watches, on any node, and removes them', async () => {
    const { table, friends, invitation } = await party();
    const pest = await player(other);
    const watched = await pest.watch(table.id, invitation);
    const { id: playerId, login: name } = pest.state.account;
    await eventually(async () => expect(await table.spectators()).toEqual([{ playerId, name }]));
    await expect(friends.spectators()).rejects.toMatchObject({ code: 'not_host' });
    await expect(friends.remove(playerId)).rejects.toMatchObject({ code: 'not_host' });
    await table.remove(playerId);
    expect(await untilEnded(watched)).toBe('barred');
    await expect(table.remove('nobody')).rejects.toMatchObject({ code: 'no_such_player' });
  });

  test('a new invitation shuts the old one out, and those at the table keep their places and get it', async () => {
    const { table, friends, invitation } = await party();
    const known = await (await player(other)).watch(table.id, invitation);
    const nameless = await (await other.connect()).watch(table.id, invitation);
    await table.replaceInvite();
    const { invite } = table.state;
    expect(invite).not.toBe(invitation.invite);
    await eventually(() => expect([friends.state.invite, known.state.invite]).toEqual([invite, invite]));
    expect([await untilEnded(nameless), nameless.state.invite]).toEqual(['no_such_table', invitation.invite]);

    const newcomer = await player();
    await expect(newcomer.sit(table.id, invitation)).rejects.toMatchObject({ code: 'no_such_table' });
    expect((await newcomer.sit(table.id, { invite })).view.seats.filter(Boolean)).toHaveLength(3);
  });
});

test('a host who has lost the seat still finds the table, with its invitation', async () => {
  const hasty = await startRoom({ limits: { idleSeatMs: 50 } });
  try {
    const host = await hasty.connect((await hasty.addPlayer('ann')).login);
    const table = await host.createTable(EVENING);
    await table.sit();
    await table.until((view) => view.host === null);
    const { tables } = await host.request('GET /api/me/tables', {});
    expect(tables).toMatchObject([{ id: table.id, invite: table.state.invite, waiting: true }]);
    expect(await host.request('GET /api/tables', {})).toEqual({ tables: [], total: 0 });
  } finally {
    await hasty.stop();
  }
});

test('a Pontoon table does not wait for someone whose chips have gone to another', async () => {
  const { friend, table, friends } = await party({ game: 'pontoon', minBet: 10, turnSeconds: 300 });
  await Promise.all([table.ready(), friends.ready()]);
  await table.until((view) => view.hand);
  await table.move({ move: 'pass' });
  const elsewhere = await friend.createTable({ game: 'pontoon' });
  await elsewhere.sit();
  // A pontoon would end that hand at once, and give the chips back.
  other.stackDeck('2H TC 2S 9D');
  await elsewhere.ready();
  await elsewhere.move({ move: 'stake', amount: 95 });
  const { hand } = await table.until((view) => view.hand.result);
  expect(hand.steps.at(-1)).toEqual({ position: 1, move: 'pass', cause: 'broke' });
});

test('a table where the players deal is listed under its game', async () => {
  const { host, table } = await party({ game: 'highlow', dealer: 'players' });
  const listed = async (game) => (await host.request('GET /api/tables', { game })).tables.map(({ id }) => id);
  expect(await listed('highlow')).toContain(table.id);
  expect(await listed('pontoon')).not.toContain(table.id);
});

describe('a program of release 1820134', () => {
  let released;
  beforeAll(async () => {
    const { connect } = await fixturesOf('1820134').library();
    released = await connect(room.url, await room.addPlayer('veteran'));
  });
  afterAll(() => released.close());

  test('waits for the host, keeps its seat through a new invitation, and verifies the hand', async () => {
    const host = await player();
    const table = await host.createTable({ game: 'highlow', private: true, waitForHost: true });
    const seat = await released.sit(table.id, { invite: table.state.invite });
    expect(seat.view.paused).toBe(true);
    const played = seat.playHand(cheapest);
    await table.until(({ seats }) => seats[0]?.ready);
    await table.replaceInvite();
    await table.remove(idOf(await player()));
    await table.start();
    await played;
    expect(seat.state.check.verdict).toBe('verified');
  });
});
