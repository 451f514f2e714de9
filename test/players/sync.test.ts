import { lstat, mkdir, readFile, rename, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHash } from '@baize/players-dat';
import { Redis } from 'ioredis';
import { clubText, hashOf, rowOf } from '../../packages/players-dat/test/samples.js';
import { eventually } from '../support/eventually.js';
import { baize, betTen, useClubs } from './club.js';

const { openClub, newFolder } = useClubs();
const CLEAN = clubText();
const heronAt = (chips, text = CLEAN) => text.replace('|1500|', `|${chips}|`);
const beside = ({ settings }, suffix) => join(settings.dataDir, `.players.dat.${suffix}`);
/** No file can be made where a folder with something in it stands, not even by root. */
const blockWrites = (club) => mkdir(join(beside(club, 'draft'), 'in-the-way'), { recursive: true });
const allowWrites = (club) => rm(beside(club, 'draft'), { recursive: true });

async function loseRedisData({ room, settings }) {
  const redis = new Redis(room.redis.url);
  await redis.del(await redis.keys(`${settings.redisPrefix}*`));
  redis.disconnect();
}

describe('loading', () => {
  test('with no file, a server on loopback makes the demo accounts, and a wider one warns of them', async () => {
    const club = await openClub(null);
    expect((await club.text()).split('\n').map((row) => row.split('|', 3).join())).toEqual([
      ...[10, 12, 15, 9].map((chips, at) => `p${at + 1},${legacyHash(`p${at + 1}`)},${chips}`),
      '',
    ]);
    expect(club.room.said.join()).toMatch(/demo accounts/);
    await club.baize('players', 'reset-password', 'p2');
    const wide = await openClub(null, { ...club.settings, host: '0.0.0.0' });
    await wide.logged(/demo password no longer works for p1, p3, p4/);
    const bare = await openClub(null, { host: '0.0.0.0' });
    expect((await bare.room.audit()).accounts).toBe(0);
  });

  test('plain passwords are hashed, in the copy too', async () => {
    const table = 'Login\tPassword\tChips\r\nann\topen sesame\t10\r\n';
    const club = await openClub(table);
    expect(await club.text()).toBe(table.replace('open sesame', legacyHash('open sesame')));
    expect(await club.copies()).toEqual([await club.text()]);
    expect((await club.room.connect('ANN', { password: 'open sesame' })).state.account.chips).toBe(10);
  });

  test('so are those in a copy that was there already, even in rows that give no account', async () => {
    const club = await openClub();
    const rows = (hide) =>
      `ann|${hide('open sesame')}|10|||\nann|${hide('second try')}|11|||\nbob|${hide('hunter two')}|lots|||\n`;
    const copy = `${club.path}.copy-20260101T000000Z-0123456789ab`;
    await club.room.restart(() => writeFile(copy, rows(String)));
    expect(await club.copies()).toEqual([rows(legacyHash)]);
  });

  test('a file that is no players file is never written over', async () => {
    const java = Buffer.from('aced0005737200', 'hex');
    const club = await openClub(java);
    await club.room.addPlayer('Rook');
    await club.room.restart();
    await club.logged(/Java-serialized/);
    expect(await readFile(club.path)).toEqual(java);
    await club.save(CLEAN);
    await club.shows(CLEAN + rowOf('Rook', 100));
  });

  test('a linked file stays linked', async () => {
    const [dataDir, elsewhere] = [await newFolder(), await newFolder()];
    await writeFile(join(elsewhere, 'real.dat'), CLEAN);
    await symlink(join(elsewhere, 'real.dat'), join(dataDir, 'players.dat'));
    const club = await openClub(null, { dataDir });
    await club.room.grant('Heron', 1);
    await club.shows(heronAt(1501));
    expect((await lstat(club.path)).isSymbolicLink()).toBe(true);
  });
});

