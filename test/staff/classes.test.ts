import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from '@baize/client';
import { parse } from 'csv-parse/sync';
import { betTen, useClubs, WINNING_DECK } from '../players/club.js';
import { connectStaff } from './support.js';

const { openClub, newFolder } = useClubs();

async function openSchool() {
  const club = await openClub();
  const teacher = await connectStaff(club.room);
  const enrol = (name, names, rest = {}) =>
    teacher.request('POST /api/staff/class/enrol', { class: name, names, ...rest });
  const pupilsOf = async (name) => (await teacher.request('GET /api/staff/class', { class: name })).pupils;
  const logged = async () => (await teacher.request('GET /api/staff/log', {})).entries.toReversed();
  return { ...club, teacher, enrol, pupilsOf, logged };
}

const FRIENDLY = /^[A-Z][a-z]+[A-Z][a-z]+$/;
const loginsOf = (people) => people.map(({ login }) => login);

test('the command makes accounts that can log in, and none the second time', async () => {
  const { baize, room, shows } = await openClub();
  const file = join(await newFolder(), 'names.txt');
  await writeFile(file, 'Bo Finch\nBo Finch\n\n  Søren Ærø \n王芳\nK\n"Teal, Al"\nDealer\n🙂?\n');
  const enrol = (...flags) => baize('players', 'enrol', file, '--class', '7B', ...flags);

  const trial = (await enrol('--dry-run', '--json')).json.added;
  expect(trial).toMatchObject(Array(8).fill({ login: expect.stringMatching(FRIENDLY), password: null }));
  const logins = loginsOf(trial);
  const { added } = (await enrol('--json')).json;
  expect(loginsOf(added)).toEqual(logins);
  expect(added[2]).toEqual({
    login: logins[2],
    name: 'Søren Ærø',
    password: expect.stringMatching(/^[a-z]{6,10}\d{4}$/),
  });
  const pupil = await room.connect(logins[1], { password: added[1].password });
  expect(pupil.state.account).toMatchObject({ name: 'Bo Finch', chips: 100 });
  await shows(expect.stringContaining(`${logins[3]}|$argon2id`));

  expect((await enrol('--json')).json).toEqual({ added: [] });
  await writeFile(file, 'Name,ID\nBO FINCH,1\n,2\nBo Finch,3\nBo Finch,4\n');
  await expect(enrol()).rejects.toThrow(/"Name" \(1\), "ID"/);
  const third = await enrol('--columns', 'Name');
  expect(third.out).toMatch(
    /[a-z]+\d{4} +Bo Finch\n(In the class already: Bo Finch .*\n){2}Enrolled: 1 new account, and 2 in/,
  );
  expect(third.err.split('\n')).toEqual([
    'Line 1 holds headings, and is left out: Name',
    'Line 3 has no name, and is left out: 2',
    'Line 5: "Bo Finch" looks like "BO FINCH" on line 2. Each gets an account.',
  ]);
});

test('a list that is sent three times at once, or after a name was corrected, makes no doubles', async () => {
  const { enrol, pupilsOf, baize, room, logged } = await openSchool();
  const names = ['Bo Finch', 'Bo Finch', 'Al Teel'];
  const answers = await Promise.all([enrol('7B', names), enrol('7B', names), enrol('7B', names)]);
  const added = answers.flatMap((answer) => answer.added);
  expect(added.map(({ name }) => name)).toEqual(names);
  const al = added[2].login;
  expect(await logged()).toMatchObject(
    added.map(({ login }) => ({ by: 'teacher', action: 'enrol', target: login, detail: 'Class 7B' })),
  );

  const pupil = await room.connect(al, { password: added[2].password });
  await expect(pupil.request('PATCH /api/me', { name: 'Batman' })).rejects.toMatchObject({
    code: 'not_staff',
  });
  await baize('players', 'edit', al, '--name', 'Al Teal');
  expect((await enrol(' 7b', names)).added).toEqual([]);
  expect((await enrol('7b', ['Al Teal'])).existing).toEqual([{ login: al, name: 'Al Teal' }]);
  expect(await enrol('7B', ['Teal, Ál'])).toEqual({
    added: [],
    existing: [{ login: al, name: 'Al Teal' }],
    logins: [al],
  });
  expect((await enrol('7B', ['Teal Al', 'Al Teal'], { dryRun: true })).logins[1]).toBe(al);
  expect((await enrol('8A', ['Al Teal'])).added).toHaveLength(1);

  await expect(enrol('7B', ['Cy Wren', 'Di | Lark'])).rejects.toThrow(
    'The name "Di | Lark" must have at most 80 characters, and no | among them.',
  );
  await expect(enrol('7B', ['Cy Wren', '\u200b'])).rejects.toThrow(/must not be empty/);
  await expect(enrol('7B', Array(501).fill('Cy Wren'))).rejects.toThrow(/at most 500/);
  expect(await pupilsOf('7B')).toHaveLength(3);
});

