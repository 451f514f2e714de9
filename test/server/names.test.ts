import { appendFile, readFile } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import { connect } from '@baize/client';
import { legacyHash } from '@baize/players-dat';
import { hash } from '@node-rs/argon2';
import { editAccount } from '../../packages/server/src/accounts/directory.js';
import { indexLookalikes } from '../../packages/server/src/redis/lookalikes.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';

let room;
const clients = [];
beforeAll(async () => {
  room = await startRoom();
  await room.addPlayer('Willow');
  await room.addPlayer('ida.rook');
});
afterAll(async () => {
  for (const client of clients) client.close();
  await room.stop();
});

const post = async (path, body, token) => (await call(room.url, `POST /api/${path}`, { body, token })).body;
const register = (login, more) => post('accounts', { login, password: 'long enough', ...more });
const logIn = (login, password) => post('sessions', { login, password });

async function join(credentials) {
  clients.push(await connect(room.url, credentials));
  return clients.at(-1);
}

test.each([
  ['J', 'J'],
  ["Mary O'Brien", "Mary O'Brien"],
  ['Sam 😀', 'Sam 😀'],
  ['\u2067 שרה\t 2\u2069\u200f', 'שרה 2'],
  ['Willow', 'Willow (guest)'],
  ['Ida Rook', 'Ida Rook (guest)'],
  ['WiIIow 🌳', 'WiIIow 🌳 (guest)'],
])('a guest who gives %j goes by %j, however many do', async (name, displayName) => {
  for (const { account } of await Promise.all([post('guests', { name }), post('guests', { name })])) {
    expect(account).toMatchObject({ displayName, login: expect.stringMatching(/^Guest\d+$/), name: '' });
    expect((await call(room.url, `GET /api/players/${account.login}`)).body.displayName).toBe(displayName);
  }
});

test.each([
  ['You', 'could be taken for the dealer'],
  ['DeaIer', 'could be taken for the dealer'],
  ['\u3164', 'something to see'],
  ['a\nb', 'control characters'],
  ['x'.repeat(25), 'at most 24 characters'],
])('a guest may not be %j', async (name, reason) => {
  expect((await post('guests', { name })).message).toContain(reason);
});

test('a guest who asks for a login gets it, if it is free and looks like no other', async () => {
  expect((await post('guests', { login: 'robot_1' })).account).toMatchObject({
    login: 'robot_1',
    displayName: 'robot_1',
  });
  for (const login of ['Robot_1', 'WiIIow', 'You'])
    expect((await post('guests', { login })).code).toBe('login_taken');
});

test('two alike at one table are told apart, in their seats and in the chat, and only there', async () => {
  const [first, second, third] = await Promise.all(
    ['Alice', 'AIice', 'Alice'].map((name) => join({ guest: true, name })),
  );
  const table = await first.createTable({ game: 'pontoon' });
  const seated = await second.sit(table.id);
  await table.sit();
  expect(table.state.view.seats.slice(0, 2).map(({ name }) => name)).toEqual(['AIice (2)', 'Alice']);
  await seated.say('hello');
  await (await third.watch(table.id)).say('hello');
  await eventually(() =>
    expect(table.state.chat.map(({ name }) => name)).toEqual(['AIice (2)', 'Alice (3)']),
  );

  const other = await second.createTable({ game: 'pontoon' });
  await other.sit();
  expect(other.state.view.seats[0].name).toBe('AIice');
});

test('a guest is marked once a member has taken the name', async () => {
  const guest = await join({ guest: true, name: 'Hazel' });
  const table = await guest.createTable({ game: 'pontoon' });
  await table.sit();
  expect((await register('Hazel')).account.displayName).toBe('Hazel');
  expect((await join({ token: guest.token })).state.account.displayName).toBe('Hazel (guest)');
  await table.until(({ seats }) => seats[0].name === 'Hazel (guest)');
  const kept = await post('me/keep', { login: 'Hazel_B', password: 'long enough' }, guest.token);
  expect(kept.displayName).toBe('Hazel_B');
});

test('a member who sits down beside a guest who had their name first gets it, and the host can tell spectators apart', async () => {
  const table = await (await join({ guest: true, name: 'Rowan' })).createTable({ game: 'pontoon' });
  await table.sit();
  await (await join({ token: (await register('Rowan')).token })).sit(table.id);
  await table.until(({ seats }) => seats[0].name === 'Rowan (guest)' && seats[1]?.name === 'Rowan');
  for (const name of ['Sam', 'Sam']) await (await join({ guest: true, name })).watch(table.id);
  await eventually(async () =>
    expect((await table.spectators()).map(({ name }) => name)).toEqual(['Sam', 'Sam (2)']),
  );
});

