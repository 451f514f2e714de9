import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHash } from '@baize/players-dat';
import { parse } from 'csv-parse/sync';
import { CLUB, clubText, hashOf, rowOf } from '../../packages/players-dat/test/samples.js';
import { eventually } from '../support/eventually.js';
import { baize, useClubs } from './club.js';

const { openClub, newFolder } = useClubs();
const CLEAN = clubText();
const signedOut = (client) =>
  eventually(() =>
    expect(client.state).toMatchObject({
      status: 'closed',
      problem: { code: expect.stringMatching(/session_expired|banned/) },
    }),
  );

async function fileWith(content) {
  const path = join(await newFolder(), 'other.dat');
  await writeFile(path, content);
  return path;
}

test('check needs no Redis, and exits 1 on a problem', async () => {
  const clean = await baize('players', 'check', await fileWith(CLEAN), '--json');
  expect(clean).toMatchObject({
    code: 0,
    json: { players: CLUB.map(({ login, chips }) => ({ login, chips })), problems: [] },
  });
  const bad = await baize('players', 'check', await fileWith(CLEAN + rowOf('Rook', -1)));
  expect(bad.code).toBe(1);
  expect(bad.out).toMatch(/line 4: .*negative.\n3 players with 1,510 chips; 1 problem./);
});

test('add, edit and grant reach the file and open tabs, and show has the ledger', async () => {
  const club = await openClub();
  const { password } = (await club.baize('players', 'add', 'Rook', '--chips', '30', '--json')).json;
  const tab = await club.room.connect('Rook', { password });
  await club.baize('players', 'grant', 'rook', '-5');
  await club.baize(
    'players',
    'edit',
    'ROOK',
    '--chips',
    '70',
    '--name',
    'Ro Ok',
    '--birthdate',
    '1990-03-04',
  );
  await eventually(() => expect(tab.state.account).toMatchObject({ chips: 70, name: 'Ro Ok' }));
  await club.shows(expect.stringMatching(/\nRook\|\$argon2id[^|]+\|70\|Ro Ok\|\|1990-3-4\n$/));

  const { json } = await club.baize('players', 'show', 'Rook', '--entries', '2', '--json');
  expect(json.ledger).toMatchObject([
    { amount: -5, reason: 'grant', balance: 25 },
    { amount: 45, reason: 'correction', balance: 70 },
  ]);
  const { out } = await club.baize('players', 'list');
  expect(out).toMatch(/\nHeron +1500 +0 +Ivo Reed.*\nPlover.*\nRook +70.*\nWren.*\n4 players.$/);
});

test('a list lines up whatever room a script takes on a terminal', async () => {
  const club = await openClub();
  await club.baize('players', 'edit', 'Heron', '--name', '山田太郎', '--email', 'a@example.org');
  await club.baize('players', 'edit', 'Wren', '--name', 'Jo', '--email', 'b@example.org');
  await club.baize('players', 'edit', 'Plover', '--name', 'Ann Rose', '--email', 'c@example.org');
  const { out } = await club.baize('players', 'list');
  expect(out).toContain('  山田太郎  a@example.org');
  expect(out).toContain('  Jo        b@example.org');
  expect(out).toContain('  Ann Rose  c@example.org');
});

test('a refusal names its cause and changes nothing', async () => {
  const club = await openClub();
  for (const [command, cause] of [
    ['add WREN', /is taken/],
    ['add Dealer', /taken for the dealer/],
    ['add a|b', /login must be/],
    ['add Rook --password short', /at least 8/],
    ['edit Wren --email nonsense', /e-mail address/],
    ['grant Wren -11', /only 10 chips/],
    ['grant Wren 1000000000', /more than 1,000,000,000/],
    ['ban Nobody', /no player "Nobody"/],
  ]) {
    await expect(club.baize('players', ...command.split(' '))).rejects.toThrow(cause);
  }
  await club.room.restart();
  expect(await club.text()).toBe(CLEAN);
});

test('a login that could pass for the dealer is pointed out in an old file, which must load whole', async () => {
  const club = await openClub();
  const { json } = await club.baize('players', 'import', await fileWith(rowOf('DeaIer', 5)), '--json');
  expect(json.notices).toEqual([{ line: 1, message: expect.stringContaining('taken for the dealer') }]);
});

test('a reset or a ban signs the player out everywhere', async () => {
  const club = await openClub();
  const tabs = [await club.room.connect('Wren'), await club.room.connect('Wren')];
  await club.baize('players', 'reset-password', 'Wren', '--password', 'a new password', '--legacy-hashes');
  await Promise.all(tabs.map(signedOut));
  await club.shows(CLEAN.replace(hashOf('Wren'), legacyHash('a new password')));

  const logIn = () => club.room.connect('Wren', { password: 'a new password' });
  const tab = await logIn();
  await club.baize('players', 'ban', 'Wren');
  await signedOut(tab);
  await expect(logIn()).rejects.toMatchObject({ code: 'banned' });
  await club.baize('players', 'unban', 'Wren');
  expect((await logIn()).state.account.chips).toBe(10);
});

