import { connect } from '@baize/client';
import { loadTable } from '../../packages/server/src/tables/stored-table.js';
import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';
import { call, openSocket } from '../support/wire.js';
import {
  bareClient,
  deal,
  firstBet,
  guestAt,
  inStep,
  midHand,
  moveOnce,
  playOut,
  scenario,
  seat,
  skipAhead,
  twoNodes,
} from './support.js';

/** Hole cards for two players and the dealer, then up cards that give the first seat the call. */
const deckWith = (holes) => `${holes} KS 5H 6H QS 7H 8H JS 9H 4H`;

test.concurrent(
  'a spectator joins mid-hand, or asks for history or an export: no hidden card, deck order or seed',
  scenario(async (keep) => {
    const room = await keep(startRoom({ settings: { trace: true } }));
    // With the call at the first seat there is one deal, so every card in the log is of this hand.
    room.stackDeck(deckWith('2C 3C 4C'));
    const { id, clients, tables } = await deal(keep, [room, room]);
    const { hand } = (await loadTable(room.store, id, [])).table.state;
    const faceUp = hand.players.flatMap(({ cards }) => cards.slice(1));
    const secrets = [
      hand.serverSeed,
      ...hand.deck.filter((card) => !faceUp.includes(card)).map((card) => `"${card}"`),
    ];
    const front = await keep(startProxy(room.url));

    await (await guestAt(keep, front)).watch(id);
    const { login } = clients[0].state.account;
    const routes = [
      `hands/${hand.id}`,
      `hands?table=${id}`,
      `hands?player=${login}`,
      `players/${login}`,
      `tables/${id}`,
      'tables',
    ];
    const answers = await Promise.all(routes.map((route) => call(room.url, `GET /api/${route}`)));

    expect(answers.map(({ status }) => status)).toEqual([404, 200, 200, 200, 200, 200]);
    const shown = front.seen.toClient.join() + JSON.stringify([answers.map(({ body }) => body), room.logs]);
    expect(shown).toContain(`"${faceUp[0]}"`);
    expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
    await playOut(tables);
  }),
);

test.concurrent(
  'only the hidden cards differ between two runs: all that the others receive is the same',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    async function received(holes) {
      const fronts = [await keep(startProxy(room.url)), await keep(startProxy(room.url))];
      const { id, tables } = await seat(keep, [room, fronts[0]]);
      const watched = await (await keep(connect(fronts[1].url))).watch(id);
      room.stackDeck(deckWith(holes));
      for (const table of tables) await table.ready().then(() => inStep([...tables, watched]));
      for (let moves = 0; moves < 4; moves++) await moveOnce(tables, [watched]);
      await (await keep(connect(fronts[1].url))).watch(id);
      // Ids, seeds and times differ in any two runs.
      return fronts.map(({ seen }) =>
        seen.toClient
          .filter((text) => /^42\["(update|snapshot)"/.test(text))
          .map((text) => text.replace(/"(tableId|id|prev|version|name)":"[^"]*"|\w{12,}/g, '_')),
      );
    }

    const [first, second] = [await received('2C 3C 4C'), await received('KD 3C AD')];

    expect(first[0].join()).toContain('"3C"');
    expect(first[1].length).toBeGreaterThan(6);
    expect(second).toEqual(first);
  }),
);

test.concurrent(
  "a bet's acknowledgement is lost and it is sent again, to any node: the first result comes back, with one debit",
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const { clients, tables, first } = await deal(keep, [a, b]);
    const senders = [await bareClient(keep, a, clients[first]), await bareClient(keep, b, clients[first])];
    const everywhere = (name, message) =>
      Promise.all([...senders, ...senders].map((send) => send(name, message)));
    const [tooMuch, bet] = [firstBet(tables[first], 101), firstBet(tables[first])];

    const refusals = await everywhere('move', tooMuch);
    expect(await everywhere('move', bet)).toEqual(Array(4).fill({ ok: true }));
    // Ids are kept in two hashes that take turns.
    await b.store.redis.hincrby(b.store.keys.clock, 'rotatedAt', -301_000);
    await eventually(async () => expect(await b.store.redis.exists(b.store.keys.earlierCommands)).toBe(1));

    expect(await everywhere('move', bet)).toEqual(Array(4).fill({ ok: true }));
    expect(await everywhere('move', tooMuch)).toEqual(refusals);
    expect(refusals[0].code).toBe('illegal_bet');
    expect(await b.chipsOf(clients[first].state.account.login)).toBe(90);
    const opened = await everywhere('createTable', { id: 'one-table', options: { game: 'pontoon' } });
    expect(opened).toEqual(Array(4).fill({ ok: true, tableId: opened[0].tableId, invite: null }));
  }),
);

test.concurrent(
  'a click made during lag arrives in a later round or hand: it is refused, since its turn is over',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    for (let hand = 0; hand < 2; hand++) room.stackDeck(deckWith('2C 3C 4C'));
    const { clients, tables } = await deal(keep, [room, room]);
    const send = await bareClient(keep, room, clients[0]);
    const clicks = [firstBet(tables[0]), firstBet(tables[0])];
    const expectRefused = async (click) => {
      await tables[0].until(() => tables[0].choices[0]?.move === 'call');
      const before = await room.chipsOf(clients[0].state.account.login);
      expect(await send('move', click)).toMatchObject({ code: 'turn_over' });
      expect(await room.chipsOf(clients[0].state.account.login)).toBe(before);
    };

    await moveOnce(tables);
    await expectRefused(clicks[0]);
    await playOut(tables);
    await Promise.all(tables.map((table) => table.ready()));
    await expectRefused(clicks[1]);
  }),
);

