import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { connect } from '@baize/client';
import { verifyRecord } from '@baize/rules';
import { findAccount } from '../../packages/server/src/accounts/directory.js';
import { backUp } from '../../packages/server/src/operator/backup/backup.js';
import { finishErasures } from '../../packages/server/src/operator/erasure/erase.js';
import { removePlayer } from '../../packages/server/src/operator/staff/account-commands.js';
import { Store } from '../../packages/server/src/redis/store.js';
import { plainly } from '../client/support.js';
import { boldly, QUICK } from '../contests/support.js';
import { scenario } from '../faults/support.js';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';
import { tempFolder } from '../upgrade/releases.js';
import { contentsOf, filesIn, privateRoom, readBackup } from './support.js';

const LOGIN = 'quillfox';
const HER_LOGIN = /quillfox.{0,100}/gi;
const ALL_OF_HER = /(quillfox|idabel|rookwood|marzipan).{0,100}/gi;

const tracesIn = (places, pattern) =>
  Object.entries(places).flatMap(([place, held]) =>
    (JSON.stringify(held).match(pattern) ?? []).slice(0, 2).map((text) => `${place}: ${text}`),
  );

/** One person leaves her name or her words in every way that the room offers. All her words have "marzipan" in them. */
async function leaveTraces(room) {
  const teacher = await connectStaff(room);
  const staff = (route, body) => teacher.request(route, body);
  const { id } = await room.addPlayer(LOGIN);
  await room.addPlayer('bob');
  await staff('POST /api/staff/people/name', { id, name: 'Idabel Rookwood' });
  await staff('POST /api/staff/people/role', { ids: [id], staff: true });
  await call(room.url, 'POST /api/sessions', { body: { login: LOGIN, password: 'wrong' } });
  const [ida, bob] = [await room.connect(LOGIN), await room.connect('bob')];
  await ida.request('POST /api/staff/announcement', { text: 'Marzipan for all', minutes: 10 });

  const handIds = [];
  async function play(opener, options, players) {
    const table = await opener.createTable({ game: 'pontoon', ...options });
    const seats = await Promise.all(
      players.map((each) => each.sit(table.id, { invite: table.state.invite })),
    );
    const [hand] = await Promise.all(seats.map((seat) => seat.playHand(plainly)));
    if (!options.private) handIds.push(hand.id);
    return seats;
  }
  const [hers, his] = await play(ida, { name: `${LOGIN}’s table` }, [ida, bob]);
  await play(ida, { name: 'Marzipan night', private: true, game: 'highlow' }, [ida]);
  const [closed] = await play(ida, { name: `${LOGIN}’s table 2` }, [bob]);
  await staff('POST /api/staff/tables/close', { tableId: closed.id });
  const [chinese] = await play(ida, { name: `${LOGIN}的牌桌` }, [bob]);
  const [party] = await play(ida, { name: 'Marzipan party' }, [bob]);
  for (const { id: tableId } of [chinese, party]) await staff('POST /api/staff/tables/close', { tableId });
  const unplayed = await ida.createTable({ game: 'pontoon', name: 'Marzipan, renamed' });
  await staff('POST /api/staff/tables/rename', { tableId: unplayed.id, name: 'Cards' });
  const [left] = await play(bob, { name: 'Bob’s own' }, [ida, bob]);
  await left.say('marzipan was here');
  await left.leave();
  const visited = await ida.sit((await bob.createTable({ game: 'highlow' })).id);
  await visited.leave();
  await hers.say('marzipan, deleted');
  const [line] = (await staff('GET /api/staff/chat', {})).lines.filter(({ text }) => /deleted/.test(text));
  await staff('POST /api/staff/chat/delete', { tableId: line.tableId, lineId: line.id });

  const [cashedOut] = await play(bob, { game: 'holdem', freeChips: true }, [ida, bob]);
  await cashedOut.leave();

  await staff('POST /api/staff/class/assign', { class: '7B', login: LOGIN });
  const bot = { id: 'her-own-bot', name: 'Marzipan bot', game: 'pontoon', language: 'python', keep: true };
  for (const code of ['# marzipan', '# more marzipan'])
    await ida.request('POST /api/me/bots/save', { ...bot, code });
  await ida.request('POST /api/me/bots/hand-in', { id: bot.id, handedIn: true });
  const result = { playerId: id, mean: 1, interval: [0, 2], hands: 1, decisions: 1, failures: 0 };
  await staff('POST /api/staff/leagues', {
    ...{ class: '7B', game: 'pontoon', seed: 'seed', hands: 1, deals: 1 },
    results: [{ ...result, forfeited: false, place: 1, places: [1, 1] }],
  });

  async function contest(host, name) {
    const made = await host.createContest({ game: 'pontoon', rounds: 1, hands: 2, name });
    const entered = await Promise.all([ida, bob].map((each) => each.enterContest(made.code)));
    await made.start();
    return { code: made.code, made, entered };
  }
  const finished = await contest(ida, 'Marzipan cup');
  await Promise.all(finished.entered.map((each) => each.play(boldly)));
  await finished.made.again();
  const running = await contest(teacher, 'Friday');
  await (await ida.contestChat(running.code)).say('marzipan to all tables');
  await ida.createContest({ game: 'pontoon', format: 'knockout', name: `${LOGIN}’s contest` });
  const calledOff = await ida.createContest({ game: 'pontoon', name: 'Marzipan, called off' });
  await bob.enterContest(calledOff.code);
  await calledOff.remove(bob.state.account.id);
  await calledOff.end();
  const elsewhere = await teacher.createContest({ game: 'pontoon' });
  await ida.enterContest(elsewhere.code);
  await elsewhere.remove(id);
  await Promise.all([hers.ready(), his.ready()]);
  await his.until(({ hand }) => hand.number === 2);
  return { id, teacher, bob, his, handIds, codes: [finished.code, running.code] };
}