test('a class is a label to list, filter by and open a contest to', async () => {
  const { enrol, teacher, room } = await openSchool();
  const [bo] = (await enrol('Set 10', ['Bo Finch', 'Al Teal'], { logins: ['bo.f', 'al.t'] })).added;
  const [other] = (await enrol('Set 1', ['Bo Lark'])).added;
  const assign = (login, name) => teacher.request('POST /api/staff/class/assign', { login, class: name });
  await room.addPlayer('late');
  await assign('late', 'Set 9');
  const classes = async () =>
    (await teacher.request('GET /api/staff/classes', {})).classes.map(Object.values);
  expect(await classes()).toEqual([
    ['Set 1', 1],
    ['Set 9', 1],
    ['Set 10', 2],
  ]);
  await assign('late', 'SET 10');
  await assign('al.t', null);
  expect(await classes()).toEqual([
    ['Set 1', 1],
    ['Set 10', 2],
  ]);
  const find = async (query) => loginsOf((await teacher.request('GET /api/staff/people', query)).people);
  expect(await find({ class: 'set 10' })).toEqual(['bo.f', 'late']);
  expect(await find({ class: 'Set 10', search: 'bo' })).toEqual(['bo.f']);
  expect(await find({ class: 'Set 10', group: 'banned' })).toEqual([]);

  const [inside, outside] = await Promise.all([bo, other].map((card) => room.connect(card.login, card)));
  const guest = await connect(room.url, { guest: true });
  const { code, state } = await teacher.createContest({ game: 'pontoon', class: 'set 10' });
  expect(state.options.class).toBe('Set 10');
  for (const stranger of [outside, guest])
    await expect(stranger.enterContest(code)).rejects.toMatchObject({
      code: 'members_only',
      message: expect.stringContaining('Set 10'),
    });
  guest.close();
  expect((await inside.enterContest(code)).state.me.name).toBe('bo.f');
  await expect(inside.createContest({ game: 'pontoon', class: 'Set 10' })).rejects.toMatchObject({
    code: 'not_staff',
  });
  await expect(teacher.createContest({ game: 'pontoon', class: 'Set 2' })).rejects.toMatchObject({
    code: 'not_found',
  });
});

test('results are exported as text, and a new term resets them, even in the middle of a hand', async () => {
  const { enrol, teacher, room, pupilsOf, logged, startHand } = await openSchool();
  const [bo] = (await enrol('7B', ['Bo Finch', '=1+1', '007', 'March 3', 'x;@y'], { logins: ['bo.f'] }))
    .added;
  await room.addPlayer('busy', { chips: 900 });
  await teacher.request('POST /api/staff/class/assign', { login: 'busy', class: '7B' });
  const table = await (await room.connect(bo.login, bo)).createTable({ game: 'highlow' });
  await table.sit();
  room.stackDeck(WINNING_DECK);
  await table.playHand(betTen);

  const csv = await teacher.request('GET /api/staff/class/results.csv', { class: '7B' });
  const rows = parse(csv);
  expect(rows[0]).toEqual([
    'name',
    'login',
    'season points',
    'chips',
    'winnings',
    'won',
    'lost',
    'drawn',
    'note',
  ]);
  expect(rows).toContainEqual(['Bo Finch', 'bo.f', '0', '140', '40', '1', '0', '0', '']);
  expect(rows.slice(1).map(([name]) => name)).toEqual(["'=1+1", "'007", 'Bo Finch', '', "'March 3", 'x;@y']);
  expect(csv).toContain('"x;@y"');

  const busy = await room.connect('busy');
  const stacked = await busy.sit((await busy.createTable({ game: 'holdem' })).id, { buyIn: 101 });
  await expect(teacher.request('POST /api/staff/class/new-term', { class: '7b' })).rejects.toThrow(
    'busy has more chips at a table',
  );
  expect(await room.chipsOf(bo.login)).toBe(140);
  await stacked.leave();

  await startHand('busy');
  await teacher.request('POST /api/staff/class/new-term', { class: '7b' });
  expect(await pupilsOf('7B')).toMatchObject(Array(6).fill({ chips: 100, winnings: 0, wins: 0 }));
  expect(await room.chipsOf('busy')).toBeLessThan(100);
  expect(await room.chipsOf('Heron')).toBe(1500);
  expect((await room.audit()).problems).toEqual([]);
  expect((await room.connect(bo.login, bo)).state.account.chips).toBe(100);
  expect((await logged()).slice(-3).map(({ action }) => action)).toEqual([
    'setClass',
    'exportClass',
    'newTerm',
  ]);
});

