import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainly } from '../client/support.js';
import { readRounds } from '../contests/support.js';
import { startRoom } from '../support/room.js';
import { baize as inTerminal } from '../terminal/support.js';
import { baize, folder, MODULE, moduleBot, PYTHON, shellBot } from './support.js';

let room;
beforeAll(
  async () => (room = await startRoom({ limits: { contestBreakMs: 1, nextHandPauseMs: 1, botDelayMs: 1 } })),
);
afterAll(() => room.stop());

const bot = (...args) => baize('bot', ...args, '--url', room.url, '--delay-ms', 0);
const person = async (login) => room.connect((await room.addPlayer(login)).login);
const namesAt = ({ seats }) => seats.flatMap((seat) => seat?.name ?? []);

test.concurrent('a bot opens a table, plays its hands and leaves', async () => {
  const { code, stdout } = await bot('builtin', '--game', 'pontoon', '--hands', 3, '--name', 'Solo');
  expect(code).toBe(0);
  expect(stdout).toMatch(/Playing as Solo \(bot\)[^]*Hand 1: .*\nHand 2: .*\nHand 3: .* Chips: \d+\n$/);
  const [, id] = /\/t\/(\w+)/.exec(stdout);
  expect(namesAt((await (await room.connect()).watch(id)).view)).toEqual([]);
});

test.concurrent(
  'beside a person it is marked at the table and in the record, and is in no ranking',
  async () => {
    const ann = await person('ann');
    const table = await ann.createTable({ game: 'highlow', maxBet: 10, waitForHost: true });
    await table.sit();
    const run = bot(PYTHON, '--table', table.id, '--hands', 1, '--name', 'Ada');
    await table.until(({ seats }) => seats.some((seat) => seat?.name === 'Ada (bot)' && seat.ready));
    await table.start();
    const { id } = await table.playHand(plainly);
    expect(await run).toMatchObject({ code: 0, stderr: '' });

    const { players } = await ann.request('GET /api/hands/:id', { id });
    expect(players.map(({ name }) => name)).toEqual(['ann', 'Ada (bot)', 'Dealer']);
    const boards = JSON.stringify(await ann.request('GET /api/leaderboard', {}));
    expect([boards.includes(players[0].playerId), boards.includes(players[1].playerId)]).toEqual([
      true,
      false,
    ]);
  },
);

test.concurrent('a module, a program and a person play a contest to its end', async () => {
  const [host, cy] = [await person('host'), await person('cy')];
  const contest = await host.createContest({ game: 'highlow', rounds: 2, hands: 3 });
  const runs = [MODULE, PYTHON].map((source) => bot(source, '--contest', contest.code));
  const playing = (await cy.enterContest(contest.code)).play(plainly);
  await contest.until(({ entrants }) => entrants === 3);
  await contest.start();

  const { standings } = await playing;
  expect(standings.map(({ name }) => name).sort()).toEqual([
    ...Array(2).fill(expect.stringMatching(/^bot.* \(bot\)/)),
    'cy',
  ]);
  for (const { code, stdout } of await Promise.all(runs)) {
    const [, name] = /Entered .* as (.*?): /.exec(stdout);
    const { rank, chips } = standings.find((standing) => standing.name === name);
    expect([code, stdout.trim().split('\n').at(-1)]).toEqual([
      0,
      `Finished in place ${rank} of 3, with ${chips} chips.`,
    ]);
  }
  const records = (await readRounds(room.url, contest.code)).flat().flatMap(({ records }) => records);
  expect(records).toHaveLength(6);
  expect(JSON.stringify(records)).not.toContain('timeout');
});

test.concurrent('a bot that fails is told why, and withdraws so that nobody waits for it', async () => {
  const [host, di] = [await person('teacher'), await person('di')];
  const contest = await host.createContest({ game: 'pontoon', rounds: 1, hands: 2, turnSeconds: 120 });
  const faulty = moduleBot('faulty', '({ me }) => me.no.such');
  const run = bot(faulty, '--contest', contest.code);
  const playing = (await di.enterContest(contest.code)).play(plainly);
  await contest.until(({ entrants }) => entrants === 2);
  await contest.start();

  const { code, stderr } = await run;
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/faulty\.mjs failed in hand 1: TypeError[^]*asked to stake/),
  ]);
  expect((await playing).status).toBe('finished');
});

test.concurrent('a bot that the host removes says so and ends', async () => {
  const table = await (await person('eve')).createTable({ game: 'highlow', waitForHost: true });
  await table.sit();
  const run = bot('random', '--table', table.id);
  const { seats } = await table.until(({ seats }) => seats[1]?.ready);
  await table.remove(seats[1].playerId);
  expect(await run).toMatchObject({ code: 1, stderr: expect.stringContaining('lost its seat') });
});

test.concurrent('a wrong code is named', async () =>
  expect(await bot('builtin', '--contest', 'BCDFGH')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no contest/i),
  }),
);

test.concurrent(
  "a bot at hold'em learns how its hands ended, sees no seed, and has time to save",
  async () => {
    const notes = join(folder, 'decisions');
    const script = `while read -r line; do all="$all$line"; echo '{"move":"fold"}'; done; sleep 1.5; echo "$all" > '${notes}'`;
    const { code, stdout } = await bot(shellBot('noter', script), '--game', 'holdem', '--hands', 5);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Hand 5: ')]);
    const decisions = readFileSync(notes, 'utf8');
    expect(decisions).toMatch(/"finished":\[\{"id".*?"payouts"/);
    expect(decisions).not.toMatch(/(seed|commitment|salt|seal)s?":/i);
  },
);

test.concurrent('with --login a bot enters a contest for members, as its owner and marked', async () => {
  const [host] = [await person('tutor'), await room.addPlayer('flo')];
  const contest = await host.createContest({ game: 'pontoon', rounds: 1, hands: 2, guests: false });
  expect((await bot('builtin', '--contest', contest.code)).stderr).toContain('add --login');

  const args = [
    'bot',
    'builtin',
    '--contest',
    contest.code,
    '--login',
    'flo',
    '--url',
    room.url,
    '--delay-ms',
    '0',
  ];
  const run = inTerminal(args);
  await run.answers('Enter Password> ', 'pw-flo');
  run.end();
  await contest.until(({ entrants }) => entrants === 1);
  await contest.addBot();
  await contest.start();
  expect(await run.exit).toEqual({ code: 0, errors: '' });
  const { standings } = await contest.until(({ status }) => status === 'finished');
  expect(standings.find(({ bot }) => !bot)).toMatchObject({
    name: 'flo (bot)',
    program: true,
    absence: null,
  });
});
