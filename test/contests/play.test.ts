import { verifyRecord } from '@baize/rules';
import { startRoom } from '../support/room.js';
import { boldly, guests, named, netsOf, read, readRounds } from './support.js';

const clients = [];
let room;
beforeAll(async () => (room = await startRoom({ limits: { contestBreakMs: 1, botDelayMs: 1 } })));
afterAll(() => (clients.forEach((client) => client.close()), room.stop()));

test.each(['highlow', 'pontoon'])('seven play %s to the end', async (game) => {
  const [host, ...players] = await guests(room.url, ['Host', ...named(7)], clients);
  const contest = await host.createContest({ game, rounds: 2, hands: 2 });
  const entered = await Promise.all(players.map((player) => player.enterContest(contest.code.toLowerCase())));
  const playing = Promise.all(entered.map((each) => each.play(boldly)));
  await contest.start();
  const ends = await playing;
  const { standings, status } = await read(room.url, contest.code);
  expect(status).toBe('finished');
  expect(ends[0].standings).toEqual(standings);
  const rounds = await readRounds(room.url, contest.code);
  const nets = netsOf(rounds);
  expect(standings.map(({ chips }) => chips)).toEqual(standings.map(({ playerId }) => 500 + nets[playerId]));
  for (const record of rounds.flat().flatMap(({ records }) => records))
    expect(verifyRecord(record).problems).toEqual([]);
  expect(room.logs.filter(({ level }) => level === 'error' || level >= 50)).toEqual([]);
});
