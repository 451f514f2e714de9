import { jest } from '@jest/globals';
import { BaizeError, connect, request, Room } from '@baize/client';
import { BalanceCache } from '../../packages/client/src/balance-cache.js';
import { startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';
import { behindProxy, plainly, whenRoom } from './support.js';

let room;
beforeAll(async () => (room = await startRoom()));
afterAll(() => room.stop());
afterEach(() => jest.restoreAllMocks());

describe('connecting', () => {
  test('as a guest, and again with that token', async () => {
    const first = await connect(room.url, { guest: true, login: 'Passer-by' });
    const second = await connect(room.url, { token: first.token });
    expect(second.state).toMatchObject({ status: 'online', account: { login: 'Passer-by', guest: true } });
    first.close();
    second.close();
  });

  test.each([
    [{ login: 'nobody', password: 'nothing' }, 'wrong_password'],
    [{ token: 'stale' }, 'session_expired'],
  ])('with %j is refused', async (credentials, code) => {
    const error = await connect(room.url, credentials).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(BaizeError);
    expect(error.code).toBe(code);
  });

  test.each(['localhost:3000', 'http://', ''])('to %j says what an address looks like', async (url) => {
    await expect(connect(url)).rejects.toThrow(/looks like http/);
    await expect(request({ url }, 'GET /api/room', {})).rejects.toThrow(/looks like http/);
  });

  test('`connect` gives up on a server that is down, and a `Room` waits for it', async () => {
    const proxy = await startProxy(room.url);
    proxy.down();
    await expect(connect(proxy.url)).rejects.toMatchObject({ code: 'unreachable' });
    const patient = new Room({ url: proxy.url });
    await whenRoom(patient, ({ status }) => status === 'offline');
    proxy.up();
    await whenRoom(patient, ({ status }) => status === 'online');
    patient.close();
    await proxy.stop();
  });
});

test('being signed out closes the room, and ends all that waits on it', () =>
  behindProxy(room, async ({ client, table }) => {
    const waiting = table.until(() => false).catch(({ code }) => code);
    await client.request('DELETE /api/sessions', {});
    expect(await waiting).toBe('session_expired');
    expect(client.state.status).toBe('closed');
    await expect(table.playHand(plainly)).rejects.toMatchObject({ code: 'session_expired' });
  }));

test('the lobby is live again after a reconnect', () =>
  behindProxy(room, async ({ proxy, login, client }) => {
    client.watchLobby();
    await whenRoom(client, ({ lobby }) => lobby);
    proxy.cut();
    const { id } = await (await room.connect(login)).createTable({ game: 'highlow' });
    const { lobby } = await whenRoom(client, (state) => state.lobby.tables.some((table) => table.id === id));
    expect(lobby.total).toBeGreaterThan(1);
  }));

describe('after a long outage', () => {
  const fiveMinutesPass = () => {
    const now = Date.now.bind(Date);
    jest.spyOn(Date, 'now').mockImplementation(() => now() + 5 * 60_000);
  };

  test('a command is not sent again, since the server may have forgotten its id; the table is still followed', () =>
    behindProxy(room, async ({ proxy, client, table }) => {
      proxy.down();
      await whenRoom(client, ({ status }) => status === 'offline');
      const paused = table.configure({ paused: true });
      const fetched = client.watch(table.id);
      await new Promise(setImmediate);
      fiveMinutesPass();
      proxy.up();
      await expect(paused).rejects.toMatchObject({ code: 'outcome_unknown' });
      expect((await fetched).state).toMatchObject({ ended: null, view: { paused: false } });
    }));
});

describe('playHand', () => {
  test('rejects a bet that is beyond the player’s chips, rather than ask for ever', () =>
    behindProxy(room, async ({ login, client, table }) => {
      await table.ready();
      await room.grant(login, -50);
      await whenRoom(client, ({ account }) => account.chips === 50);
      const decide = jest.fn(() => ({ move: 'stake', amount: 60 }));
      await expect(table.playHand(decide)).rejects.toMatchObject({ code: 'not_enough_chips' });
      expect(decide).toHaveBeenCalledTimes(1);
    }));

  test('resolves with a hand that needed no decision', async () => {
    await room.addPlayer('short', { chips: 9 });
    const table = await (await room.connect('short')).createTable({ game: 'highlow' });
    await expect(table.playHand(plainly)).rejects.toMatchObject({ code: 'not_seated' });
    await table.sit();
    room.stackDeck('KH 2S 3H 9C 4H 5S 6H 7S 8H 9S');
    expect((await table.playHand(plainly)).result.payouts).toEqual([18, 0]);
  });

  test('can be run by two tabs of one account at once, and only the one whose seed was used vouches', () =>
    behindProxy(room, async ({ login, table }) => {
      const tabs = [table, await (await room.connect(login)).watch(table.id)];
      // Another player keeps the hand from starting, and so from ending, before both tabs are ready.
      const rival = await (await room.connect((await room.addPlayer('rival')).login)).sit(table.id);
      await Promise.all(tabs.map((tab) => tab.ready()));
      const hands = await Promise.all([...tabs, rival].map((tab) => tab.playHand(plainly)));
      expect(hands.map(({ number }) => number)).toEqual([1, 1, 1]);
      expect(tabs.map(({ state }) => state.check.verdict).sort()).toEqual(['unverified', 'verified']);
    }));

  test('is dealt in after leaving and coming back in a new client', () =>
    behindProxy(room, async ({ login, table }) => {
      await table.configure({ paused: true });
      await table.ready();
      await table.leave();
      const back = await (await room.connect(login)).sit(table.id);
      await back.configure({ paused: false });
      expect((await back.playHand(plainly)).number).toBe(1);
    }));
});

test('a test that throws rejects `until`, and the table goes on', () =>
  behindProxy(room, async ({ table }) => {
    const waiting = table.until(({ paused, hand }) => paused && hand.id).catch(({ name }) => name);
    await table.configure({ paused: true });
    expect(await waiting).toBe('TypeError');
  }));

test('a balance that arrives late does not replace a newer one, until a new connection', () => {
  const cache = new BalanceCache();
  cache.take({ stamp: 20, chips: { a: 120 } });
  cache.take({ stamp: 10, chips: { a: 90, b: 5 } });
  expect(cache.chips).toEqual({ a: 120, b: 5 });
  cache.forgetStamps();
  cache.take({ stamp: 10, chips: { a: 90 } });
  expect(cache.chips).toEqual({ a: 90, b: 5 });
});
