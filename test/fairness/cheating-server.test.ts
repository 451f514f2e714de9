import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from '@baize/client';
import { commitmentOf, dealCards, eventsFor, freshCards } from '@baize/rules';
import { jest } from '@jest/globals';
import { Server } from 'socket.io';
import { Felt, hex } from '../../packages/rules/test/felt.js';

const OTHER_SEED = hex('chosen after seeing the client seed');
const stops = [];

// With a fixed client seed every run deals the same cards. Command ids, which are shorter, stay random.
const getRandomValues = crypto.getRandomValues.bind(crypto);
jest
  .spyOn(crypto, 'getRandomValues')
  .mockImplementation((bytes) => (bytes.length === 16 ? bytes.fill(7) : getRandomValues(bytes)));
afterAll(() => jest.restoreAllMocks());
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/**
 * One table on the real rules, for the player `p0` and any spectators. A cheat's hooks may change the table at the
 * start (`open`) and before a command (`before`), the command itself (`obey`), and the events sent (`tell`).
 */
async function startServer({ options = {}, open, before, obey, tell }) {
  const felt = Felt.seated({ game: 'highlow', ...options }, [1000]);
  if (options.game === 'holdem') felt.do('p0', 'addBot');
  const http = createServer();
  const io = new Server(http);
  let count = 1;
  const version = () => `${count}.x`;
  const viewerOf = (socket) => socket.handshake.auth.token;
  const snapshot = (socket) => {
    const balances = { stamp: count, chips: { p0: felt.balances.p0 } };
    const view = felt.view(viewerOf(socket));
    socket.emit('snapshot', {
      tableId: 'felt',
      version: version(),
      view,
      balances,
      now: felt.now,
      invite: null,
    });
  };
  /** Changes the table behind the clients' backs, or with `openly` before their eyes. */
  const rig = (change, { openly = false } = {}) => {
    felt.state = { ...felt.state, ...change };
    if (!openly) return;
    count++;
    io.sockets.sockets.forEach(snapshot);
  };

  function serve(socket, type, command) {
    before?.(felt, type, rig);
    const step = obey?.(felt, type, command, rig) ?? felt.do('p0', type, command);
    tellAll(step);
    while (felt.state.botsMoveAt) tellAll(felt.wait());
    socket.emit('reply', { ok: true, id: command.id });
  }

  function tellAll(step) {
    const prev = version();
    count++;
    for (const each of io.sockets.sockets.values()) {
      const events = eventsFor(step.events, step.secrets, viewerOf(each)).map(
        (event) => tell?.(event) ?? event,
      );
      each.emit('update', { tableId: 'felt', prev, version: version(), events });
    }
  }

  open?.(felt, rig);
  io.on('connection', (socket) => {
    const account = viewerOf(socket) && { id: 'p0', login: 'p0', chips: 1000 };
    socket.emit('welcome', { room: {}, account, now: felt.now, pulseMs: 60_000 });
    socket.on('watch', (_, acknowledge) => {
      snapshot(socket);
      acknowledge({ ok: true, chat: [], presence: { online: [], watching: 0 } });
    });
    for (const type of ['ready', 'move', 'show']) socket.on(type, (command) => serve(socket, type, command));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => io.close());
  return `http://127.0.0.1:${http.address().port}`;
}

/** The real client plays against a cheat, and another watches. Gives their checks of the last hand. */
async function playAgainst(cheat) {
  const url = await startServer(cheat);
  const rooms = [await connect(url, { token: 'p0' }), await connect(url)];
  stops.unshift(...rooms.map((room) => () => room.close()));
  const [table, watched] = await Promise.all(rooms.map((room) => room.watch('felt')));
  for (let hand = 0; hand < (cheat.hands ?? 1); hand++) {
    await table.playHand(cheat.decide ?? (({ choices: [{ move, min }] }) => ({ move, amount: min })));
  }
  await cheat.afterwards?.(table, watched);
  await watched.until(({ hand }) => hand?.result && hand.id === table.view.hand.id);
  return { player: table.state.check, spectator: watched.state.check };
}

const atReady = (change) => ({ before: (felt, type, rig) => type === 'ready' && change(felt, rig) });
const withNext = (felt, change) => ({ next: { ...felt.state.next, ...change } });
const recommitted = (felt) =>
  withNext(felt, { serverSeed: OTHER_SEED, commitment: commitmentOf(OTHER_SEED) });
const dealing = (cardsFor) => ({ open: (felt) => (felt.cardsFor = cardsFor) });
const ending = (change) => ({
  tell: (event) =>
    event.type === 'ended' ? { ...event, result: { ...event.result, ...change(event.result) } } : null,
});
const HOLDEM = { game: 'holdem' };
/** Tells a kind of event with its last card replaced by another, which it says that the same salt opens. */
const falsely = (type) => ({
  options: HOLDEM,
  tell(event) {
    if (event.type !== type || (type === 'board' && event.cards.length === 1)) return null;
    const card = event.cards.at(-1);
    const other = card[0] + (card[1] === 'S' ? 'H' : 'S');
    return {
      ...event,
      cards: event.cards.with(-1, other),
      salts: { ...event.salts, [other]: event.salts[card] },
    };
  },
});
const STACKED_SHOE = freshCards(1).map((card) => [card]);

test.each([{ game: 'highlow' }, { game: 'highlow', carryOver: true }, { game: 'pontoon' }, HOLDEM])(
  'an honest server of %j is verified',
  async (options) => {
    expect(await playAgainst({ options, hands: 7 })).toMatchObject({
      player: {
        verdict: 'verified',
        commitmentMatches: true,
        ownSeedUsed: true,
        cardsFollow: true,
        reasons: [],
      },
      spectator: { verdict: 'verified', ownSeedUsed: null },
    });
  },
);

test.each([
  [
    'swaps its seed',
    atReady((felt, rig) => rig(withNext(felt, { serverSeed: OTHER_SEED }))),
    /seed does not match/,
  ],
  [
    'swaps seed and commitment',
    atReady((felt, rig) => rig(recommitted(felt))),
    /not dealt under the commitment/,
  ],
  ['publishes another seed', ending(() => ({ serverSeed: OTHER_SEED })), /seed does not match/],
  ['publishes no seed', ending(() => ({ serverSeed: null })), /seed does not match/],
  [
    'deals as if there were no client seed',
    dealing((deal, count) => dealCards({ ...deal, clientSeeds: [''] }, count)),
    /Step|cards/,
  ],
  [
    'shows one seed on a seat and deals with another',
    {
      obey: (felt, type, command) => felt.do('p0', type, { ...command, seed: hex('steered', 32) }),
      tell: (event) => (event.type === 'ready' ? { ...event, seed: 'a'.repeat(32) } : null),
    },
    /seed/,
  ],
  [
    "stacks the dealer's hidden card",
    dealing((deal, count) => dealCards(deal, count + 1).toSpliced(1, 1, dealCards(deal, count + 1).at(-1))),
    /cards that were shown/,
  ],
  [
    "does not turn up the dealer's card",
    { tell: (event) => (event.type === 'revealed' ? { type: 'nothing' } : null) },
    /cards that were shown/,
  ],
  ['pays the wrong seat', ending(({ payouts }) => ({ payouts: payouts.toReversed() })), /payouts/],
  [
    'keeps a chip',
    ending(({ payouts }) => ({ payouts: payouts.map((chips) => Math.max(0, chips - 1)) })),
    /payouts/,
  ],
  ['misstates the totals', ending(({ totals }) => ({ totals: totals.toReversed() })), /payouts/],
  [
    'takes more than was bet',
    { tell: (event) => (event.type === 'bet' ? { ...event, amount: event.amount + 1 } : null) },
    /stakes/,
  ],
  [
    'announces a stacked shoe at a table without one',
    { open: (felt, rig) => rig(withNext(felt, { shoe: STACKED_SHOE })) },
    /deck/,
  ],
  [
    'recuts a carried-over shoe between hands',
    {
      options: { carryOver: true },
      hands: 2,
      obey(felt, type, command, rig) {
        const step = felt.do('p0', type, command);
        if (!step.record) return step;
        const shoe = [freshCards(1).slice(0, 13), freshCards(1).slice(13)];
        rig(withNext(felt, { shoe }));
        step.events.at(-1).next.shoe = shoe;
        return step;
      },
    },
    /not the one that the last hand left/,
  ],
  ['shows a false flop', falsely('board'), /does not open the seal/],
  ['opens a hand falsely', falsely('revealed'), /does not open the seal/],
  [
    'swaps two cards of the board, each with its true salt',
    {
      options: HOLDEM,
      ...dealing((deal, count) =>
        dealCards(deal, count).toSpliced(-2, 2, ...dealCards(deal, count).slice(-2).toReversed()),
      ),
    },
    /does not open the seal/,
  ],
  [
    'publishes its seals in another order',
    { options: HOLDEM, ...ending(({ seals }) => ({ seals: seals.toReversed() })) },
    /seals do not match/,
  ],
  ['publishes no seals', { options: HOLDEM, ...ending(() => ({ seals: undefined })) }, /52 different seals/],
  [
    'moves the big blind to suit the cards',
    { options: HOLDEM, ...atReady((_, rig) => rig({ blindSeats: { small: 0, big: 1 } })) },
    /out of turn/,
  ],
  ['skips a hand number', { open: (felt, rig) => rig(withNext(felt, { number: 2 })) }, /number was skipped/],
])('a server that %s fails, for player and spectator', async (_, cheat, reason) => {
  const failed = { verdict: 'failed', reasons: expect.arrayContaining([expect.stringMatching(reason)]) };
  expect(await playAgainst(cheat)).toMatchObject({ player: failed, spectator: failed });
});

test.each([
  ['drops', undefined],
  ['replaces', hex('steered', 32)],
])('a server that accepts the seed and %s it fails', async (_, seed) => {
  const { player } = await playAgainst({
    obey: (felt, type, command) => felt.do('p0', type, { ...command, seed }),
  });
  expect(player).toMatchObject({
    verdict: 'failed',
    ownSeedUsed: false,
    commitmentMatches: true,
    cardsFollow: true,
  });
});

test.each([
  ['commitment', recommitted],
  ['table id', () => ({ id: 'felt2' })],
  ['number of decks', (felt) => ({ options: { ...felt.state.options, decks: 2 } })],
])('a server that sees the seed and then openly changes the %s is not believed', async (_, change) => {
  const { player, spectator } = await playAgainst(
    atReady((felt, rig) => rig(change(felt), { openly: true })),
  );
  expect(player).toMatchObject({ verdict: 'failed', commitmentMatches: false });
  expect(spectator).toMatchObject({ verdict: 'unverified', reasons: [expect.stringMatching(/withdrew/)] });
});

test('a server that stops a hand it would lose is not verified', async () => {
  const { player } = await playAgainst({
    obey: (felt, type) =>
      type === 'move' ? felt.step({ type: 'stop', stakes: { p0: felt.hand.players[0].stake } }) : null,
  });
  expect(player).toMatchObject({
    verdict: 'unverified',
    reasons: ['The server stopped this hand before its end.'],
  });
});

test.each([
  ['truly', { options: HOLDEM }, 'verified'],
  ['falsely', falsely('revealed'), 'failed'],
])('folded cards that are %s shown after the hand are checked too', async (_, cheat, verdict) => {
  async function afterwards(table, watched) {
    expect(table.state.check.verdict).toBe('verified');
    await table.show();
    await watched.until(({ hand }) => hand?.players[1].faceDown === 0);
  }
  const { spectator } = await playAgainst({ ...cheat, decide: () => ({ move: 'fold' }), afterwards });
  expect(spectator.verdict).toBe(verdict);
});
