import { startRoom } from '../support/room.js';
import { playing, watching } from './support.js';

let room;
beforeAll(async () => (room = await startRoom({ limits: { hostAwayMs: 300 } })));
afterAll(() => room.stop());

async function evening(host, friend) {
  for (const login of [host, friend]) await room.addPlayer(login);
  const client = await room.connect(host);
  const table = await client.createTable({ game: 'highlow', dealer: 'players', waitForHost: true });
  const run = playing(room.url, 'highlow', friend, { table: { id: table.id } });
  await run.sees(
    'The players take turns to deal, and a hand takes two.\nThe host will start the first hand.',
  );
  await run.sees('Waiting for the next hand to start...');
  await table.sit();
  return { client, table, run };
}

test('a person deals: is told so, names a bet, matches the others unasked, and is in the reckoning', async () => {
  const { table, run } = await evening('Ann', 'Bob');
  const spectator = watching(room.url, { id: table.id });
  await spectator.sees('At the table: Bob, Ann.');
  room.stackDeck('2H 3H 4C KH 5C QH KS 2D QS 3D');
  const played = table.playHand(({ choices: [{ move, min }] }) => ({ move, amount: min }));
  await table.start();
  await run.sees('You are the dealer: you match every bet, and cannot quit.');
  await run.sees('Bob\n<Heart 3 (+3)> <Heart King (+10)>');
  await run.answers('state bet: ', '5');
  await run.answers('state bet: ', '2');
  await played;
  for (const each of [run, spectator])
    await each.sees('Bob Wins\n  Ann: -9 (-27 is below 28)\n  Bob: +9 (the highest sum, 28)');
  expect(spectator.text).toContain('Bob is the dealer.');
  expect(run.text).not.toMatch(/\[Q\]uit|follow\?|Dealer call/);
});

test('someone who waits is offered the start once the host has been away', async () => {
  const { client, run } = await evening('Cy', 'Di');
  client.close();
  await run.sees('The host is offline.');
  await run.answers('Press Enter to start', '');
  await run.sees('You are the dealer');
});