test('a login gives no name away, and the teacher may type another', async () => {
  const [school, another] = [await openSchool(), await openSchool()];
  const names = Array.from({ length: 6 }, (_, at) => `Ida Rook ${at}`);
  const preview = async ({ enrol }, logins) => (await enrol('7B', names, { dryRun: true, logins })).logins;
  expect(await preview(school)).not.toEqual(await preview(another));
  expect((await preview(school, [null, 'Magpie'])).slice(0, 2)).toEqual([
    expect.stringMatching(FRIENDLY),
    'Magpie',
  ]);
  await expect(preview(school, ['teacher'])).rejects.toThrow('The login "teacher" is taken');
  await expect(preview(school, ['Magpie', 'magpie'])).rejects.toThrow('The login "magpie" is taken');
  await expect(preview(school, ['two words'])).rejects.toThrow(/login must be/);
});

test('staff add an account, correct a name, change a login, and find names as they are typed', async () => {
  const { teacher, enrol, room, pupilsOf } = await openSchool();
  const ask = (path, input) => teacher.request(`POST /api/staff/people/${path}`, input);
  const card = await ask('add', { name: 'Mr Lark' });
  expect((await room.connect(card.login, card)).state.account).toMatchObject({
    name: 'Mr Lark',
    class: null,
  });

  const [old] = (await enrol('7B', ['Lucja OBrian'], { logins: ['lucja.o'] })).added;
  const [{ id }] = await pupilsOf('7B');
  await ask('name', { id, name: 'Łucja O’Brien-Wren' });
  const [{ login }] = (await ask('rename', { ids: [id] })).done;
  expect(login).toMatch(FRIENDLY);
  expect((await room.connect(login, old)).state.account.id).toBe(id);
  await expect(room.connect('lucja.o', old)).rejects.toMatchObject({ code: 'wrong_password' });
  expect((await ask('rename', { ids: [id], name: 'teacher' })).refused).toMatchObject([
    { code: 'login_taken' },
  ]);
  expect(await teacher.request('GET /api/staff/names', {})).toEqual({
    names: { [login]: 'Łucja O’Brien-Wren' },
  });
  for (const search of ['obrien', "o'brien", 'brien', 'lucja', 'łucja wren'])
    expect(loginsOf((await teacher.request('GET /api/staff/people', { search })).people)).toEqual([login]);

  await ask('ban', { ids: [id], banned: true });
  expect(parse(await teacher.request('GET /api/staff/class/results.csv', { class: '7B' }))[1].at(-1)).toBe(
    'banned',
  );
});

test('the command gives the room’s own starting chips, shows a guest’s name, and closes the room if asked', async () => {
  const { baize, room } = await openClub(null, {}, { startChips: 750 });
  const guest = await connect(room.url, { guest: true, name: 'Loudmouth' });
  guest.close();
  const file = join(await newFolder(), 'names.txt');
  await writeFile(file, 'Bo Finch\n');
  const [{ login }] = (await baize('players', 'enrol', file, '--close-room', '--json')).json.added;
  await baize('players', 'add', 'Lark');
  expect([await room.chipsOf(login), await room.chipsOf('Lark')]).toEqual([750, 750]);
  expect((await baize('players', 'list', '--guests')).out).toMatch(/Guest\d+ +750 +0 +Loudmouth/);
  await expect(connect(room.url, { guest: true })).rejects.toMatchObject({ code: 'guests_closed' });
});
