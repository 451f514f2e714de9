import { join } from 'node:path';
import { connect, request } from '@baize/client';
import { newAccount } from '../../packages/server/src/accounts/account.js';
import { changeAccounts } from '../../packages/server/src/accounts/change.js';
import { readStatement } from '../../packages/server/src/ledger/statement.js';
import { baize } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { connectStaff } from './support.js';

let room;
let teacher;
beforeAll(async () => {
  room = await startRoom({ limits: { wrongPasswordsPerLogin: 2 } });
  teacher = await connectStaff(room);
});
afterAll(() => room.stop());

const change = (what, ids, input = {}) =>
  teacher.request(`POST /api/staff/people/${what}`, { ids, ...input });
const find = (query) => teacher.request('GET /api/staff/people', query);
const lastLogged = async () => (await teacher.request('GET /api/staff/log', {})).entries[0];
const command = (at, ...args) => baize(...args, '--redis-url', at.redis.url, '--data-dir', at.dataDir);
const logIn = (login, password) => request(room, 'POST /api/sessions', { login, password });

test('paging finds everyone once, and a search finds any word’s start without case or accents', async () => {
  const made = Array.from({ length: 120 }, (_, n) =>
    newAccount({ login: `pupil${n}`, name: `Zoë Zola-${n}` }),
  );
  await changeAccounts(
    room.store,
    made.map((after) => ({ before: null, after })),
  );
  for (const query of [{}, { search: 'zo' }, { search: 'ZOE pup' }]) {
    const logins = [];
    for (let after; after !== null;) {
      const page = await find({ ...query, after });
      logins.push(...page.people.map(({ login }) => login).filter((login) => login.startsWith('pupil')));
      after = page.next;
    }
    expect(logins.sort()).toEqual(made.map(({ login }) => login).sort());
  }
  expect((await find({ search: 'zola 117' })).people).toMatchObject([{ login: 'pupil117' }]);
  expect(await find({ group: 'staff' })).toMatchObject({ total: 1, people: [{ login: 'teacher' }] });
});

test('a change for many is made for each alone, and says whom it missed', async () => {
  const [rich, poor] = [await room.addPlayer('rich'), await room.addPlayer('poor', { chips: 5 })];
  expect(await change('grant', [poor.id, rich.id, rich.id, 'nobody'], { amount: -30 })).toMatchObject({
    done: [{ id: rich.id, login: 'rich' }],
    refused: [
      { id: poor.id, code: 'not_enough_chips', message: 'poor has only 5 chips.' },
      { id: 'nobody', code: 'no_such_player', message: 'There is no such player.' },
    ],
  });
  expect(await lastLogged()).toMatchObject({
    by: 'teacher',
    action: 'grant',
    target: 'rich',
    detail: 'Took 30',
  });
  await change('chips', [rich.id, poor.id], { chips: 500 });
  expect((await teacher.request('GET /api/staff/people/:id/ledger', rich)).lines).toMatchObject([
    { amount: 430, balance: 500, reason: 'correction' },
    { amount: -30, balance: 70, reason: 'grant' },
    { amount: 100, balance: 100, reason: 'import' },
  ]);
  await change('remove', [poor.id]);
  await expect(teacher.request('GET /api/staff/people/:id', poor)).rejects.toMatchObject({
    code: 'no_such_player',
  });
  expect((await room.audit()).problems).toEqual([]);
});

test('a ledger’s pages join up, however many entries of others lie between', async () => {
  const [{ id }, other] = [await room.addPlayer('saver'), await room.addPlayer('other')];
  const noise = ['XADD', room.store.keys.ledger, '*', 'transfers'];
  const there = JSON.stringify([
    ['house', other.id, 1, 'grant'],
    [other.id, 'house', 1, 'grant'],
  ]);
  await room.grant('saver', 1);
  await room.store.run(Array.from({ length: 20_100 }, () => [...noise, there]));
  for (const amount of [2, 3, 4]) await room.grant('saver', amount);
  const pages = [];
  for (let before; before !== null; before = pages.at(-1).next)
    pages.push(await readStatement(room.store, id, 2, before));
  expect(pages.map(({ lines }) => lines.map(({ balance }) => balance))).toEqual([
    [110, 106],
    [103],
    [101, 100],
  ]);
});

test('a new password lifts a lock-out and ends the old sessions', async () => {
  const { id } = await room.addPlayer('forgetful');
  const pupil = await room.connect('forgetful');
  const guess = () => logIn('forgetful', 'a guess').catch(({ code }) => code);
  expect([await guess(), await guess(), await guess()].at(-1)).toBe('rate_limited');
  const [{ password }] = (await change('password', [id])).done;
  expect(await guess()).toBe('wrong_password');
  expect((await logIn('forgetful', password)).account.id).toBe(id);
  await eventually(() => expect(pupil.state.problem.code).toBe('session_expired'));
  expect(JSON.stringify(await teacher.request('GET /api/staff/log', {}))).not.toContain(password);
});

test.each([['ban', { banned: true }], ['role', { staff: false }], ['remove'], ['password']])(
  'staff cannot shut themselves out by %s',
  async (what, input = undefined) => {
    expect(await change(what, [teacher.state.account.id], input)).toMatchObject({ done: [], refused: [{}] });
  },
);

test('the role is given and taken at once, and never to a guest or a demo account', async () => {
  await room.addPlayer('aide');
  const aide = await room.connect('aide');
  await command(room, 'players', 'edit', 'aide', '--staff');
  expect((await aide.request('GET /api/staff/log', {})).entries[0]).toMatchObject({
    by: null,
    action: 'makeStaff',
  });
  await eventually(() => expect(aide.state.account.staff).toBe(true));
  await command(room, 'players', 'edit', 'aide', '--no-staff');
  await expect(aide.request('GET /api/staff/log', {})).rejects.toMatchObject({ code: 'not_staff' });

  const { account: guest } = await request(room, 'POST /api/guests', {});
  await expect(command(room, 'players', 'edit', 'p1', '--staff', '--chips', '7')).rejects.toThrow(
    'demo account',
  );
  expect(await room.chipsOf('p1')).toBe(10);
  expect((await change('role', [guest.id], { staff: true })).refused[0].message).toContain(
    'a guest cannot be staff',
  );
});

test('roles, bans, switches and the log come back from a backup', async () => {
  const { id, password } = await room.addPlayer('pest');
  await change('ban', [id], { banned: true });
  await teacher.request('PATCH /api/staff/switches', { chat: false });
  const file = join(room.dataDir, 'room.backup');
  await command(room, 'backup', file);
  const copy = await startRoom();
  try {
    await command(copy, 'restore', file, '--force');
    await expect(connect(copy.url, { login: 'pest', password })).rejects.toMatchObject({ code: 'banned' });
    const there = await copy.connect('teacher');
    expect((await there.request('GET /api/staff/people', { group: 'banned' })).people).toMatchObject([
      { id },
    ]);
    expect((await there.request('GET /api/staff/log', {})).entries[1]).toMatchObject({ action: 'ban' });
    await eventually(() => expect(there.state.info.chat).toBe(false));
  } finally {
    await copy.stop();
  }
});
