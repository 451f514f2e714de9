import { legacyHash } from '@baize/players-dat';
import { findAccount } from '../../packages/server/src/accounts/directory.js';
import { connect } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';

let room;
beforeAll(async () => (room = await startRoom({ settings: { trace: true } })));
afterAll(() => room.stop());

const api = (route, options) => call(room.url, route, options);
const logIn = (login, password) => api('POST /api/sessions', { body: { login, password } });
const register = (login, more = {}) =>
  api('POST /api/accounts', { body: { login, password: 'long enough', ...more } });
const stored = async (login) => (await findAccount(room.store, login)).account;

test('a new account has 100 chips and a salted, slow hash, and logs in whatever the letter case', async () => {
  const { status, body } = await register('Ångström', { email: 'a@example.com' });
  expect([status, body.account]).toMatchObject([200, { login: 'Ångström', chips: 100, guest: false }]);
  await register('twin');
  expect((await stored('Ångström')).passwordHash).toMatch(/^\$argon2id\$/);
  expect((await stored('Ångström')).passwordHash).not.toBe((await stored('twin')).passwordHash);

  const again = await logIn('ÅNGSTRÖM', 'long enough');
  expect((await api('GET /api/me', { token: again.body.token })).body).toMatchObject({
    login: 'Ångström',
    email: 'a@example.com',
  });
  expect(await register('ångström')).toMatchObject({ status: 409, body: { code: 'login_taken' } });
});

test.each([
  [{ login: 'x' }, 'The login must be 2 to 24'],
  [{ login: 'a|b' }, 'The login must be 2 to 24'],
  [{ login: '=cmd' }, 'The login must be 2 to 24'],
  [{ password: 'short' }, 'The password must be at least 8 characters.'],
  [{ name: 'two\nlines' }, 'The name must not hold control characters.'],
  [{ email: 'nobody' }, 'The email must be an e-mail address.'],
  [{ birthdate: '2001-02-30' }, 'The birthdate must be a date like 2001-12-31.'],
  [{ login: 'Dealer' }, 'That login is taken.'],
  [{ login: 'Dealer\ufe0f' }, 'That login is taken.'],
  [{ login: '\u3164\u3164' }, 'That login is taken.'],
])('registering with %j is refused: %s', async (fields, message) => {
  expect((await register('fine', fields)).body.message).toContain(message);
  expect(await findAccount(room.store, 'fine')).toBeNull();
});

test('invisible letters and marks do not make a second login that looks like the first', async () => {
  await room.addPlayer('alice');
  for (const login of ['alice\u3164', 'ali\u034fce', 'alice\ufe0f'])
    expect((await api('POST /api/guests', { body: { login } })).body.code).toBe('login_taken');
});

test('a wrong password and an unknown login get the same 401', async () => {
  await room.addPlayer('known');
  const refusal = {
    status: 401,
    body: { ok: false, code: 'wrong_password', message: 'That login or password is wrong.' },
  };
  expect(await logIn('known', 'guess')).toMatchObject(refusal);
  expect(await logIn('unknown', 'guess')).toMatchObject(refusal);
  expect(await api('GET /api/me')).toMatchObject({ status: 401, body: { code: 'login_required' } });
  expect(await api('GET /api/me', { token: 'made.up' })).toMatchObject({
    status: 401,
    body: { code: 'session_expired' },
  });
});

test('an imported hash is upgraded at the first log-in, even by many tabs at once, and the file keeps the old one', async () => {
  await room.addPlayer('imported', { password: 'old' });
  const results = await Promise.all(Array.from({ length: 15 }, () => logIn('imported', 'old')));
  expect(results.map(({ status }) => status)).toEqual(Array(15).fill(200));
  expect(await stored('imported')).toMatchObject({
    passwordHash: expect.stringMatching(/^\$argon2id\$/),
    fileHash: legacyHash('old'),
  });
  expect((await logIn('imported', legacyHash('old'))).status).toBe(401);
});

test('logging out ends that session and its sockets, and no other', async () => {
  const [first, second] = [
    (await register('leaver')).body.token,
    (await logIn('leaver', 'long enough')).body.token,
  ];
  const socket = await openSocket(room.url, first);
  const signedOut = nextEvent(socket, 'signedOut');
  expect((await api('DELETE /api/sessions/current', { token: first })).status).toBe(204);
  expect(await signedOut).toMatchObject({ code: 'session_expired' });
  await expect(openSocket(room.url, first)).rejects.toMatchObject({ data: { code: 'session_expired' } });
  expect((await api('GET /api/me', { token: second })).status).toBe(200);

  await api('DELETE /api/sessions', { token: second });
  expect((await api('GET /api/me', { token: second })).status).toBe(401);
});

test('changing the password needs the present one, and ends the other sessions', async () => {
  const [here, there] = [
    (await register('changer')).body.token,
    (await logIn('changer', 'long enough')).body.token,
  ];
  const change = (current) =>
    api('POST /api/me/password', { token: here, body: { current, password: 'brand new one' } });
  expect((await change('wrong')).body.code).toBe('wrong_password');
  expect((await change('long enough')).status).toBe(204);
  const statuses = [
    await api('GET /api/me', { token: here }),
    await api('GET /api/me', { token: there }),
    await logIn('changer', 'long enough'),
    await logIn('changer', 'brand new one'),
  ];
  expect(statuses.map(({ status }) => status)).toEqual([200, 401, 401, 200]);
});

