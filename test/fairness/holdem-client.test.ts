import { verifyRecord } from '@baize/rules';
import { startRoom } from '../support/room.js';

const LOGINS = ['ann', 'ben', 'cy'];
let room;
let clients;

beforeAll(async () => {
  room = await startRoom({ limits: { botDelayMs: 1, nextHandPauseMs: 2000 } });
  for (const login of LOGINS) await room.addPlayer(login, { chips: 1000 });
  clients = await Promise.all(LOGINS.map((login) => room.connect(login)));
});
afterAll(() => room.stop());

const stay = ({ choices: [{ move }] }) => ({ move });

test('friends buy in, play, show, top up and leave, and each verifies every hand', async () => {
  const { id } = await clients[0].createTable({ game: 'holdem', ante: 1 });
  const tables = [];
  for (const client of clients) tables.push(await client.sit(id, { buyIn: 100 }));
  const [ann] = tables;
  const playAll = (decide) => Promise.all(tables.map((table) => table.playHand(decide)));
  const raiseOnce = (decision) =>
    decision.hand.steps.length === 0 ? { move: 'raise', amount: decision.choices[1].min } : stay(decision);
  for (const decide of [stay, raiseOnce, () => ({ move: 'fold' })]) {
    await playAll(decide);
    expect(tables.map(({ state }) => state.check.verdict)).toEqual(Array(3).fill('verified'));
  }

  const handId = ann.view.hand.id;
  const annsCardsFor = async (client) => {
    const record = await client.request('GET /api/hands/:id', { id: handId });
    expect(verifyRecord(record).problems).toEqual([]);
    return record.players.find(({ name }) => name === 'ann').cards;
  };
  expect(await annsCardsFor(clients[1])).toEqual([null, null]);
  await ann.show();
  expect(await annsCardsFor(clients[1])).toEqual(
    ann.view.hand.players.find(({ name }) => name === 'ann').cards,
  );

  const { stack } = ann.seat;
  await ann.topUp(25);
  expect([ann.seat.stack, await room.chipsOf('ann')]).toEqual([stack + 25, 875]);
  for (const table of tables) await table.leave();
  const nets = Object.fromEntries(tables.at(-1).view.tally.map(({ name, net }) => [name, net]));
  for (const login of LOGINS) expect(await room.chipsOf(login)).toBe(1000 + nets[login]);
  expect((await room.audit()).problems).toEqual([]);
});
