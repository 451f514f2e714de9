import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHash } from '@baize/players-dat';
import { clubText, rowOf } from '../../packages/players-dat/test/samples.js';
import { betTen, useClubs, WINNING_DECK } from '../players/club.js';
import { eventually } from '../support/eventually.js';

const { openClub, newFolder } = useClubs();
const CLEAN = clubText();
const text = `Our club\n${CLEAN}Crow|bad|1|||\n`;
const backupPath = async () => join(await newFolder(), 'room.backup');

async function fileWith(content) {
  const path = await backupPath();
  await writeFile(path, content);
  return path;
}

async function winNextHand(club, tableId) {
  const table = await (await club.room.connect('Heron')).watch(tableId);
  await table.until(({ hand }) => hand.result?.stopped);
  club.room.stackDeck(WINNING_DECK);
  await table.playHand(betTen);
  await club.shows(text.replace('|1500|', '|1540|'));
}

test('a table plays on in another room, whose file has the same form', async () => {
  const [club, file] = [await openClub(text), await backupPath()];
  const { table } = await club.startHand('Heron');
  expect((await club.baize('backup', file, '--json')).json).toMatchObject({ accounts: 3, liveHands: 1 });
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  const other = await openClub(null, { host: '0.0.0.0' });
  await other.room.restart(() => other.baize('restore', file));
  await winNextHand(other, table.id);
});

test('restoring over data needs --force, and a running server follows it back', async () => {
  const [club, file] = [await openClub(text), await backupPath()];
  const { client, table } = await club.startHand('Heron');
  await club.baize('backup', file);
  await table.playHand(betTen);
  await club.room.addPlayer('Rook');
  const later = text.replace('|1500|', '|1540|') + rowOf('Rook', 100);
  await club.shows(later);

  await expect(club.baize('restore', file)).rejects.toThrow(/4 accounts.*--force/);
  await club.baize('restore', file, '--force');
  await club.shows(text);
  expect(await club.copies()).toEqual([later.replace('|bad|', `|sha256:${legacyHash('bad')}|`)]);
  await eventually(() => expect(client.state.account.chips).toBe(1500));
  await winNextHand(club, table.id);
});

test('every backup taken while chips move is balanced', async () => {
  const club = await openClub(
    CLEAN + Array.from({ length: 1200 }, (_, at) => rowOf(`extra${at}`, at)).join(''),
  );
  let moving = true;
  const moves = (async () => {
    while (moving) await club.room.grant('Wren', 1);
  })();
  const files = [await backupPath(), await backupPath()];
  try {
    for (const file of files) await club.baize('backup', file);
  } finally {
    moving = false;
    await moves;
  }
  for (const file of files) {
    await club.baize('restore', file, '--force');
    expect(await club.room.audit()).toMatchObject({ accounts: 1203, problems: [] });
  }
  expect((await club.room.store.redis.keys('*')).filter((key) => /backup|restore/.test(key))).toEqual([]);
});

test('a backup that would fill Redis is refused', async () => {
  const club = await openClub();
  const { redis } = club.room.store;
  const [, used] = /used_memory:(\d+)/.exec(await redis.info('memory'));
  await redis.set('ballast', 'x'.repeat(8 * 2 ** 20));
  await redis.config('SET', 'maxmemory', Number(used) + 14 * 2 ** 20);
  const refusal = await club.baize('backup', await backupPath()).catch((error) => error);
  await redis.config('SET', 'maxmemory', 0);
  await redis.del('ballast');
  expect(refusal.message).toMatch(/Raise its maxmemory/);
});

test('a damaged backup is named and changes nothing', async () => {
  const [club, file] = [await openClub(), await backupPath()];
  await club.baize('backup', file);
  await club.room.grant('Wren', 1);
  const whole = await readFile(file);
  for (const content of [whole.subarray(0, -4), whole.subarray(0, 200), CLEAN, '']) {
    await expect(club.baize('restore', await fileWith(content), '--force')).rejects.toThrow(
      /damaged|not a Baize backup/,
    );
  }
  await expect(club.baize('restore', `${file}.none`)).rejects.toThrow(/can't be read/);
  expect(await club.room.chipsOf('Wren')).toBe(11);
});

test('text that some readers take for the end of a line comes back whole', async () => {
  const [club, file] = [await openClub(), await backupPath()];
  const { redis, keys } = club.room.store;
  const odd = `a\u2028b\u2029c\rd\u0085e ${'王'.repeat(200_000)}`;
  await redis.hset(keys.leagues, 'odd', odd);
  await club.baize('backup', file);
  await redis.del(keys.leagues);
  await club.baize('restore', file, '--force');
  expect((await redis.hget(keys.leagues, 'odd')) === odd).toBe(true);
});