test.concurrent(
  'a tab is frozen or a phone is locked: the server keeps the deadline and the seat',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const front = await keep(startProxy(room.url));
    room.stackDeck(deckWith('2C 3C 4C'));
    const { clients, tables } = await deal(keep, [front, room]);
    const { turn } = tables[1].view.hand;

    front.down();
    await eventually(() => expect(tables[1].state.presence.online).toEqual([clients[1].state.account.id]));
    expect(tables[1].view.hand.turn).toEqual(turn);
    await skipAhead(room, 35_000);
    await tables[1].until(({ hand }) => hand.steps.length > 0);
    front.up();

    await inStep(tables);
    expect(tables[0].view.hand.steps[0]).toMatchObject({ position: 0, cause: 'timeout' });
    expect(tables[0].seat).toMatchObject({ leaving: null });
  }),
);

test.concurrent(
  "the table's tab closes while a lobby tab stays open: presence counts by account and table",
  scenario(async (keep) => {
    const { a, b } = await twoNodes(keep);
    const { id, clients, tables } = await seat(keep, [a, b]);
    const [annId, bobId] = clients.map(({ state }) => state.account.id);
    const tab = (node) => keep(connect(node.url, { token: clients[0].token }));
    const [lobbyTab, secondTab, visitor] = [await tab(a), await tab(b), await a.connect()];
    lobbyTab.watchLobby();
    await secondTab.watch(id);
    const expectPresence = (online, watching) =>
      eventually(() => expect(tables[1].state.presence).toMatchObject({ online: online.sort(), watching }));

    clients[0].close();
    await visitor.watch(id);
    await expectPresence([annId, bobId], 1);
    secondTab.close();
    await expectPresence([bobId], 1);
    expect(tables[1].view.seats[0].playerId).toBe(annId);
  }),
);

test.concurrent(
  'a tab closes while its join is still under way: no ghost spectator or subscription',
  scenario(async (keep) => {
    const { a, b, link } = await twoNodes(keep);
    const { id, tables } = await seat(keep, [b]);
    const { token, state } = await guestAt(keep, b);
    const socket = await openSocket(a.url, token);
    const { hub } = a.server.node;
    const front = await keep(startProxy(a.url));

    link.hold('toClient');
    socket.emit('watch', { tableId: id });
    socket.emit('watchLobby', {});
    // This one gets no further than its handshake.
    openSocket(front.url, token).catch(() => undefined);
    await eventually(() =>
      expect([hub.feeds.has(id), front.seen.toServer.join().includes(token)]).toEqual([true, true]),
    );
    socket.close();
    front.cut();
    await eventually(() => expect(hub.connectionsOf.get(state.account.id).length).toBe(0));
    link.release();

    await eventually(async () =>
      expect((await call(a.url, 'GET /metrics')).body).toMatch(/^baize_connections 0$/m),
    );
    await eventually(() => expect(hub.feeds.size).toBe(0));
    await a.audit();
    expect(hub.connectionsOf.get(state.account.id).length).toBe(0);
    await eventually(() => expect(tables[0].state.presence.watching).toBe(0));
  }),
);

test.concurrent(
  'a player is all in and the rest quit: the hand is dealt out and paid, and the next one starts',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    room.stackDeck('TD 2C 3C 4C KH 5H 6H 2S KD 7H 8H 3S QH 4S QD 5S');
    const { clients, tables } = await deal(keep, [room, room, room]);

    for (const amount of [10, 90]) await tables[0].move({ move: 'call', amount });
    for (const table of tables.slice(1))
      await table.until(() => table.choices.length).then(() => table.move({ move: 'quit' }));

    const { hand } = await tables[0].until((view) => view.hand.result);
    expect(hand.players.map(({ cards }) => cards.length)).toEqual([5, 3, 3, 5]);
    expect(clients[0].state.account.chips).toBe(220);
    await inStep(tables);
    expect((await playOut(tables))[0].number).toBe(2);
  }),
);

test.concurrent(
  'everyone walks away: the hand ends, no other starts, the seats are freed and the table goes',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { id, clients, tables } = await midHand(keep, [room, room]);
    await tables[0].addBot();
    const watched = await (await room.connect()).watch(id);
    const events = [];
    watched.on('event', ({ event }) => events.push(event));
    for (const client of clients) client.close();

    await eventually(async () => {
      await skipAhead(room, 20_000);
      expect(watched.state.ended).not.toBeNull();
    });

    const story = events.filter(({ type }) => ['started', 'ended', 'left', 'closed'].includes(type));
    expect(story.map(({ type, reason }) => [type, reason])).toEqual([
      ['ended', undefined],
      ['left', 'idle'],
      ['left', 'idle'],
      ['closed', 'idle'],
    ]);
    const { redis, keys } = room.store;
    expect(
      await redis.exists(keys.tables, keys.amendments, keys.pots, keys.deadlines, keys.lobby, keys.holdings),
    ).toBe(0);
    expect((await room.audit()).problems).toEqual([]);
  }),
);