test('a guest plays at once, and keeps chips and seat under a new login', async () => {
  const guest = await connect(room.url, { guest: true });
  const { id, login } = guest.state.account;
  expect(guest.state.account).toMatchObject({
    guest: true,
    chips: 100,
    login: expect.stringMatching(/^Guest\d+$/),
  });
  expect((await logIn(login, '')).status).toBe(401);
  const table = await guest.createTable({ game: 'pontoon' });
  await table.sit();
  await room.grant(login, 5);

  await guest.request('POST /api/me/keep', { login: 'Keeper', password: 'long enough' });
  await table.until(({ seats, host }) => seats[0].name === 'Keeper' && host.name === 'Keeper');
  await eventually(() => expect(guest.state.account).toMatchObject({ login: 'Keeper', guest: false }));
  expect((await logIn('keeper', 'long enough')).body.account).toMatchObject({ id, chips: 105 });
  expect(await findAccount(room.store, login)).toBeNull();
  await expect(guest.request('POST /api/me/keep', { password: 'long enough' })).rejects.toMatchObject({
    code: 'not_a_guest',
  });
  guest.close();
});

test('a guest has no password to change, and of many attempts to keep the account one succeeds', async () => {
  await room.addPlayer('wanted');
  const { token } = (await api('POST /api/guests')).body;
  const post = async (path, body) =>
    (await api(`POST /api/me/${path}`, { token, body: { password: 'long enough', ...body } })).body;
  expect((await post('password', { current: '' })).message).toContain('A guest has no password');
  expect((await post('keep', { login: 'Wanted' })).code).toBe('login_taken');
  const attempts = await Promise.all(Array.from({ length: 10 }, () => post('keep', {})));
  expect(attempts.map(({ code = 'kept' }) => code).sort()).toEqual(['kept', ...Array(9).fill('not_a_guest')]);
});

test('a guest who comes back after a few minutes counts as seen', async () => {
  const { token, account } = (await api('POST /api/guests')).body;
  const { redis, keys } = room.store;
  const seenAt = async () => Number(await redis.zscore(keys.guests, account.id));
  const arrivedAt = await seenAt();
  const [session] = await redis.zrangebylex(keys.sessionIndex, `[${account.id}:`, `(${account.id};`);
  await redis.zincrby(keys.sessions, -120_000, session);
  await redis.zincrby(keys.guests, -120_000, account.id);
  await api('GET /api/me', { token });
  expect(await seenAt()).toBeGreaterThanOrEqual(arrivedAt);
});

test("a refill is for someone below their table's minimum with nothing at stake, once in five minutes", async () => {
  await room.addPlayer('short', { chips: 5 });
  const client = await room.connect('short');
  const refill = () => client.request('POST /api/me/refill', {});
  await expect(refill()).rejects.toMatchObject({ code: 'refill_not_open' });

  const table = await client.createTable({ game: 'pontoon', minBet: 5 });
  await table.sit();
  room.stackDeck('TH TC 5S 6D');
  await table.ready();
  await table.move({ move: 'stake', amount: 5 });
  await expect(refill()).rejects.toMatchObject({ message: 'You have chips in a hand. Wait for it to end.' });
  await table.move({ move: 'stand' });

  const outcomes = await Promise.allSettled([refill(), refill()]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await client.request('GET /api/players/:login', { login: 'short' })).toMatchObject({
    chips: 100,
    winnings: -5,
  });
  await room.grant('short', -97);
  await expect(refill()).rejects.toMatchObject({
    code: 'refill_not_open',
    message: 'Your next refill opens in 5 minutes.',
    retryAfterMs: expect.any(Number),
  });
  expect((await room.audit()).problems).toEqual([]);
});

test('e-mail and birthdate are shown to their owner alone', async () => {
  const { token } = (await register('private')).body;
  const details = { name: 'Some Name', email: 'secret@example.com', birthdate: '1999-02-07' };
  expect((await api('PATCH /api/me', { token, body: details })).body).toMatchObject(details);
  const seen = JSON.stringify([await api('GET /api/players/private'), await api('GET /api/leaderboard')]);
  expect(seen).toContain('"login":"private"');
  expect(seen).not.toMatch(/secret@|1999|Some Name|argon/);
});

test('neither the log nor Redis holds a password or a token', async () => {
  const { token } = (await register('careful', { password: 'hunter2hunter2' })).body;
  await api('POST /api/sessions', { body: '{"login":"careful","password":"hunter2hunter2"' });
  const { redis, keys } = room.store;
  const kept = JSON.stringify([
    room.logs,
    await redis.hgetall(keys.accounts),
    await redis.zrange(keys.sessions, 0, -1),
  ]);
  expect(kept).toContain('careful');
  expect(kept).not.toContain('hunter2');
  expect(kept).not.toContain(token.split('.')[1]);
});

test('settings close registration and guest play, and ask for legacy hashes', async () => {
  const closed = await startRoom({
    redis: room.redis,
    settings: { registration: false, guests: false, legacyHashes: true },
  });
  try {
    const post = (path, body, token) => call(closed.url, `POST /api/${path}`, { body, token });
    expect((await post('accounts', { login: 'late', password: 'long enough' })).body.code).toBe(
      'registration_closed',
    );
    expect((await post('guests', {})).body.code).toBe('guests_closed');
    const { token } = (await register('oldschool')).body;
    await post('me/password', { current: 'long enough', password: 'for the console' }, token);
    expect(await stored('oldschool')).toMatchObject({
      fileHash: legacyHash('for the console'),
      passwordHash: expect.stringMatching(/^\$argon2id/),
    });
  } finally {
    await closed.stop();
  }
});