test('removing someone mid-hand ends the hand, and the books balance', async () => {
  const club = await openClub();
  const { client } = await club.startHand('Heron');
  expect((await club.baize('players', 'remove', 'Heron', '--json')).json).toMatchObject({
    chips: 1490,
    staked: 10,
  });
  await signedOut(client);
  await eventually(async () =>
    expect(await club.room.audit()).toMatchObject({
      problems: [],
      chips: { accounts: 10, pots: 0, house: -10 },
    }),
  );
  await club.shows(CLEAN.replace(/Heron.*\n/, ''));
});

test('a removal that the file never saw holds at the next start, and an old file does not undo it', async () => {
  const club = await openClub();
  const { room, settings } = club;
  await room.restart(() =>
    baize('players', 'remove', 'Wren', '--redis-url', room.redis.url, '--redis-prefix', settings.redisPrefix),
  );
  expect(await club.text()).toBe(CLEAN.replace(/Wren.*\n/, ''));
  await room.restart(() => club.save(CLEAN));
  expect(await club.text()).toBe(CLEAN.replace(/Wren.*\n/, ''));
  await club.logged(/Wren had been removed/);
});

test('import shows the differences, applies them once, and names bad rows', async () => {
  const club = await openClub();
  const good = CLEAN.replace('|1500|Ivo Reed', '|20|Ivo') + rowOf('Rook', 7);
  const file = await fileWith(good + rowOf('Crow', 1.5));
  const dry = await club.baize('players', 'import', file, '--dry-run');
  expect(dry.out).toMatch(/^\+ Rook: 7 chips\n~ Heron: chips 1500 -> 20, name "Ivo Reed" -> "Ivo"\n.*line 5/);
  expect((await club.room.audit()).chips.accounts).toBe(1510);

  const first = await club.baize('players', 'import', file, '--json');
  expect(first).toMatchObject({ code: 1, json: { added: [{ login: 'Rook' }], unchanged: 2 } });
  await club.shows(good);
  await club.room.connect('Rook');
  const books = await club.room.audit();
  expect((await club.baize('players', 'import', file, '--json')).json).toMatchObject({
    added: [],
    changed: [],
    unchanged: 4,
  });
  expect(await club.room.audit()).toEqual(books);
});

test.each([
  ['names and addresses', 'First name,Last name,Email\r\nAda,Finch,af@example.org\r\n', '"Last name"'],
  [
    'a gradebook',
    'Student,ID,User ID,Section,Quiz 1\n,,,,\n  Points Possible,,,,10.00\n"Finch, Ada",40211,20260007,7B,8.00\n',
    '"Student", "ID"',
  ],
])('importing a class list of %s changes nothing, and names the headings', async (_, content, found) => {
  const club = await openClub();
  const { code, out } = await club.baize('players', 'import', await fileWith(content));
  expect(code).toBe(1);
  expect(out).toMatch(
    new RegExp(`It has .*${found}.*needs "login", "password" and "chips".\nNothing was changed.$`),
  );
  expect((await club.baize('players', 'list')).out).toMatch(/\n3 players.$/);
});

test('exports are private, safe in a spreadsheet, and import as they were', async () => {
  const club = await openClub();
  const name = '=HYPERLINK("x");@y';
  await club.baize('players', 'edit', 'Wren', '--name', name);
  await club.baize('players', 'reset-password', 'Plover');
  const folder = await newFolder();
  const [dat, csv, json] = ['a.dat', 'a.csv', 'a.json'].map((file) => join(folder, file));
  for (const file of [dat, csv, json]) await club.baize('players', 'export', file);

  expect(parse(await readFile(csv), { bom: true, columns: true })[2]).toMatchObject({
    login: 'Wren',
    name: `'${name}`,
  });
  expect(JSON.parse(await readFile(json, 'utf8')).players[2]).toMatchObject({ ...CLUB[0], name });
  expect((await stat(csv)).mode & 0o777).toBe(0o600);
  for (const file of [dat, csv]) {
    expect(await club.baize('players', 'import', file, '--json')).toMatchObject({
      code: 0,
      json: { unchanged: 3 },
    });
  }
  await expect(club.baize('players', 'export', dat)).rejects.toThrow(/--force/);
});

test('with no server, commands use the private Redis, take in edits and write the file', async () => {
  const dataDir = await newFolder();
  const path = join(dataDir, 'players.dat');
  const run = (...args) => baize(...args, '--data-dir', dataDir);
  await expect(baize('backup', path, '--data-dir', `${dataDir}-typo`)).rejects.toThrow(/no data folder/);
  expect((await run('players', 'list')).out).toBe('0 players.');
  expect(await readdir(dataDir)).toEqual(['redis']);
  await writeFile(path, CLEAN);
  await run('players', 'grant', 'Heron', '5');
  await writeFile(path, (await readFile(path, 'utf8')).replace('|10|', '|11|'));
  await run('players', 'remove', 'Plover');
  expect(await readFile(path, 'utf8')).toBe(
    CLEAN.replace('|1500|', '|1505|')
      .replace('|10|', '|11|')
      .replace(/Plover.*\n/, ''),
  );
  expect((await run('audit', '--json')).json).toMatchObject({ problems: [], chips: { accounts: 1516 } });
});