test('a new login that looks like another is refused, also when both come at once', async () => {
  for (const login of ['WiIIow', 'W\u0456llow', 'DeaIer', 'you'])
    expect((await register(login)).code).toBe('login_taken');
  const { token } = await post('guests', {});
  expect((await post('me/keep', { login: 'WiIIow', password: 'long enough' }, token)).message).toBe(
    'That login looks too like one that is taken.',
  );
  const race = await Promise.all(['Molly', 'MoIIy', 'M0lly'].map((login) => register(login)));
  expect(race.filter(({ account }) => account)).toHaveLength(1);

  await editAccount(room.store, race.find(({ account }) => account).account.id, () => ({ after: null }));
  expect((await register('Mo1ly')).account.login).toBe('Mo1ly');
});

test("a login matches in any language's letter case, and not by its looks", async () => {
  for (const [login, typed] of [
    ['Weiß', 'WEISS'],
    ['İpek', 'ipek'],
    ['Νίκος', 'ΝΙΚΟΣ'],
  ]) {
    const { password } = await room.addPlayer(login);
    expect((await logIn(typed, password)).account.login).toBe(login);
    expect((await register(typed)).code).toBe('login_taken');
  }
  expect((await logIn('WiIIow', 'pw-Willow')).code).toBe('wrong_password');
});

test('a password matches in any Unicode form, whichever form was hashed', async () => {
  const [composed, decomposed] = ['NFC', 'NFD'].map((form) => 'crème brûlée'.normalize(form));
  await register('fresh', { password: decomposed });
  await room.addPlayer('filed', { password: decomposed });
  const { id } = await room.addPlayer('earlier');
  const passwordHash = await hash(decomposed);
  await editAccount(room.store, id, ({ account }) => ({ after: { ...account, passwordHash } }));
  for (const login of ['fresh', 'filed', 'earlier']) {
    for (const password of [composed, decomposed]) expect((await logIn(login, password)).token).toBeDefined();
    expect((await logIn(login, 'creme brulee')).code).toBe('wrong_password');
  }
});

test('logins in players.dat that fold or look alike each keep their account and their row', async () => {
  const logins = ['Straße', 'STRASSE', 'Bill', 'BiII', 'You'];
  const file = joinPath(room.dataDir, 'players.dat');
  const rows = logins.map(
    (login) => `${login}|${legacyHash(`pw-${login}`)}|50|A Name|a@example.com|2000-1-1\n`,
  );
  await room.restart(() => appendFile(file, rows.join('')));
  for (const login of logins) expect((await logIn(login, `pw-${login}`)).account).toMatchObject({ login });
  await room.restart();
  const written = (await readFile(file, 'utf8')).split('\n').map((row) => row.split('|')[0]);
  expect(written.filter((login) => logins.includes(login))).toEqual(logins);
});

test('the index of look-alikes can be made from the accounts alone', async () => {
  const read = () => room.store.read((redis, keys) => redis.zrange(keys.lookalikes, 0, -1));
  const kept = await read();
  await room.store.run([['DEL', room.store.keys.lookalikes]]);
  await indexLookalikes(room.store);
  expect(await read()).toEqual(kept);
  expect((await register('WiIIow')).code).toBe('login_taken');
});

test.each([
  [{ email: 'änn@müller.de' }, undefined],
  [{ email: '用户@例子.中国' }, undefined],
  [{ email: "o'brien+cards@mail.example.org" }, undefined],
  [{ email: 'a|b@example.org' }, 'The email must be an e-mail address.'],
  [{ email: 'ann@example' }, 'The email must be an e-mail address.'],
  [{ birthdate: new Date().toISOString().slice(0, 10) }, undefined],
  [{ birthdate: '2999-01-01' }, 'The birthdate must not be in the future.'],
  [{ birthdate: '0099-01-01' }, 'The birthdate must not be before 1900.'],
])('the details %j: %s', async (body, message) => {
  const { token } = await post('guests', {});
  const answer = await call(room.url, 'PATCH /api/me', { token, body });
  expect(answer.body).toMatchObject(message ? { message } : body);
});
