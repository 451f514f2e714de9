import { EventEmitter, once } from 'node:events';
import { cp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyRecord } from '@baize/rules';
import { boldly, enterAll, QUICK, readRounds } from '../contests/support.js';
import { midHand, playOut, scenario, seat, twoNodes } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { tempFolder } from '../upgrade/releases.js';
import { filesIn, privateRoom } from './support.js';

const LOST = /^Redis has lost writes .* stopped and refunded/;
const lossesIn = ({ logs }) => logs.filter(({ msg }) => LOST.test(msg)).length;
const backupPath = async (keep) => join((await keep(tempFolder())).path, 'room.backup');

/** A table in the middle of a hand and one between hands. `playOn` makes the seeds of both public. */
async function twoTables(keep, nodes) {
  const [playing, waiting] = [await midHand(keep, nodes), await seat(keep, nodes)];
  const { id: handId } = playing.tables[0].view.hand;
  const { commitment } = waiting.tables[0].view.next;
  const published = [];
  return {
    async playOn() {
      for (const { tables } of [playing, waiting])
        published.push((await playOut(tables))[0].result.serverSeed);
    },
    async expectNoSeedUsedAgain(room) {
      await eventually(() => {
        for (const { view } of playing.tables)
          expect(view.hand).toMatchObject({ id: handId, result: { stopped: 'restored' } });
        for (const { view } of waiting.tables)
          expect([view.hand, view.next.commitment]).toEqual([null, expect.not.stringMatching(commitment)]);
        for (const { state } of [...playing.clients, ...waiting.clients])
          expect(state.account.chips).toBe(100);
      });
      const record = await playing.clients[0].request('GET /api/hands/:id', { id: handId });
      expect([record.stopped, verifyRecord(record).problems]).toEqual(['restored', []]);
      for (const { tables } of [playing, waiting]) {
        const [{ id, result }] = await playOut(tables);
        expect(published).not.toContain(result.serverSeed);
        const next = await playing.clients[0].request('GET /api/hands/:id', { id });
        expect([result.stopped, verifyRecord(next).ok]).toEqual([null, true]);
        // A client that saw the first commitment withdrawn can't vouch for the hand, and accuses nobody.
        expect(tables[0].state.check.verdict).toBe('unverified');
        await playOut(tables);
        expect(tables[0].state.check.verdict).toBe('verified');
      }
      expect((await room.audit()).problems).toEqual([]);
    },
  };
}

test.each([
  ['a running server', (room, restore) => restore()],
  ['a stopped one', (room, restore) => room.restart(restore)],
])(
  'a restore under %s refunds the hand in play and deals on no seed that was published',
  scenario(async (keep, _, around) => {
    const { room, run } = await privateRoom(keep);
    const [tables, file] = [await twoTables(keep, [room, room]), await backupPath(keep)];
    expect((await run('backup', file)).out).toContain('2 tables and 1 live hand');
    await tables.playOn();

    await around(room, async () => {
      expect((await run('restore', file, '--force')).out).toContain('stopped and refunded');
    });

    await tables.expectNoSeedUsedAgain(room);
    expect(lossesIn(room)).toBe(0);
  }),
);

test(
  'so it is when Redis comes back without writes that it had acknowledged, and every node says so',
  scenario(async (keep) => {
    const { a, b, redis } = await twoNodes(keep);
    const tables = await twoTables(keep, [a, b]);
    await b.store.redis.save();
    await tables.playOn();

    await redis.restart();

    await eventually(() => expect([a, b].map(lossesIn)).not.toContain(0));
    await tables.expectNoSeedUsedAgain(b);
  }),
);

test(
  'and when a room starts on an older copy of Redis’s files, but not at the start after that',
  scenario(async (keep) => {
    const { room, path } = await privateRoom(keep);
    const files = join(path, 'redis');
    const tables = await twoTables(keep, [room, room]);
    await room.restart(() => cp(files, `${files}-old`, { recursive: true }));
    await tables.playOn();

    await room.restart(async () => {
      await rm(files, { recursive: true });
      await rename(`${files}-old`, files);
    });

    await tables.expectNoSeedUsedAgain(room);
    await eventually(() => expect(lossesIn(room)).toBe(1));
    const live = await midHand(keep, [room, room]);
    await room.restart();
    expect((await playOut(live.tables))[0].result.stopped).toBeNull();
  }),
);

test(
  'and when the whole data folder is put back from a copy',
  scenario(async (keep) => {
    const { room, path } = await privateRoom(keep);
    const tables = await twoTables(keep, [room, room]);
    await room.restart(() => cp(path, `${path}-old`, { recursive: true, preserveTimestamps: true }));
    await tables.playOn();

    await room.restart(async () => {
      await rm(path, { recursive: true });
      await rename(`${path}-old`, path);
    });

    await tables.expectNoSeedUsedAgain(room);
    const live = await midHand(keep, [room, room]);
    await room.restart();
    expect((await playOut(live.tables))[0].result.stopped).toBeNull();
    const copiesSeen = () => room.logs.filter(({ msg }) => msg.includes('has been copied')).length;
    expect(copiesSeen()).toBe(1);

    // Copying over the files keeps their inodes, and gives the note a text from long before its last change.
    await room.restart(async () => {
      const file = join(path, '.redis-reached');
      const note = JSON.parse(await readFile(file, 'utf8'));
      await writeFile(file, JSON.stringify({ ...note, writtenAtMs: note.writtenAtMs - 60_000 }));
    });
    expect(copiesSeen()).toBe(2);
  }),
);

test(
  'a restore leaves a players file that can’t be read as it is, and makes no copy of it',
  scenario(async (keep) => {
    const { room, path, run } = await privateRoom(keep);
    const [file, players] = [await backupPath(keep), join(path, 'players.dat')];
    await run('backup', file);
    await room.restart(async () => {
      await writeFile(players, 'Wren hedgehog');
      expect(Object.values(await run('restore', file, '--force')).join()).toContain('is left as it is');
    });
    const holders = Object.entries(await filesIn(path)).filter(([, text]) => text.includes('hedgehog'));
    expect(holders).toEqual([['players.dat', 'Wren hedgehog']]);
  }),
);

test(
  'a backup counts a contest’s live hand, and after a restore the contest plays on without it',
  scenario(async (keep) => {
    const { room, run } = await privateRoom(keep, QUICK);
    const [clients, file] = [[], await backupPath(keep)];
    await keep({ stop: () => clients.forEach((client) => client.close()) });
    const options = { game: 'pontoon', rounds: 1, hands: 3 };
    const { contest, entered } = await enterAll(room.url, ['Ann', 'Bob'], options, clients);
    const steps = new EventEmitter();
    const [asked, restored] = [once(steps, 'asked'), once(steps, 'restored')];
    const playing = entered.map((each) =>
      each.play((decision) => (steps.emit('asked'), restored.then(() => boldly(decision)))),
    );
    await contest.start();
    await asked;

    expect((await run('backup', file, '--json')).json.liveHands).toBe(1);
    await run('restore', file, '--force');
    steps.emit('restored');

    await Promise.all(playing);
    const [[{ records }]] = await readRounds(room.url, contest.code);
    expect(records.map(({ stopped }) => stopped)).toEqual(['restored', null, null]);
    expect(await room.audit()).toMatchObject({ problems: [], unchecked: [] });
  }),
);
