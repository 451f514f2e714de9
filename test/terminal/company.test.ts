import { PassThrough } from 'node:stream';
import { Screen, toned } from '../../packages/cli/src/terminal/screen.js';
import { startRoom } from '../support/room.js';
import { playing, REFERENCE_DECK, watching } from './support.js';

const ERASE_LINE = '\r\x1b[K';

let room;
let players = 0;
beforeAll(async () => (room = await startRoom({ limits: { botDelayMs: 1 } })));
afterAll(() => room.stop());

const newPlayer = async (login = `player${++players}`) => (await room.addPlayer(login)).login;
const cheapest = ({ choices: [{ move, min }] }) => ({ move, amount: min });

async function hostedTable(options, login = undefined, at = room) {
  const client = await at.connect((await at.addPlayer(login ?? `host${++players}`)).login);
  const table = await client.createTable(options);
  await table.sit();
  return {
    table,
    host: client.state.account.login,
    address: { id: table.id, invite: table.state.invite ?? undefined },
  };
}

test('a hand of HighLow with another player, as the guest and a spectator see it', async () => {
  const { table, address } = await hostedTable({ game: 'highlow', private: true }, 'Ann');
  const spectator = watching(room.url, address);
  await spectator.sees('At the table: Ann.');
  room.stackDeck('2H 3H 4C 9H 5H 6C KS QH 2C 7H 8C 3D 4S');
  const guest = playing(room.url, 'highlow', await newPlayer('Bob'), {
    table: address,
    answers: ['c', '20', 'y', 'y'],
  });
  await guest.sees('Waiting for the next hand to start...');
  await table.playHand(({ hand }) => (hand.round === 1 ? { move: 'call', amount: 10 } : { move: 'quit' }));

  for (const run of [guest, spectator]) {
    await run.sees('Ann\n<HIDDEN CARD> <Heart 9 (+9)>\nPartial Value: 9');
    await run.sees('Waiting for Ann...\nAnn call, state bet: 10');
    await run.sees('Bet on table: 30');
    await run.sees('Ann quits');
    await run.sees('Bob Wins\n  Ann: -10 (quit in round 2)\n  Bob: +60 (the highest sum, 28)');
    expect(run.text).not.toContain('<Heart 2');
  }
  expect(guest.text).toMatch(/Your turn: \d+ seconds to answer\.\nDo you want to \[C\]all/);
  expect(spectator.text).toContain('Bob call, state bet: 20');
  expect(spectator.text.split('Game End')[0]).not.toContain('<Heart 3');
  expect(spectator.text).not.toContain(', You ');

  await guest.answers('Next Game?', 'n');
  expect(await guest.exit).toBe(0);
  await spectator.sees('Bob leaves the table.');
});

test('a latecomer sees the hand in play, and is dealt into the next with the host and a bot', async () => {
  const { table, host, address } = await hostedTable({ game: 'pontoon' });
  await table.addBot();
  await table.ready();
  const login = await newPlayer();
  const guest = playing(room.url, 'pontoon', login, { table: address, answers: ['y', '10', 's', 'n'] });
  await guest.sees('Hand 1 is in play.');
  await guest.sees('You will be dealt in when this hand is over.');
  const careful = (decision) => (decision.hand.round === 0 ? cheapest(decision) : { move: 'stand' });
  await table.playHand(careful);
  await guest.sees('Deal not checked: hand 1');
  await guest.sees('This client did not see the commitment before the deal.');

  room.stackDeck('TH TS 9C TD 6S KH 9H 8C');
  await table.playHand(careful);
  await guest.sees(
    `Draw\n  ${host}: -1 (16 is below the dealer's 18)\n  Amber (bot): +5 (20 beats the dealer's 18)`,
  );
  expect(await guest.exit).toBe(0);
});

test('a prompt is withdrawn when another window answers it, with what was half typed', async () => {
  const login = await newPlayer();
  room.stackDeck(REFERENCE_DECK);
  const run = playing(room.url, 'highlow', login, { keys: true, env: { NO_COLOR: '1' } });
  await run.sees('Player call, state bet: ');
  run.press('99');
  await run.sees('99');
  const table = await (await room.connect(login)).watch(/\/t\/(\w+)/.exec(run.text)[1]);
  await table.move({ move: 'call', amount: 10 });
  await run.sees(`${ERASE_LINE}${login} call, state bet: 10 (answered in another window)`);
  await run.answers('Do you want to follow? [Y/N]: ', 'n');
  await run.sees('Next Game?');
  expect(run.text).not.toContain('Please answer');

  room.stackDeck(REFERENCE_DECK);
  await table.ready();
  await run.sees('Game starts');
  await run.answers('Player call, state bet: ', '5');
  await run.sees('You are left with 85 chips');
});

