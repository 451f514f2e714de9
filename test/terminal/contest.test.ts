import { boldly } from '../contests/support.js';
import { skipAhead } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { playing } from './support.js';

let room;
beforeAll(async () => (room = await startRoom({ limits: { contestBreakMs: 1, botDelayMs: 1 } })));
afterAll(() => room.stop());

/** The host plays by program, and the friend in a terminal that was given only the code. */
async function enterTwo(host, friend, options) {
  for (const login of [host, friend]) await room.addPlayer(login);
  const client = await room.connect(host);
  const { code } = await client.createContest({ game: 'pontoon', name: 'Friday', ...options });
  const contest = await client.enterContest(code);
  // Nobody is bust on two cards, so each is asked twice in a hand.
  for (let round = 0; round < options.rounds; round++) room.stackDeck('KH KS 9C QH QS 9D');
  const run = playing(room.url, undefined, friend, { contest: code.toLowerCase(), answers: ['Y'] });
  await run.sees(`Entered Friday as ${friend}: Pontoon, bets from 1 to 10.`);
  await run.sees('Waiting for the host to start.');
  return { contest, run };
}

const staking = (amount) => (decision) => ({
  ...boldly(decision),
  amount: decision.choices[0].max && amount,
});

test('an entrant is taken from round to round, and sees stacks and then the standings', async () => {
  const { contest, run } = await enterTwo('Ann', 'Bob', { rounds: 2, hands: 1 });
  const played = contest.play(staking(1));
  await contest.start();
  for (const round of [1, 2]) {
    await run.sees(`Round ${round} of 2.`);
    await run.sees(`Round ${round}, hand 1 of 1.`);
    await run.answers('State bet: ', '7');
    await run.answers('[H]it or [S]tand?: ', 'S');
  }
  await played;
  expect(await run.exit).toBe(0);
  const chips = contest.state.standings.find(({ name }) => name === 'Bob').chips;
  expect(run.text).toContain(`Bob, You have ${chips} chips`);
  expect(run.lines.slice(-3).map((line) => line.trim().split(/\s+/))).toEqual([
    ['Rank', 'Chips', 'Name'],
    ...contest.state.standings.map(({ rank, chips, name }) => [`${rank}`, `${chips}`, name]),
  ]);
  expect(await room.chipsOf('Bob')).toBe(100);
});

test('someone who missed two turns is asked to come back, and is told of being removed', async () => {
  const { contest, run } = await enterTwo('Cy', 'Di', { rounds: 1, hands: 20 });
  await contest.start();
  const host = await (await room.connect('Cy')).watch(contest.state.me.tableId);
  const played = host.playHand(staking(1));
  await run.sees('State bet: ');
  await host.until(({ hand }) => hand?.turn?.positions.length === 1);
  await skipAhead(room, 25_000);
  await run.sees('[H]it or [S]tand?: ');
  await host.until(() => host.choices.length === 0);
  await skipAhead(room, 25_000);
  await played;
  await run.answers('Press Enter to play again> ', '');
  await host.until(({ seats }) => seats.every(({ sittingOut }) => !sittingOut));
  await contest.remove(contest.state.standings.find(({ name }) => name === 'Di').playerId);
  expect(await run.exit).toBe('The host has removed you from this contest.');
});

test('a wrong code, the wrong game and no game at all are refused before the log-in', async () => {
  await room.addPlayer('Eve');
  const { code } = await (await room.connect('Eve')).createContest({ game: 'pontoon' });
  const refusals = [
    playing(room.url, undefined, null, { contest: 'XXXXXXXX' }),
    playing(room.url, 'highlow', null, { contest: code }),
    playing(room.url, undefined, null),
  ];
  expect(await Promise.all(refusals.map(({ exit }) => exit))).toEqual([
    expect.stringMatching(/^There is no contest with that code/),
    'That contest plays Pontoon. Join it with: baize play pontoon',
    'Name a game (highlow, pontoon, holdem), or give --table or --contest.',
  ]);
});

test('someone who made no move is told that they have no place, and that the contest was ended early', async () => {
  const { contest, run } = await enterTwo('Flo', 'Gus', { rounds: 2, hands: 5 });
  await contest.start();
  await run.sees('State bet: ');
  await contest.end();
  const host = await (await room.connect('Flo')).watch(contest.state.me.tableId);
  const played = host.playHand(staking(1));
  await host.until(({ hand }) => hand?.turn?.positions.length === 1);
  await skipAhead(room, 25_000);
  await run.sees('[H]it or [S]tand?: ');
  await host.until(() => host.choices.length === 0);
  await skipAhead(room, 25_000);
  await played;
  expect(await run.exit).toBe(0);
  expect(run.text).toContain('Finished with no place, since you made no move.');
  expect(run.lines).toContainEqual(expect.stringMatching(/^ +- +\d+ {2}Gus \(did not play\)$/));

  // The notice comes either as the contest ends or at the next log-in.
  const next = playing(room.url, 'pontoon', 'Gus', { answers: ['Y'] });
  await next.sees('State bet: ');
  expect(run.text + next.text).toMatch(/\[notice\] The contest .* was ended early\./);
  const page = await room.connect('Gus');
  await eventually(() => expect(page.state.account.notices).toEqual([]));
});
