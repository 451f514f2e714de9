import { checkPhhFile } from '../../packages/cli/src/verify-phh.js';
import { startRoom } from '../support/room.js';
import { playing, watching } from './support.js';

let room;
beforeAll(async () => (room = await startRoom({ limits: { botDelayMs: 1, nextHandPauseMs: 1 } })));
afterAll(() => room.stop());

const calling = ({ choices }) => ({ move: choices[0].move });
const shoving = ({ choices: [stay, { move, max }] }) => (max ? { move, amount: max } : { move: stay.move });

/** The host has the button, and so the friend in the terminal has the big blind and the first card. */
async function headsUp(host, friend, deck, options = {}) {
  for (const login of [host, friend]) await room.addPlayer(login);
  const table = await (await room.connect(host)).createTable({ game: 'holdem', waitForHost: true });
  await table.sit();
  room.stackDeck(deck);
  const run = playing(room.url, 'holdem', friend, { table: { id: table.id }, ...options });
  await table.until(({ seats }) => seats[1]?.ready);
  return { table, run };
}

test('a hand is played to a showdown, with advice on wrong answers, and a spectator sees no hidden card', async () => {
  const { table, run } = await headsUp('Ann', 'Bob', 'AS 7D AH 2C 3C 8D 9H JC 4S', { buyIn: 60 });
  const spectator = watching(room.url, { id: table.id });
  await spectator.sees('blinds 1 and 2');
  await table.start();
  const played = table.playHand(calling);

  await run.sees('Your cards: A♠ A♥ (a pair of aces)');
  await run.sees('Ann calls 1');
  const first = '[C]heck, [R]aise to 4-60 or [F]old?: ';
  await run.answers(first, 'what');
  await run.sees('Please answer C to check, R 4 to make it 4, A for all in, F to fold or O for the odds.');
  await run.answers(first, 'r 3');
  await run.sees('The bet must be a whole number from 4 to 60.');
  await run.answers(first, 'odds');
  await run.sees('you win 85% and tie 1% of the time (an estimate).');
  await run.answers(first, 'Raise to 6');
  await run.sees('Flop: 3♣ 8♦ 9♥   Pot: 12');
  await run.answers('[C]heck, [B]et 2-54 or [F]old?: ', 'f');
  await run.answers('Checking is free. Fold anyway? (Y/N)> ', 'n');
  await run.answers('[B]et 2-54 or [F]old?: ', 'b');
  await run.answers('Bet: ', '10');
  await run.answers('[B]et 2-44 or [F]old?: ', 'check');
  await played;
  await run.sees('Bob wins the pot of 32');
  await run.sees('Bob, You have 76 chips');
  await run.answers('Next Game? (Y/N, T to top up)> ', 't');
  await run.answers('Chips to add (1-40, Enter for 40)> ', '5');
  await table.until(({ seats }) => seats[1].stack === 81);
  await run.answers('Next Game?', 'n');
  expect(await run.exit).toBe(0);
  expect(await room.chipsOf('Bob')).toBe(116);

  const bob = await room.connect('Bob');
  const phh = await bob.request('GET /api/me/tables/:id/phh', { id: table.id });
  expect(phh).toContain('"d dh p1 AsAh", "d dh p2 ????"');
  expect(checkPhhFile('the download', phh).lines[0]).toBe('1 hand is verified.');

  await spectator.sees('Bob bets 10');
  await spectator.sees('Bob shows A♠ A♥');
  await spectator.sees('Ann mucks');
  expect(spectator.text.indexOf('A♠')).toBeGreaterThan(spectator.text.indexOf('River'));
  expect(spectator.text + run.text).not.toMatch(/7♦|2♣/);
});

test('someone who busts may show, refill and buy in again', async () => {
  const { table, run } = await headsUp('Cy', 'Di', '7D AS 2C AH 3C 8D 9H JC 4S');
  await table.start();
  const played = table.playHand(shoving);
  await run.answers('[C]all 98 (all in) or [F]old?: ', 'r');
  await run.sees('You cannot raise here');
  await run.answers('[F]old?: ', 'all in');
  await played;
  await run.answers('Next Game? (Y/N)> ', 'y');
  await run.answers('Refill? (Y/N)> ', 'y');
  await run.answers('Chips to add (40-100, Enter for 100)> ', '');
  await table.until(({ seats }) => seats[1].stack === 100 && seats[1].ready);

  const next = table.playHand(calling);
  await run.answers('[F]old?: ', 'f');
  await next;
  await run.answers('S to show)> ', 's');
  await table.until(({ hand }) =>
    hand.players.some(({ name, cards }) => name === 'Di' && !cards.includes(null)),
  );
});

test('alone, a player is given bots, after a refill if the buy-in needs one', async () => {
  await room.addPlayer('Eve', { chips: 10 });
  const run = playing(room.url, 'holdem', 'Eve');
  await run.answers('Refill? (Y/N)> ', 'y');
  await run.sees('Your stack at this table is 100.');
  await run.sees('Your cards:');
  expect(run.text.match(/^Stacks: .*/m)[0].match(/\(bot\)/g)).toHaveLength(3);
  run.end();
  expect(await run.exit).toBe(0);
});

test('in a knockout an entrant follows a move to the final table, and ends with a place', async () => {
  for (const login of ['Flo', 'Gus']) await room.addPlayer(login);
  const contest = await (await room.connect('Flo')).createContest({ game: 'holdem', format: 'knockout' });
  for (let bots = 0; bots < 9; bots++) await contest.addBot();
  const run = playing(room.url, undefined, 'Gus', { contest: contest.code });
  await run.sees('Waiting for the host to start.');
  await contest.start();
  await run.sees('10 of 10 are still in.');
  await run.sees('[F]old?: ');

  // Nine fit at one table, and the smaller one breaks.
  const { tableId } = contest.state.standings.find(({ name }) => name === 'Gus');
  await contest.remove(contest.state.standings.find((line) => line.bot && line.tableId === tableId).playerId);
  run.type(...Array(20).fill(['f', 'y']).flat());
  await run.sees('You are being moved to another table');
  await run.sees('At the table: ');
  await run.sees('Your cards:');
  await contest.end();
  expect(await run.exit).toBe(0);
  expect(run.text).toMatch(/Finished in place \d of 10[^]*Biggest pot: /);
});

test("a closed room's table is found after the log-in", async () => {
  const closed = await startRoom({ settings: { guests: false, registration: false } });
  try {
    await closed.addPlayer('Hal');
    const table = await (await closed.connect('Hal')).createTable({ game: 'holdem' });
    const run = playing(closed.url, undefined, 'Hal', { table: { id: table.id } });
    await run.sees('BAIZE LOGIN');
    await run.sees('Your stack at this table is 100.');
    run.end();
    await run.exit;
  } finally {
    await closed.stop();
  }
});