test('a turn that runs out is told, and the next answer goes to the next question', async () => {
  const { table, address } = await hostedTable({ game: 'pontoon', turnSeconds: 10 });
  const login = await newPlayer();
  const guest = playing(room.url, 'pontoon', login, { table: address, answers: ['y'] });
  await guest.sees('Waiting for the next hand');
  await table.ready();
  await table.move({ move: 'pass' });
  await guest.sees('State bet: ');
  await guest.sees(`${login} sits this hand out (out of time)`);
  await guest.answers('Next Game?', 'n');
  expect(await guest.exit).toBe(0);
});

test('input that has ended does not wait for the others', async () => {
  const { table, address } = await hostedTable({ game: 'highlow' });
  await table.configure({ paused: true });
  const guest = playing(room.url, 'highlow', await newPlayer(), { table: address });
  guest.end();
  expect(await guest.exit).toBe(0);
  expect(guest.lines).toContain('The host has paused the table.');
  await table.until(({ seats }) => seats.filter(Boolean).length === 1);
});

test('chat goes above a waiting prompt on a terminal, and never repeats a prompt to a script', async () => {
  const { table, host, address } = await hostedTable({ game: 'pontoon' });
  await table.say('said before');
  const [typist, script] = await Promise.all(
    [true, false].map(async (keys) =>
      playing(room.url, 'pontoon', await newPlayer(), { table: address, keys, env: { NO_COLOR: '1' } }),
    ),
  );
  for (const run of [typist, script]) {
    await run.answers('Would you like to play?', 'y');
    await run.sees(`[chat] ${host}: said before`);
  }
  await table.until(({ seats }) => seats.filter((seat) => seat?.ready).length === 2);
  await table.ready();
  for (const run of [typist, script]) await run.sees('State bet: ');
  typist.press('1');
  await typist.sees('1');
  await table.say('Next Game? (Y/N)>');

  await typist.sees(`${ERASE_LINE}[chat] ${host}: Next Game? (Y/N)>\n`);
  await typist.answers('State bet: 1', '2');
  await typist.sees('You are left with 88 chips');
  await script.answers(`\n[chat] ${host}: Next Game?`, '3');
  await script.sees('You are left with 97 chips');
  expect(script.text.match(/State bet/g)).toHaveLength(1);
});

describe('other people’s text cannot control the terminal', () => {
  const hostile = 'a\x1b]0;title\x07\x1b[2J\x9b31m\r\n\u202eb';
  const CONTROLS = /[^\P{Cc}\n]|\u202e/u;

  test('in a name that only an import could have let in', async () => {
    const { id } = await room.addPlayer(hostile);
    const { table, address } = await hostedTable({ game: 'pontoon' });
    const run = watching(room.url, address);
    await run.sees('At the table');
    await room.server.node.tables.run({
      tableId: table.id,
      type: 'sit',
      by: { playerId: id, name: hostile },
    });
    await run.sees('b sits down.');
    expect(run.text).not.toMatch(CONTROLS);
    expect(run.lines).toHaveLength(3);
  });

  test('in any part of any line', () => {
    const output = new PassThrough();
    new Screen(output, { interactive: false, env: {} }).say(hostile, toned('alarm', hostile), [
      hostile,
      toned('red', hostile),
    ]);
    const text = output.read().toString();
    expect(text).not.toMatch(CONTROLS);
    expect(text.split('\n')).toHaveLength(4);
  });
});

describe('a table that cannot be had', () => {
  test('is reported before the log-in where that is known', async () => {
    const { address } = await hostedTable({ game: 'pontoon', private: true });
    const uninvited = playing(room.url, 'pontoon', null, { table: { id: address.id } });
    expect(await uninvited.exit).toMatch(/^There is no such table/);
    const mistaken = playing(room.url, 'highlow', null, { table: address });
    expect(await mistaken.exit).toBe('That table plays Pontoon. Join it with: baize play pontoon');
    expect(uninvited.text + mistaken.text).toBe('');
  });

  test('or with the server’s reason', async () => {
    const { address } = await hostedTable({ game: 'highlow', seats: 1, spectators: false });
    const guest = playing(room.url, 'highlow', await newPlayer(), { table: address });
    expect(await guest.exit).toBe('Every seat at this table is taken.');
    expect(await watching(room.url, address).exit).toBe('The host lets only players see this table.');
  });
});

test('watching ends well when the table closes', async () => {
  const brief = await startRoom({ limits: { emptyTableMs: 500 } });
  try {
    const { table, address } = await hostedTable({ game: 'highlow' }, 'host', brief);
    const run = watching(brief.url, address);
    await run.sees('At the table');
    await table.leave();
    expect(await run.exit).toBe(0);
    expect(run.lines.slice(-2)).toEqual(['host leaves the table.', 'The table has closed.']);
  } finally {
    await brief.stop();
  }
});

test('only at a carry-over table are the used cards said to go behind the deck', async () => {
  const { table, address } = await hostedTable({ game: 'highlow', carryOver: true });
  const spectator = watching(room.url, address);
  await spectator.sees('At the table:');
  await table.playHand(cheapest);
  await spectator.sees('Dealer shuffles used cards and places them behind the deck.');
});
