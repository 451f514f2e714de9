import { parse } from 'csv-parse/sync';
import { verifyRecord } from '@baize/rules';
import { skipAhead } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';
import { boldly, enterAll, guests, named, netsOf, QUICK, read, readRounds } from './support.js';

const clients = [];
let room;
beforeAll(async () => (room = await startRoom({ limits: { ...QUICK, contestsPerAccount: 3 } })));
afterAll(async () => {
  const { problems } = await room.audit();
  for (const client of clients) client.close();
  await room.stop();
  expect(problems).toEqual([]);
  expect(room.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

const gather = (names, options) => enterAll(room.url, names, options, clients);
const codeOf = (refused) =>
  refused.then(
    () => 'ok',
    ({ code }) => code,
  );
const ledger = () => room.store.redis.xlen(room.store.keys.ledger);

test.each(['highlow', 'pontoon'])('seven play %s to the end, with no balance touched', async (game) => {
  const { contest, entered, players } = await gather(named(7), { game, rounds: 2, hands: 2 });
  const entries = await ledger();
  const playing = Promise.all(entered.map((each) => each.play(boldly)));
  await contest.start();
  const ends = await playing;

  const { standings, status } = await read(room.url, contest.code.toLowerCase());
  expect(status).toBe('finished');
  expect(ends[0].standings).toEqual(standings);
  const rounds = await readRounds(room.url, contest.code);
  const sizes = rounds.map((tables) =>
    tables.map(({ playerIds, handIds }) => [playerIds.length, handIds.length]),
  );
  const round = [4, 3].map((size) => [size, game === 'highlow' ? size : 2]);
  expect(sizes).toEqual([round, round]);
  const nets = netsOf(rounds);
  expect(standings.map(({ chips }) => chips)).toEqual(standings.map(({ playerId }) => 500 + nets[playerId]));
  for (const record of rounds.flat().flatMap(({ records }) => records))
    expect(verifyRecord(record).problems).toEqual([]);
  expect(await ledger()).toBe(entries);
  expect(players.map(({ state }) => state.account.chips)).toEqual(players.map(() => 100));
  expect((await players[0].request('GET /api/me/contests', {})).contests).toMatchObject([
    { code: contest.code, entered: true, rank: ends[0].me.rank },
  ]);
});

test('the export is the standings, with one line for someone who came back, and names that stay text', async () => {
  const names = ['=1+1', '007', 'Mar 5', 'Zoë, "Z"', 'Back', 'Gone'];
  const { contest, entered, players } = await gather(names, { game: 'highlow', rounds: 2, hands: 1 });
  await contest.start();
  await entered[4].withdraw();
  await players[4].enterContest(contest.code);
  await entered[5].withdraw();
  await Promise.all(entered.slice(0, 5).map((each) => each.play(boldly)));

  const { standings } = await read(room.url, contest.code);
  const { body, headers } = await call(room.url, `GET /api/contests/${contest.code}/results.csv`);
  const [heading, ...rows] = parse(body);
  expect(headers.get('content-type')).toMatch(/^text\/csv/);
  expect(heading).toEqual(['rank', 'name', 'chips', 'note', 'after round 1', 'after round 2']);
  const cellOf = (name) => (names.indexOf(name) < 3 ? `'${name}` : name);
  expect(rows.map((row) => row.slice(0, 3))).toEqual(
    standings.map(({ rank, name, chips }) => [`${rank ?? ''}`, cellOf(name), `${chips}`]),
  );
  expect(standings.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(standings.at(-1)).toMatchObject({ name: 'Gone', rank: null, left: 'withdrew' });
});

test('a latecomer joins the next round, and someone who never comes holds nobody up', async () => {
  const { contest, entered } = await gather(['Here', 'Absent'], { game: 'pontoon', rounds: 2, hands: 3 });
  await contest.start();
  const [late, tooLate] = await guests(room.url, ['Late', 'Too late'], clients);
  const playing = Promise.all(
    [entered[0], await late.enterContest(contest.code)].map((each) => each.play(boldly)),
  );
  const watched = await tooLate.watch(contest.state.tables[0].tableId);
  const awaitsOnly = ({ seats, hand, next }) =>
    next
      ? seats.some(({ ready }) => ready)
      : hand.turn.positions.every((at) => hand.players[at].name === 'Absent');
  while (!watched.view.seats.some(({ sittingOut }) => sittingOut)) {
    const view = await watched.until(awaitsOnly);
    await skipAhead(room, 25_000);
    await watched.until((now) => now !== view);
  }
  await playing;

  const rounds = await readRounds(room.url, contest.code);
  expect(rounds.map(([{ playerIds }]) => playerIds.length)).toEqual([2, 3]);
  const first = rounds[1][0].records[0].players.find(({ name }) => name === 'Late');
  const { standings } = await read(room.url, contest.code);
  const [here, absent] = ['Here', 'Absent'].map((name) => standings.find((line) => line.name === name));
  expect(first.startChips).toBe(Math.min(500, Math.floor((here.stacks[0] + absent.stacks[0]) / 2)));
  expect(absent).toMatchObject({ rank: null, absence: 'didNotPlay' });
  expect(await codeOf(tooLate.enterContest(contest.code))).toBe('contest_closed');
});

test('those who watch are shown no hidden card, and cannot sit down', async () => {
  const { contest, entered, host } = await gather(named(2), { game: 'highlow', rounds: 1, hands: 2 });
  await contest.start();
  const { tableId } = contest.state.tables[0];
  const seen = [];
  const tables = [await host.watch(tableId), await (await room.connect()).watch(tableId)];
  for (const table of tables)
    table.on(
      'change',
      ({ view: { hand } }) => hand?.turn && seen.push(...hand.players.map(({ cards }) => cards[0])),
    );
  expect(await codeOf(tables[0].sit())).toBe('not_seated');
  await Promise.all(entered.map((each) => each.play(boldly)));
  expect(new Set(seen)).toEqual(new Set([null]));
});

test('each refusal names its cause', async () => {
  const { contest, entered, host, players } = await gather(['Only'], { game: 'pontoon' });
  const closed = await host.createContest({ game: 'pontoon', guests: false });
  await expect(host.createContest({ game: 'pontoon', rounds: 0 })).rejects.toThrow('1 to 20 rounds');
  await expect(host.createContest({ game: 'pontoon', stack: 5, minBet: 6 })).rejects.toThrow('minimum bet');
  await host.createContest({ game: 'pontoon' });
  const refusals = {
    limit_reached: () => host.createContest({ game: 'pontoon' }),
    no_such_contest: () => players[0].enterContest('XXXX-XXXX'),
    members_only: () => players[0].enterContest(closed.code),
    too_few_players: () => contest.start(),
    not_host: () => entered[0].addBot(),
    barred: () =>
      contest.remove(entered[0].state.me.playerId).then(() => players[0].enterContest(contest.code)),
    not_found: () => host.request('GET /api/contests/:code/rounds/:round', { code: contest.code, round: 1 }),
  };
  for (const [code, ask] of Object.entries(refusals)) expect(await codeOf(ask())).toBe(code);
});

test("a viewer's message does not grow with the field", async () => {
  const { contest } = await gather([], { game: 'pontoon' });
  const sizeWith = async (bots) => {
    while (contest.state.entrants < bots) await contest.addBot();
    const socket = await openSocket(room.url);
    socket.emit('watchContest', { code: contest.code });
    const { length } = JSON.stringify(await nextEvent(socket, 'contest'));
    socket.close();
    return length;
  };
  expect((await sizeWith(10)) * 1.05).toBeGreaterThan(await sizeWith(50));
});

test('guessing is slowed, and shuts out only the guesser', async () => {
  const { contest } = await gather([], { game: 'pontoon' });
  const [guesser, pupil] = await guests(room.url, ['Guesser', 'Pupil'], clients);
  const guesses = Array.from({ length: 30 }, (_, index) => `XXXXXX${10 + index}`);
  const byAccount = await Promise.all(
    guesses.map((code) => codeOf(guesser.request('GET /api/contests/:code', { code }))),
  );
  const byAddress = await Promise.all(guesses.map((code) => codeOf(read(room.url, code))));
  for (const codes of [byAccount, byAddress]) {
    expect(codes.filter((code) => code === 'no_such_contest')).toHaveLength(20);
    expect(codes.filter((code) => code === 'limit_reached')).toHaveLength(10);
  }
  expect(await codeOf(guesser.enterContest(contest.code))).toBe('limit_reached');
  expect((await pupil.enterContest(contest.code)).state.me.name).toBe('Pupil');
  const projector = await room.connect();
  expect((await projector.watchContest(contest.code)).state.entrants).toBe(1);
});

test('a contest that never starts expires, and leaves nothing behind', async () => {
  const { contest, entered } = await gather(['Waiting'], { game: 'pontoon' });
  await skipAhead(room, 24 * 60 * 60_000);
  await expect(entered[0].play(boldly)).rejects.toMatchObject({ code: 'no_such_contest' });
  const { redis, keys } = room.store;
  await eventually(async () => {
    const hashes = [keys.contests, keys.contestAmendments, keys.contestVersions, keys.contestSummaries];
    const left = await Promise.all([
      ...hashes.map((key) => redis.hkeys(key)),
      ...[keys.contestIndex, keys.deadlines].map((key) => redis.zrange(key, 0, -1)),
    ]);
    expect(left.flat().filter((member) => member.includes(contest.code))).toEqual([]);
  });
});
