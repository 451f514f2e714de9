// What the room gives out of hold'em: a folded card and its salt reach nobody but its owner, by any route or event.
import { messageSchemas, routeSchemas } from '@baize/protocol';
import { QUICK } from '../contests/support.js';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { call, openSocket } from '../support/wire.js';

let room, teacher, ann, bob, cy, tables, stored;
const onlookers = [];
const callDown = ({ choices: [{ move }] }) => ({ move });
const fold = () => ({ move: 'fold' });
const member = async (login, chips = 500) => room.connect((await room.addPlayer(login, { chips })).login);
const storedHand = async (id) => JSON.parse(await room.store.redis.hget(room.store.keys.hands, id));

beforeAll(async () => {
  room = await startRoom({ limits: QUICK });
  teacher = await connectStaff(room);
  [ann, bob, cy] = await Promise.all(['ann', 'bob', 'cy'].map((login) => member(login)));
  const { id } = await bob.createTable({ game: 'holdem' });
  tables = [await ann.sit(id, { buyIn: 100 }), await bob.sit(id), await cy.sit(id)];
  for (const token of [undefined, teacher.token, bob.token]) {
    const onlooker = { token, socket: await openSocket(room.url, token), heard: [] };
    onlooker.socket.onAny((...event) => onlooker.heard.push(event));
    await onlooker.socket.emitWithAck('watch', { tableId: id });
    onlookers.push(onlooker);
  }
  await Promise.all(tables.map((table, at) => table.playHand(at === 0 ? fold : callDown)));
  stored = await storedHand(tables[0].state.view.hand.id);
});
afterAll(async () => {
  for (const { socket } of onlookers) socket.close();
  await room.stop();
});

/** Each of Ann's cards as JSON, PHH and PokerStars write it, and its salt. */
function secretsIn(text) {
  const { cards } = stored.players.find(({ name }) => name === 'ann');
  const written = cards.map(([rank, suit]) => rank + suit.toLowerCase());
  const patterns = [
    ...cards.flatMap((card) => [`"${card}"`, stored.salts[card]]),
    ...written.map(
      (card) => `(?<=[\\s[])(?:[2-9TJQKA][cdhs])*${card}(?:[2-9TJQKA][cdhs])*(?=[\\s\\]"'\\\\])`,
    ),
  ];
  return patterns.filter((pattern) => new RegExp(pattern).test(text));
}

/** Everything that the routes which only read give to this token, under every id that bears on the hand. */
async function readAll(token) {
  const answers = [];
  for (const route of Object.keys(routeSchemas).filter((each) => each.startsWith('GET'))) {
    for (const id of route.includes(':id') ? [stored.id, stored.tableId, ann.state.account.id] : ['']) {
      const values = { id, login: 'ann', board: 'chips', code: 'BCDFGH', round: 1 };
      for (const query of ['', '?player=ann', `?table=${stored.tableId}`]) {
        const { status, body } = await call(
          room.url,
          route.replace(/:(\w+)/g, (_, name) => values[name]) + query,
          { token },
        );
        expect([route, status < 500]).toEqual([route, true]);
        answers.push([route, typeof body === 'string' ? body : JSON.stringify(body)]);
      }
    }
  }
  return answers;
}

test('a folded hand is in no route or event, for a visitor, a rival or staff', async () => {
  for (const { token, socket, heard } of onlookers) {
    for (const name of Object.keys(messageSchemas))
      heard.push(await socket.emitWithAck(name, { tableId: stored.tableId }));
    expect(JSON.stringify(heard)).toContain(stored.salts[stored.board[0]]);
    expect(secretsIn(JSON.stringify(heard))).toEqual([]);
    expect((await readAll(token)).filter(([, text]) => secretsIn(text).length > 0)).toEqual([]);
  }
  expect(secretsIn(JSON.stringify(room.logs))).toEqual([]);
});

test('the same search finds it in all that its owner is given', async () => {
  const found = (await readAll(ann.token)).filter(([, text]) => secretsIn(text).length > 0);
  expect([...new Set(found.map(([route]) => route))]).toEqual([
    'GET /api/hands/:id',
    'GET /api/hands/:id/phh',
    'GET /api/hands/:id/pokerstars',
    'GET /api/me/tables/:id/phh',
    'GET /api/me/tables/:id/pokerstars',
  ]);
});

