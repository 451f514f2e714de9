import { randomUUID } from 'node:crypto';
import { connect } from '@baize/client';
import { Redis } from 'ioredis';
import { startBalancer } from '../chaos/balancer.js';
import { seededDice } from '../chaos/dice.js';
import { Party } from '../chaos/party.js';
import { noFindings, reckon } from '../chaos/reckoning.js';
import { Transcript } from '../chaos/transcript.js';
import { plainly } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call, openSocket } from '../support/wire.js';

export const SLOW_MS = 120_000;

/** A test's body. Whatever it passes through `keep` is stopped or closed afterwards, last first. */
export const scenario =
  (body) =>
  async (...args) => {
    const kept = [];
    const keep = async (starting) => kept[kept.push(await starting) - 1];
    try {
      await body(keep, ...args);
    } finally {
      for (const thing of kept.reverse()) await (thing.stop ?? thing.disconnect ?? thing.close).call(thing);
    }
  };

/** A connection of the test's own, which waits out Redis's absence. */
export const adminOf = (address) =>
  new Redis(address, { retryStrategy: () => 50, maxRetriesPerRequest: null }).on('error', () => undefined);

/** Two nodes in this process on one Redis. The first reaches it through `link`. */
export async function twoNodes(keep, options = {}) {
  const redis = await keep(startRedis());
  const link = await keep(startProxy(redis.url));
  const a = await keep(startRoom({ ...options, redis: link }));
  const b = await keep(startRoom({ ...options, redis }));
  await eventually(() => expect(a.server.node.heartbeat.otherNodes).toHaveLength(1));
  return { redis, link, a, b };
}

export const guestAt = (keep, { url }) => keep(connect(url, { guest: true }));

/** Seats a guest from each of `nodes` at one table. */
export async function seat(keep, nodes, options = {}) {
  const clients = await Promise.all(nodes.map((node) => guestAt(keep, node)));
  const { id } = await clients[0].createTable({ game: 'highlow', ...options });
  const tables = [];
  for (const client of clients) tables.push(await client.sit(id));
  await inStep(tables);
  return { id, clients, tables };
}

export const inStep = (tables) =>
  eventually(() => {
    const shared = ({ view: { seats, next, hand } }) => [seats, next, hand?.turn];
    expect(tables.map(shared)).toEqual(tables.map(() => shared(tables[0])));
  });

export async function dealAny(keep, nodes, options) {
  const game = await seat(keep, nodes, options);
  await Promise.all(
    game.tables.map((table) => table.ready().then(() => table.until(({ hand }) => hand?.turn))),
  );
  return { ...game, first: game.tables.findIndex(({ choices }) => choices.length > 0) };
}

/** A real deal of HighLow that waits for its first bet, which is the call of seat `first`. */
export async function deal(keep, nodes, options = {}) {
  const game = await dealAny(keep, nodes, options);
  if (game.tables[0].view.hand.round === 1) return game;
  // The dealer had the call.
  for (const client of game.clients) client.close();
  return deal(keep, nodes, options);
}

/** A real deal of HighLow in its second round, with 10 chips of each player's in the pot. */
export async function midHand(keep, nodes, options = {}) {
  const game = await dealAny(keep, nodes, options);
  if (game.tables[0].view.hand.round === 1) await game.tables[game.first].move({ move: 'call', amount: 10 });
  await inStep(game.tables);
  return game;
}

/** Makes the plainest move for whoever has the turn. */
export async function moveOnce(tables, others = []) {
  const table = tables.find(({ choices }) => choices.length > 0);
  await table.move(plainly(table));
  await inStep([...tables, ...others]);
}

export const playOut = (tables) => Promise.all(tables.map((table) => table.playHand(plainly)));

/** Plays the hand in play to its end, and checks that it was that very hand, paid once. */
export async function expectSameHandEnds({ clients, tables }, before = tables.map(({ view }) => view.hand)) {
  const hands = await playOut(tables);
  for (const [position, { id, players, steps, result }] of hands.entries()) {
    const { cards } = before[position].players[position];
    expect({ id, stopped: result.stopped }).toEqual({ id: before[position].id, stopped: null });
    expect(players[position].cards.slice(0, cards.length)).toEqual(cards);
    expect(steps.slice(0, before[position].steps.length)).toEqual(before[position].steps);
    expect(steps.filter(({ cause }) => cause)).toEqual([]);
    expect(tables[position].state.check.verdict).toBe('verified');
    const chips = 100 - players[position].stake + result.payouts[position];
    expect(clients[position].state.account.chips).toBe(chips);
  }
}

export const readiness = async ({ url }) => (await call(url, 'GET /readyz')).status;

/** A plain connection under a client's session, with a function that sends a command once and gives its reply. */
export async function bareClient(keep, { url }, { token }) {
  const socket = await keep(openSocket(url, token));
  return (name, message) => socket.emitWithAck(name, { id: randomUUID(), ...message });
}

export const firstBet = ({ id, view }, amount = 10) => ({
  id: randomUUID(),
  tableId: id,
  turn: view.hand.turn.id,
  move: 'call',
  amount,
});

/** Moves the room's clock on, to spare a test the wait. */
export const skipAhead = ({ store }, ms) => store.redis.hincrby(store.keys.clock, 'pausedMs', -ms);

/** Keeps three tables playing through a balancer, under the chaos run's checks. Nodes need its limits. */
export async function keepPlaying(keep, nodes) {
  const transcript = new Transcript();
  const balancer = await keep(
    startBalancer(
      nodes.map(({ port }) => port),
      transcript,
    ),
  );
  const parties = [];
  for (const game of ['highlow', 'pontoon', 'highlow'] as const) {
    const players = [await guestAt(keep, balancer), await guestAt(keep, balancer)];
    const spectator = await keep(connect(balancer.url));
    parties.push(new Party(players, spectator, { game }, false, seededDice(`${parties.length}`)));
  }
  const playing = Promise.all(parties.map((party) => party.play()));
  playing.catch(() => undefined);
  return {
    /** Resolves when each table has finished this many more. */
    hands(count) {
      const goals = parties.map(({ hands }) => hands + count);
      const behind = () => parties.filter(({ hands }, index) => hands < goals[index]).length;
      return Promise.race([playing, eventually(() => expect(behind()).toBe(0), SLOW_MS / 2)]);
    },
    async expectNothingLost(redis) {
      for (const party of parties) party.stopping = true;
      await playing;
      const findings = { ...noFindings(), repeats: [...transcript.contradictions] };
      const told = parties.flatMap((party) => party.told);
      await reckon(redis, transcript, told, findings);
      expect(findings).toEqual(noFindings());
    },
  };
}

/** The commit script's answer on the wire: a list of one verdict, which is a stamp, after the count of commits. */
export const COMMIT_STORED = /:\d+\r\n\*1\r\n:\d{16}\r\n/;
