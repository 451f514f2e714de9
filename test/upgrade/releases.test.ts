import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseHandRecord } from '@baize/protocol';
import { verifyRecord } from '@baize/rules';
import { audit as auditOf, operator } from '@baize/server';
import { plainly } from '../client/support.js';
import { scenario } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { breaks, describeInterface } from './interface.js';
import { fixturesOf, KEEP_EVERYTHING, releaseNames, tempFolder } from './releases.js';
import { expectWholeSchool } from './school.js';

const VERIFIED = { ok: true, problems: [] };
const SILENT = { say: () => undefined, progress: () => () => undefined };

const settingsOf = ({ path }) => ({
  dataDir: path,
  redisUrl: null,
  redisPrefix: 'baize:',
  playersFile: null,
});
const inRoom = (folder, access, command) => operator.inRoom(settingsOf(folder), SILENT, access, command);
const serve = (folder) =>
  startRoom({
    redis: {},
    settings: settingsOf(folder),
    limits: { ...KEEP_EVERYTHING, botDelayMs: 1, contestBreakMs: 1 },
  });

/** After a restore, the hands that were in play are refunded. Otherwise they are played to their end. */
async function expectWholeRoom(keep, folder, release, { isRestored }) {
  const { members, banned, tokens, players, audit, hands, tables } = release.room;
  const { connect, request } = await release.library();
  expect(await inRoom(folder, 'look', ({ store }) => auditOf(store))).toMatchObject(audit);
  expect(await inRoom(folder, 'look', (context) => operator.listPlayers(context, true))).toMatchObject(
    players.players,
  );
  const room = await keep(serve(folder));
  if (isRestored)
    await eventually(async () =>
      expect(await inRoom(folder, 'look', (context) => operator.listPlayers(context, true))).toMatchObject(
        players.players.map(({ chips, staked }) => ({ chips: chips + staked, staked: 0 })),
      ),
    );
  expect(await readFile(join(folder.path, 'players.dat'), 'utf8')).toBe(release.read('data/players.dat'));
  for (const id of hands)
    expect(await request(room, 'GET /api/hands/:id', { id })).toEqual(
      JSON.parse(release.read(`records/${id}.json`)),
    );
  for (const member of members)
    expect((await request(room, 'POST /api/sessions', member)).account.login).toBe(member.login);
  await expect(request(room, 'POST /api/sessions', banned)).rejects.toMatchObject({ code: 'banned' });

  const clients = await Promise.all(tokens.map((token) => keep(connect(room.url, { token }))));
  for (const { id, invite, views } of tables) {
    const seats = await Promise.all(clients.map((client) => client.watch(id, { invite })));
    if (!isRestored) expect(seats.map(({ view }) => view)).toMatchObject(views);
    const [finished] = await Promise.all(seats.map((seat) => seat.playHand(plainly)));
    expect([finished.number, finished.result.stopped]).toEqual([
      views[0].hand.number + Number(isRestored),
      null,
    ]);
    const record = await request(room, 'GET /api/hands/:id', { id: views[0].hand.id });
    expect([record.stopped, verifyRecord(record)]).toEqual([isRestored ? 'restored' : null, VERIFIED]);
  }
  if (release.room.school) await expectWholeSchool(keep, room, release);
  expect(await room.audit()).toMatchObject({ problems: [], chips: { pots: 0 } });
  expect(room.logs.filter(({ level }) => level !== 'info')).toEqual([]);
}

describe.each(releaseNames())('release %s', (name) => {
  const release = fixturesOf(name);

  test('all that it exported, and its commands, flags, routes and events, are still there', async () => {
    const now = await describeInterface(fileURLToPath(new URL('../../', import.meta.url)));
    expect(breaks(release.read('interface.txt').trim().split('\n'), now)).toEqual([]);
  });

  test(
    'its data folder opens whole, and its own client finishes the hands in play',
    scenario(async (keep) =>
      expectWholeRoom(keep, await keep(release.copyDataFolder()), release, { isRestored: false }),
    ),
  );

  test(
    'so does its backup, in which those hands are stopped and refunded',
    scenario(async (keep) => {
      const folder = await keep(tempFolder());
      await inRoom(folder, 'replace', (room) => operator.restore(room, release.pathOf('room.backup'), false));
      await expectWholeRoom(keep, folder, release, { isRestored: true });
    }),
  );

  test(
    'its players file alone brings back the members, with their stakes',
    scenario(async (keep) => {
      const folder = await keep(release.copyDataFolder());
      for (const name of ['redis', 'redis.marker'])
        await rm(join(folder.path, name), { recursive: true, force: true });
      const room = await keep(serve(folder));
      for (const { login, password } of release.room.members) {
        const { chips, staked } = release.room.players.players.find((player) => player.login === login);
        expect((await room.connect(login, { password })).state.account.chips).toBe(chips + staked);
      }
    }),
  );

  test('its hand records are read and verified', async () => {
    const files = await readdir(release.pathOf('records'));
    const records = files.map((file) => parseHandRecord(JSON.parse(release.read(`records/${file}`))).record);
    expect(records.map((record) => [record.game, verifyRecord(record)]).sort()).toEqual([
      ['highlow', VERIFIED],
      ['pontoon', VERIFIED],
    ]);
  });

  test(
    'its client enters, opens a table of each game, plays a hand and verifies it',
    scenario(async (keep) => {
      const old = await release.library();
      const room = await keep(startRoom({ limits: { botDelayMs: 1 } }));
      const [client, friend] = [
        await keep(old.connect(room.url, { guest: true })),
        await room.addPlayer('ann'),
      ];
      const modern = await room.connect(friend.login);
      for (const game of old.GAME_IDS) {
        const { id } = await client.createTable({ game, maxBet: 10 });
        const seats = [await client.sit(id), await modern.sit(id)];
        await seats[0].addBot();
        const [hand] = await Promise.all(seats.map((seat) => seat.playHand(plainly)));
        expect(seats[0].state.check.verdict).toBe('verified');
        expect(old.verifyRecord(await client.request('GET /api/hands/:id', { id: hand.id }))).toEqual(
          VERIFIED,
        );
      }
      expect(client.state.account.chips).toBe(await room.chipsOf(client.state.account.login));
    }),
  );
});

test.each([
  ['a flag that has gone', ['command a', 'command a --b'], ['command a'], ['gone: command a --b']],
  ['a field that is now needed', ['route a'], ['route a', 'route a NEEDS b'], ['new: route a NEEDS b']],
  ['a field that is no longer needed', ['route a', 'route a NEEDS b'], ['route a'], []],
  ['a new route', [], ['route a', 'route a NEEDS b'], []],
])('comparing interfaces, with %s', (_, before, now, found) => expect(breaks(before, now)).toEqual(found));