describe('following play', () => {
  test('a result changes only the chips; a stake is not yet a loss; a bad row stays', async () => {
    const text = `Our club\r\n${clubText('|', '\r\n')}Rook|abc|5|||\r\n`;
    const club = await openClub(text);
    await club.logged(/line 5: The password of "Rook"/);
    const { table } = await club.startHand('Heron');
    await club.room.grant('Heron', 5);
    await club.shows(heronAt(1505, text));
    await table.playHand(betTen);
    await club.shows(heronAt(1545, text));
    expect((await stat(club.path)).mode & 0o777).toBe(0o600);
    expect(await club.copies()).toEqual([]);
  });

  test('a log-in updates the date in the four-column layout', async () => {
    const club = await openClub(`Wren|${hashOf('Wren')}| 2016-1-11 |10|\n`);
    await club.room.connect('Wren');
    const now = new Date();
    await club.shows(
      `Wren|${hashOf('Wren')}| ${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()} |10|\n`,
    );
  });

  test('the file alone brings back every registered account, and no guest', async () => {
    const club = await openClub();
    const visitor = await club.room.connect();
    await visitor.request('POST /api/guests', {});
    await visitor.request('POST /api/accounts', { login: 'Rook', password: 'a long password' });
    await club.room.grant('Rook', 23);
    await club.room.restart(() => loseRedisData(club));
    expect(await club.text()).toMatch(/\nRook\|\$argon2id\$[^|]+\|123\|\|\|\n$/);
    expect((await club.room.connect('Rook', { password: 'a long password' })).state.account.chips).toBe(123);
    expect((await club.room.audit()).accounts).toBe(4);

    await loseRedisData(club);
    await eventually(async () => expect(await club.room.chipsOf('Rook')).toBe(123));
  });

  test('of two nodes one writes, and the other takes over', async () => {
    const first = await openClub();
    const second = await openClub(null, first.settings);
    expect([await first.metric('writer'), await second.metric('writer')]).toEqual([1, 0]);
    await first.room.server.stop();
    await second.room.grant('Heron', 1);
    await second.shows(heronAt(1501));
    expect(await second.copies()).toEqual([]);
  });

  test('a node with a file of its own keeps that one', async () => {
    const first = await openClub();
    const second = await openClub(null, { redisPrefix: first.settings.redisPrefix });
    await first.room.grant('Heron', 1);
    await first.shows(heronAt(1501));
    await second.shows(expect.stringContaining('|1501|'));
  });

  test('a start waits out the lock of a writer that died on another machine', async () => {
    const club = await openClub();
    const redis = new Redis(club.room.redis.url);
    const [lock] = await redis.keys(`${club.settings.redisPrefix}players-file:writer:*`);
    await club.room.restart(async () => {
      await club.save(heronAt(3));
      await redis.set(lock, 'dead 1 elsewhere', 'PX', 500);
    });
    redis.disconnect();
    expect(await club.room.chipsOf('Heron')).toBe(3);
  });
});

describe('an edit made while the server was stopped', () => {
  test('is merged row by row, and chips become a correction', async () => {
    const club = await openClub();
    const edited = heronAt(1400).replace('Zoë Marsh', 'Zoë Fen').replace(hashOf('Wren'), hashOf('new'));
    const withoutPlover = edited.replace(/Plover.*\n/, '') + rowOf('Rook', 7);
    await club.room.restart(() => club.save(withoutPlover));
    expect(await club.text()).toBe(withoutPlover + /Plover.*\n/.exec(CLEAN)[0]);
    expect((await club.room.connect('Wren', { password: 'pw-new' })).state.account.name).toBe('Zoë Fen');
    const { json } = await club.baize('players', 'show', 'Heron', '--json');
    expect(json.ledger.at(-1)).toMatchObject({ amount: -100, reason: 'correction', balance: 1400 });
  });

  test('adds to what the file had not yet seen, stops at zero, and counts once however often it is read', async () => {
    const club = await openClub();
    await blockWrites(club);
    await club.room.grant('Heron', 40);
    await club.room.grant('Wren', -8);
    await club.room.restart(() => club.save(heronAt(2000).replace('|10|', '|1|') + rowOf('Rook', 7)));
    await club.room.grant('Rook', 1);
    await club.room.restart();
    await allowWrites(club);
    await club.shows(heronAt(2040).replace('|10|', '|0|') + rowOf('Rook', 8));
  });

  test.each([
    ['before', (club, old) => rename(club.path, beside(club, 'draft')).then(() => club.save(old.file))],
    ['after', () => undefined],
  ])('is told from a crash just %s the file was replaced', async (when, undoRename) => {
    const club = await openClub();
    const old = { file: await club.text(), record: await readFile(beside(club, 'last-write')) };
    await club.room.grant('Heron', 40);
    await club.room.restart(async () => {
      await rename(beside(club, 'last-write'), beside(club, 'last-write.draft'));
      await writeFile(beside(club, 'last-write'), old.record);
      await undoRename(club, old);
      expect(await club.text()).toBe(heronAt(when === 'before' ? 1500 : 1540));
      await club.save((await club.text()).replace('|10|', '|11|'));
    });
    expect(await club.text()).toBe(heronAt(1540).replace('|10|', '|11|'));
  });

  test('with no record to merge against, is kept and not applied', async () => {
    const club = await openClub();
    await club.room.restart(() => Promise.all([club.save(heronAt(3)), rm(beside(club, 'last-write'))]));
    expect([await club.text(), ...(await club.copies())]).toEqual([CLEAN, heronAt(3)]);
  });
});