test('all my hands at a table are those that I played, oldest first, also after I have left', async () => {
  const id = stored.tableId;
  await tables[0].leave();
  await Promise.all(tables.slice(1).map((table) => table.playHand(callDown)));
  const countFor = async (client) =>
    (await client.request('GET /api/me/tables/:id/phh', { id })).match(/^\[\d+\]$/gm);
  expect([await countFor(ann), await countFor(bob)]).toEqual([['[1]'], ['[1]', '[2]']]);
  await expect(countFor(teacher)).rejects.toMatchObject({ key: 'no_such_hand.own' });

  const tally = (await teacher.request('GET /api/tables/:id/csv', { id })).split('\r\n');
  expect(tally[0]).toContain('Player,Hands,Bought in,Cashed out,Stack,Net,Seated');
  const { payout, stake } = stored.players.find(({ name }) => name === 'ann');
  expect(tally).toContain(`ann,1,100,${100 + payout - stake},0,${payout - stake},no`);
});

test("all my hands in a contest come from each round's table", async () => {
  const contest = await teacher.createContest({ game: 'holdem', rounds: 2, hands: 2 });
  const { code } = contest;
  const entered = await Promise.all([ann, cy].map((client) => client.enterContest(code)));
  await contest.start();
  await Promise.all(entered.map((each) => each.play(callDown)));
  expect(
    (await ann.request('GET /api/me/contests/:code/pokerstars', { code })).match(/^Dealt to .*?(?= \[)/gm),
  ).toEqual(Array(4).fill('Dealt to ann'));
  for (const other of [teacher, bob])
    await expect(other.request('GET /api/me/contests/:code/phh', { code })).rejects.toMatchObject({
      code: 'no_such_hand',
    });
});

test('a hand of another game is refused by name', async () => {
  const table = await ann.createTable({ game: 'pontoon' });
  await table.sit();
  await table.playHand(() => ({ move: 'pass' }));
  await expect(ann.request('GET /api/hands/:id/phh', { id: table.state.view.hand.id })).rejects.toThrow(
    'hold’em',
  );
});

test('a stack counts on the board and the profile, and parking chips in one opens no refill', async () => {
  const [dee, eve] = [await member('dee', 100), await member('eve', 100)];
  const onBoard = async () =>
    (await dee.request('GET /api/leaderboard/:board', { board: 'chips' })).me?.amount;
  const { id } = await dee.createTable({ game: 'holdem' });
  const seats = [await dee.sit(id), await eve.sit(id)];
  await eventually(() => expect(dee.state.account.chips).toBe(0));
  await expect(dee.request('POST /api/me/refill', {})).rejects.toMatchObject({
    key: 'refill_not_open.in_stack',
  });
  expect(await onBoard()).toBeUndefined();

  await Promise.all(seats.map((table, at) => table.playHand(at === 0 ? fold : callDown)));
  const { stack } = seats[0].state.view.seats.find((seat) => seat?.name === 'dee');
  expect(stack).toBeLessThan(100);
  await room.grant('dee', 7);
  expect([await onBoard(), (await eve.request('GET /api/players/:login', { login: 'dee' })).chips]).toEqual([
    stack + 7,
    stack + 7,
  ]);
});

test('someone who has chips, but too few to buy in, can refill for that table', async () => {
  const short = await member('short', 10);
  await expect(short.request('POST /api/me/refill', {})).rejects.toMatchObject({ code: 'refill_not_open' });
  expect((await short.request('POST /api/me/refill', { tableId: stored.tableId })).chips).toBe(100);
});

test('an account that has never played is on no board', async () => {
  await member('rich', 1e6);
  const boards = await Promise.all(
    ['chips', 'winnings', 'season'].map((board) => ann.request('GET /api/leaderboard/:board', { board })),
  );
  const all = JSON.stringify([boards, await ann.request('GET /api/leaderboard', {})]);
  expect([all.includes('"bob"'), all.includes('"rich"')]).toEqual([true, false]);
});