async function everywhere(keep, { room, path, run }) {
  const file = join((await keep(tempFolder())).path, 'new.backup');
  await run('backup', file);
  const files = Object.entries(await filesIn(path)).filter(([name]) => !name.startsWith('backups/'));
  return {
    ...(await contentsOf(room.store.redis)),
    ...Object.fromEntries(files),
    backup: await readBackup(file),
  };
}

async function expectSoundRecords(room, { bob, handIds }) {
  for (const id of handIds)
    expect(verifyRecord(await bob.request('GET /api/hands/:id', { id }))).toEqual({ ok: true, problems: [] });
  expect(await room.audit()).toMatchObject({ problems: [], unchecked: [] });
}

test(
  'removing someone leaves no trace of them in Redis, its file, the players file, its copies or a new backup',
  scenario(async (keep) => {
    const own = await privateRoom(keep, QUICK);
    const { room, path } = own;
    const left = await leaveTraces(room);
    const playersFile = join(path, 'players.dat');
    await eventually(async () => expect(await readFile(playersFile, 'utf8')).toContain('Rookwood'));
    const oldFile = await readFile(playersFile);
    await writeFile(`${playersFile}.copy-20260101T000000Z-0123456789ab`, oldFile);
    const places = new Set(tracesIn(await everywhere(keep, own), ALL_OF_HER).map((at) => at.split(': ')[0]));
    const keys = [
      'hands',
      'tables',
      'listings',
      'contests',
      'contestSummaries',
      'staffLog',
      'chat',
      'people',
      'bots',
    ];
    expect([...places]).toEqual(
      expect.arrayContaining([...keys.map((key) => `baize:${key}`), 'backup', expect.stringMatching(/aof$/)]),
    );

    await left.teacher.request('POST /api/staff/people/remove', { ids: [left.id] });

    await eventually(async () => expect(tracesIn(await everywhere(keep, own), ALL_OF_HER)).toEqual([]), 4000);
    await eventually(() => expect(JSON.stringify(left.his.view)).not.toContain(LOGIN));
    const csv = await left.bob.request('GET /api/contests/:code/results.csv', { code: left.codes[0] });
    expect(csv).toMatch(/,Former player \d{4},/);
    expect((await left.his.playHand(plainly)).result.stopped).toBeNull();
    await expectSoundRecords(room, left);

    await room.restart(() => writeFile(playersFile, oldFile));
    expect(await findAccount(room.store, LOGIN)).toBeNull();
    expect(tracesIn(await everywhere(keep, own), ALL_OF_HER)).toEqual([]);
  }),
);

test(
  'the command erases with no server running',
  scenario(async (keep) => {
    const { room, path, run } = await privateRoom(keep, QUICK);
    const left = await leaveTraces(room);
    await room.restart(async () => {
      await run('players', 'remove', LOGIN);
      const files = Object.entries(await filesIn(path)).filter(([name]) => !name.startsWith('backups/'));
      expect(tracesIn(Object.fromEntries(files), ALL_OF_HER)).toEqual([]);
    });
    await expectSoundRecords(room, left);
  }),
);

test(
  'a renamed member’s old login is gone, and an old players file does not bring it back',
  scenario(async (keep) => {
    const own = await privateRoom(keep, QUICK);
    const { room, path } = own;
    const left = await leaveTraces(room);
    const playersFile = join(path, 'players.dat');
    await eventually(async () => expect(await readFile(playersFile, 'utf8')).toContain(LOGIN));
    const oldFile = await readFile(playersFile);

    await left.teacher.request('POST /api/staff/people/rename', { ids: [left.id], name: 'brave.otter' });

    await eventually(async () => expect(tracesIn(await everywhere(keep, own), HER_LOGIN)).toEqual([]), 4000);
    await eventually(() => expect(left.his.view.options.name).toBe('brave.otter’s table'));
    const { tables } = await left.teacher.request('GET /api/staff/tables', {});
    expect(tables.map(({ options }) => options.name)).toContain('Marzipan night');
    await expectSoundRecords(room, left);
    await room.restart(() => writeFile(playersFile, oldFile));
    expect(await findAccount(room.store, LOGIN)).toBeNull();
    expect(await readFile(playersFile, 'utf8')).toMatch(/^brave\.otter\|.*Rookwood/m);
  }),
);