describe('an edit made while it runs', () => {
  test('makes accounts of new rows, and a stale window undoes nothing until the logged command is run', async () => {
    const club = await openClub();
    await club.room.grant('Heron', 40);
    await club.shows(heronAt(1540));
    const stale = CLEAN + rowOf('Rook', 7);
    await club.save(stale);
    await club.shows(heronAt(1540, stale));
    expect(await club.room.chipsOf('Rook')).toBe(7);
    expect(await club.copies()).toEqual([stale]);

    await club.room.grant('Rook', 1);
    const message = await club.logged(/Changes to Heron were not applied/);
    await baize(...message.split('run: baize ')[1].split(' '));
    await club.shows(CLEAN + rowOf('Rook', 8));
  });

  test('stays unapplied after a restart that came before the next write', async () => {
    const club = await openClub();
    await blockWrites(club);
    await club.save(heronAt(3));
    await club.logged(/Kept/);
    await club.room.restart(() => allowWrites(club));
    expect(await club.text()).toBe(CLEAN);
  });

  test('deletes nobody, and brings back nobody who was removed', async () => {
    const club = await openClub();
    await club.baize('players', 'remove', 'Wren');
    const remaining = CLEAN.replace(/Wren.*\n/, '');
    await club.shows(remaining);
    await club.save(CLEAN.replace(/Plover.*\n/, ''));
    await club.shows(remaining);
    await club.logged(/no usable row for Plover/);
  });

  test('that spoils a row leaves it in the file, beside a good one', async () => {
    const club = await openClub();
    await club.save(heronAt('lots'));
    await club.shows(heronAt('lots') + /Heron.*\n/.exec(CLEAN)[0]);
    expect(await club.metric('problems')).toBe(1);
  });
});

test('trouble with the file shows in logs and metrics, stops no play, and is caught up with', async () => {
  const text = `Our club\n${CLEAN}`;
  const club = await openClub(text);
  await blockWrites(club);
  const { table } = await club.startHand('Heron');
  await table.playHand(betTen);
  await club.logged(/Cannot keep .* up to date/);
  expect(await club.metric('failures_total')).toBeGreaterThan(0);
  expect(await club.metric('behind_seconds')).toBeGreaterThan(0);
  await allowWrites(club);
  await club.shows(heronAt(1540, text));

  await rm(club.path);
  await club.shows(heronAt(1540, text));
  expect([await club.metric('surprises_total{kind="gone"}'), await club.metric('behind_seconds')]).toEqual([
    1, 0,
  ]);

  await club.save('\0'.repeat(500));
  await club.shows(heronAt(1540, text));
  expect(await club.copies()).toEqual([]);
});

test('a file that can’t be read is neither copied nor written over, until it is mended or deleted', async () => {
  const club = await openClub();
  const unreadable = 'login,password,wealth so far\nWren,a quiet hedge,5\n';
  const { table } = await club.startHand('Heron');
  await club.save(unreadable);
  await club.logged(/names no chips column.*left as it is/);
  await table.playHand(betTen);
  await club.room.restart();
  expect([await club.text(), await club.copies()]).toEqual([unreadable, []]);

  await rm(club.path);
  await club.shows(heronAt(1540));
  expect(await club.copies()).toEqual([]);
});

test('an edit that takes more than the balance leaves a stack alone, and its notice says what was taken', async () => {
  const club = await openClub();
  const heron = await club.room.connect('Heron');
  await heron.sit((await heron.createTable({ game: 'holdem' })).id, { buyIn: 200 });
  await eventually(async () => expect(await club.text()).toMatch(/^Heron.*\|1500\|/m));
  await club.room.restart(async () => club.save(heronAt(50, await club.text())));
  expect((await heron.request('GET /api/me', {})).notices).toMatchObject([
    { kind: 'chipsTaken', params: { amount: 1300 } },
  ]);
});