test(
  'the copy that a backup is reading does not keep an erased name in Redis’s file',
  scenario(async (keep) => {
    const own = await privateRoom(keep);
    const { room } = own;
    const teacher = await connectStaff(room);
    const { id } = await room.addPlayer(LOGIN);
    const store = await keep(Store.open(room.store.options));
    const run = store.run.bind(store);
    jest.spyOn(store, 'run').mockImplementation(async (...work) => {
      const replies = await run(...work);
      if (work[0][0]?.[0] === 'COPY') await teacher.request('POST /api/staff/people/remove', { ids: [id] });
      return replies;
    });

    const older = join((await keep(tempFolder())).path, 'older.backup');
    await backUp({ store, disk: null, progress: () => () => undefined }, older);

    expect(JSON.stringify(await readBackup(older))).toContain(LOGIN);
    await eventually(async () => expect(tracesIn(await everywhere(keep, own), HER_LOGIN)).toEqual([]), 4000);
  }),
);

test(
  'a removal that is killed before any one of its writes leaves the account whole, or is finished by whoever comes next',
  scenario(async (keep) => {
    const room = await keep(startRoom({ limits: QUICK }));
    const { id } = await leaveTraces(room);
    await room.server.stop();
    const store = await keep(Store.open(room.store.options));
    const { redis } = store;
    const keys = await redis.keys('*');
    const dumps = await Promise.all(keys.map((key) => redis.dumpBuffer(key)));
    let writesLeft;
    for (const method of ['run', 'write']) {
      const real = store[method].bind(store);
      jest
        .spyOn(store, method)
        .mockImplementation((...work) =>
          writesLeft-- > 0 ? real(...work) : Promise.reject(new Error('killed')),
        );
    }

    let [finishedLater, isDone] = [0, false];
    for (let allowed = 0; !isDone; allowed++) {
      await redis.flushall();
      await Promise.all(keys.map((key, index) => dumps[index] && redis.restore(key, 0, dumps[index])));
      writesLeft = allowed;
      isDone = await removePlayer({ store }, { id }).then(Boolean, () => false);
      writesLeft = Infinity;
      await finishErasures(store);
      const traces = tracesIn(await contentsOf(redis), ALL_OF_HER);
      if (await redis.hexists(store.keys.accounts, id))
        expect(JSON.stringify(await redis.hvals(store.keys.contests))).toContain('Marzipan cup');
      else {
        expect({ allowed, traces }).toEqual({ allowed, traces: [] });
        finishedLater++;
      }
    }
    expect(finishedLater).toBeGreaterThan(10);
  }),
);

test(
  'a guest is erased too, and another guest of the same name is left alone',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const teacher = await connectStaff(room);
    const guests = [];
    for (const count of [1, 2]) {
      const guest = await keep(connect(room.url, { guest: true, name: 'Sam' }));
      const table = await guest.createTable({ game: 'pontoon', name: `Sam’s table ${count}` });
      await table.sit();
      guests.push({ id: guest.state.account.id, table, handId: (await table.playHand(plainly)).id });
    }

    await teacher.request('POST /api/staff/people/remove', { ids: [guests[0].id] });

    const records = await Promise.all(
      guests.map(({ handId: id }) => teacher.request('GET /api/hands/:id', { id })),
    );
    expect(records.map(({ tableName, players }) => [tableName, players[0].name])).toEqual([
      ['Pontoon', expect.stringMatching(/^Former player/)],
      ['Sam’s table 2', 'Sam'],
    ]);
    expect(JSON.stringify(await teacher.request('GET /api/staff/log', {}))).not.toContain('Sam');
  }),
);

test.each([
  ['remove', {}],
  ['ban', { banned: true }],
])(
  'a closed table’s name is found by "%s" when all that expires has gone',
  scenario(async (keep, action, body) => {
    const room = await keep(startRoom());
    const teacher = await connectStaff(room);
    const [{ id }] = [await room.addPlayer(LOGIN), await room.addPlayer('bob')];
    const { id: tableId } = await (
      await room.connect(LOGIN)
    ).createTable({ game: 'pontoon', name: 'Marzipan' });
    const hand = await (await (await room.connect('bob')).sit(tableId)).playHand(plainly);
    await teacher.request('POST /api/staff/tables/close', { tableId });
    const { redis } = room.store;
    for (const key of await redis.keys('*')) if ((await redis.ttl(key)) > 0) await redis.del(key);

    await teacher.request(`POST /api/staff/people/${action}`, { ids: [id], ...body });

    expect((await teacher.request('GET /api/hands/:id', { id: hand.id })).tableName).toBe('Pontoon');
  }),
);
