import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { evenSizes } from '../src/contest/knockout/balancing.js';
import {
  foldEvent,
  GAME_IDS,
  games,
  leastStakeOf,
  MAX_CHIPS,
  seriesTable,
  stakesAt,
  sum,
  verifyRecord,
  viewTable,
} from '../src/index.js';
import { featsIn } from '../src/table/contest-feats.js';
import { ContestRoom, TIMING, withStake } from './contest-room.js';
import { deckOf, holdemFelt } from './holdem-felt.js';

const SEED = Number(process.env.PROPERTY_SEED ?? 20_240_601);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
const PEOPLE = 26;

const knockout = (request, entrants, seed = undefined) =>
  new ContestRoom({ format: 'knockout', ...request }, entrants, seed).do('host', 'start');
const sizesOf = (room) => [...room.tables.values()].map(({ seats }) => seats.filter(Boolean).length);
const allIn = (choices) => {
  const { move, max } = choices.find((choice) => choice.max) ?? choices[0];
  return { move, amount: max };
};
const overWire = (value) => JSON.parse(JSON.stringify(value));

const someone = fc.nat(PEOPLE - 1).map((number) => `p${number}`);
const deed = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});
const knockouts = fc.record({
  request: fc.record({
    game: fc.constantFrom(...GAME_IDS),
    stack: fc.constantFrom(20, 60),
    stake: fc.constantFrom(2, 5),
    levelSeconds: fc.constantFrom(20, 120),
    reentries: fc.nat(2),
    minutes: fc.constantFrom(null, null, null, 3),
  }),
  entrants: fc.integer({ min: 2, max: PEOPLE - 3 }),
  deeds: fc.array(
    fc.oneof(
      deed(14, 'play', { steps: fc.nat(40) }),
      deed(6, 'enter', { by: someone }),
      deed(2, 'withdraw', { by: someone }),
      deed(2, 'withdrawAndReturn', { by: someone }),
      deed(1, 'remove', { playerId: someone }),
      deed(1, 'addBot'),
      deed(1, 'pause', { paused: fc.boolean() }),
      deed(1, 'loseTable'),
    ),
    { maxLength: 40, size: 'max' },
  ),
  endsEarly: fc.constantFrom(false, false, false, true),
  seed: fc.nat(),
});

/** Plays random knockouts to their end, losing a third of the directions. `watch` may add checks, and gives the last. */
function forKnockouts(watch) {
  const property = fc.property(knockouts, ({ request, entrants, deeds, endsEarly, seed }) => {
    const room = new ContestRoom({ format: 'knockout', ...withStake(request) }, entrants, seed);
    const atEnd = watch(room);
    const pick = (items) => items[Math.floor(room.random() * items.length)];
    const decide = (choices) => {
      const { move, min, max } = pick([choices[0], ...choices]);
      return { move, amount: pick([min, max]) };
    };
    room.isHeard = () => room.random() > 1 / 3;
    room.do('host', 'start');
    const present = room.standings.map(({ playerId }) => playerId).slice(1);
    for (const { type, by = 'host', steps, ...fields } of deeds) {
      let left = steps;
      if (room.state.status === 'finished') break;
      if (type === 'play')
        room.playUntil(
          () => left-- === 0 || room.state.pausedAt !== null || room.state.status === 'finished',
          present,
          decide,
        );
      else if (type === 'withdrawAndReturn') ['withdraw', 'enter'].forEach((each) => room.try(by, each));
      else if (type === 'loseTable') room.tables.delete(pick([...room.tables.keys()]));
      else room.try(by, type, fields);
    }
    room.isHeard = () => true;
    room.try('host', 'pause', { paused: false });
    if (endsEarly) room.do('host', 'end');
    room.playOut(undefined, decide);
    strictEqual(room.tables.size, 0);
    atEnd?.();
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS });
}

test('levels rise in round numbers, past any room’s highest bet and up to the most that anyone can hold', () => {
  const blinds = { smallBlind: 5, bigBlind: 10, ante: 1 };
  const levels = Array.from({ length: 70 }, (_, index) => stakesAt(blinds, index + 1));
  expect(levels.slice(0, 12).map(leastStakeOf)).toEqual([
    10, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000,
  ]);
  expect(levels[6]).toEqual({ smallBlind: 75, bigBlind: 150, ante: 15 });
  expect(levels.at(-1).bigBlind).toBe(MAX_CHIPS);
  expect(stakesAt({ minBet: 1, maxBet: 10 }, 7)).toEqual({ minBet: 15, maxBet: 150 });
});

test('two who are away cannot pass a tiny small blind to and fro for ever', () => {
  const blinds = { smallBlind: 1, bigBlind: 10_000 };
  const room = knockout({ game: 'holdem', ...blinds, stack: 1_000_000, levelSeconds: 5 }, 2);
  room.playUntil(() => room.state.status === 'finished' || room.records.length > 300, []);
  expect([room.state.end, ...room.standings.map(({ rank }) => rank)]).toEqual(['chips', null, null]);
});

test('evening out moves as few as it can', () => {
  const property = fc.property(fc.array(fc.nat(9), { minLength: 1 }), (sizes) => {
    const even = evenSizes(sizes, 0);
    const mean = sum(sizes) / sizes.length;
    const over = sum(sizes.map((size) => Math.max(0, size - Math.ceil(mean))));
    const under = sum(sizes.map((size) => Math.max(0, Math.floor(mean) - size)));
    ok(Math.max(...even) - Math.min(...even) <= 1 && sum(even) === sum(sizes));
    strictEqual(sum(sizes.map((size, index) => Math.max(0, size - even[index]))), Math.max(over, under));
  });
  fc.assert(property, { seed: SEED });
});

test.each([
  ['holdem', 8, [8]],
  ['holdem', 10, [5, 5]],
  ['pontoon', 11, [4, 4, 3]],
  ['holdem', 1000, [...Array(104).fill(9), ...Array(8).fill(8)]],
])('%s for %i starts at the fewest tables', (game, entrants, sizes) => {
  expect(sizesOf(knockout({ game }, entrants)).sort().reverse()).toEqual(sizes);
});

test('whatever is lost or late, a stack is at one table at most, and follows from hand to hand', () => {
  forKnockouts((room) => {
    room.onTableStep = ({ state, events, transfers, record }, before) => {
      const others = [...room.tables.values()].filter(({ id }) => id !== state.id);
      const seated = [state, ...others].flatMap(({ seats }) => seats.flatMap((seat) => seat?.playerId ?? []));
      strictEqual(new Set(seated).size, seated.length);
      deepStrictEqual(transfers, []);
      deepStrictEqual(
        overWire(events.reduce(foldEvent, viewTable(before, null))),
        overWire(viewTable(state, null)),
      );
      if (record?.handNumber % 5 === 0) deepStrictEqual(verifyRecord(overWire(record)).problems, []);
    };
    return () => {
      const { stack, game, reentries: allowed } = room.state.options;
      let dead = 0;
      for (const { playerId, chips, reentries } of room.standings) {
        let [due, stacks] = [stack, 1];
        const takeUp = (found) => {
          if (found !== due) [dead, due, stacks] = [dead + due, stack, stacks + 1];
          strictEqual(found, due);
        };
        for (const { startChips, stake, payout } of room.records.flatMap(({ players }) =>
          players.filter((each) => each.playerId === playerId),
        )) {
          takeUp(startChips);
          due += payout - stake;
        }
        takeUp(chips);
        ok(stacks <= 1 + reentries && reentries <= allowed);
        dead -= stack * stacks;
      }
      const won = room.records.flatMap(({ players }) => players.filter(({ seat }) => seat !== null));
      const fromHouse = sum(won.map(({ stake, payout }) => payout - stake));
      strictEqual(sum(room.standings.map(({ chips }) => chips)) + dead, game === 'pontoon' ? fromHouse : 0);
    };
  });
});

test('once the contest has heard and been heard, the tables are the fewest and even, or are being made so', () => {
  forKnockouts((room) => {
    const { tableSize } = games[room.state.options.game].contest;
    const wait = room.wait.bind(room);
    room.wait = (ms) => {
      wait(ms);
      const isHeard = room.isHeard;
      room.isHeard = () => true;
      for (let ticks = 0; ticks < 3; ticks++) room.step({ type: 'tick' });
      room.isHeard = isHeard;
      if (room.state.end) return room;
      const tables = [...room.tables.values()];
      const { standings } = room;
      const sizeOf = ({ id }) => standings.filter(({ tableId }) => tableId === id).length;
      const kept = tables.filter(({ contest }) => contest.stays.keep !== 0);
      const field = sum(tables.map(sizeOf));
      const largest = Math.max(...kept.map(sizeOf));
      strictEqual(kept.length, Math.max(1, Math.ceil(field / tableSize)));
      ok(largest <= tableSize);
      // Only a hand in play holds a move up.
      if (largest - Math.min(...kept.map(sizeOf)) > 1 || kept.length < tables.length)
        ok(tables.some(({ next, contest }) => !next && contest.stays.keep !== null));
      for (const table of kept)
        if (table.next && largest - sizeOf(table) >= 3) strictEqual(table.next.startsAt, null);
      return room;
    };
  });
});

test('places go by chips, and then by the order of going out and the stack before that hand', () => {
  const ends = new Set();
  forKnockouts((room) => {
    const out = new Map();
    room.onTableStep = ({ record }) => {
      for (const { playerId, startChips, stake, payout } of record?.players ?? [])
        if (startChips + payout - stake === 0) out.set(playerId, { hand: record.id, startChips });
      // No two hands end at the same moment.
      if (record) room.now += 1;
    };
    return () => {
      const hands = room.records.map(({ id }) => id);
      const hasMoved = ({ playerId }) =>
        room.records.some(({ players, steps }) =>
          steps.some(
            ({ position, move, cause }) => move && !cause && players[position].playerId === playerId,
          ),
        );
      const { standings } = room;
      const ranked = standings.filter((line) => !line.left && hasMoved(line));
      const isAhead = (a, b) => {
        if (a.chips > 0 || b.chips > 0) return a.chips > b.chips;
        const [x, y] = [out.get(a.playerId), out.get(b.playerId)];
        return x.hand === y.hand
          ? x.startChips > y.startChips
          : hands.indexOf(x.hand) > hands.indexOf(y.hand);
      };
      for (const line of standings)
        strictEqual(
          line.rank,
          ranked.includes(line) ? 1 + ranked.filter((other) => isAhead(other, line)).length : null,
        );
      if (room.state.end === 'chips') ok(room.view().stillIn <= 1);
      ends.add(room.state.end);
    };
  });
  expect([...ends].sort()).toEqual(['chips', 'host', 'time']);
});

test('a level applies from the next hand, and its clock stops for a pause', () => {
  const room = knockout({ game: 'holdem', levelSeconds: 60, turnSeconds: 300 }, 3);
  room.playUntil(() => room.tableOf('p0').hand);
  room
    .wait(20_000)
    .do('host', 'pause', { paused: true })
    .wait(200_000)
    .do('host', 'pause', { paused: false });
  expect([room.view().round, room.view().nextRoundAt - room.now]).toEqual([1, 40_000]);
  room.wait(40_000);
  expect([room.view().round, room.tableOf('p0').options.bigBlind]).toEqual([2, 10]);
  room.playUntil(() => room.records.length === 2);
  expect(room.records.map(({ bigBlind }) => bigBlind)).toEqual([10, 20]);
});

test('entry is open for three levels, and someone who is out comes back on the same line as often as allowed', () => {
  const room = knockout({ game: 'holdem', levelSeconds: 3600, reentries: 1 }, 9);
  const bust = () => room.standings.find(({ chips }) => chips === 0);
  const shoveOrFold = (ids) => {
    const isAsked = (id) => room.act(id, ids.includes(id) ? allIn : (choices) => choices.at(-1));
    while (!bust()) if (!room.standings.some(({ playerId }) => isAsked(playerId))) room.wait();
    return bust();
  };
  const { playerId } = shoveOrFold(['p0', 'p1']);
  expect(room.do(playerId, 'withdraw').line(playerId)).toMatchObject({
    left: null,
    outInRound: 1,
    tableId: null,
  });
  room.do(playerId, 'enter').do('late', 'enter');
  expect([room.line(playerId), room.line('late')]).toMatchObject([
    { chips: 500, reentries: 1 },
    { chips: 500 },
  ]);
  expect([room.standings.length, sizesOf(room.wait(0))]).toEqual([10, [5, 5]]);
  expect(room.do(playerId, 'withdraw').try(playerId, 'enter').message).toMatch(/as often as/);
  expect(room.wait(3 * 3_600_000).try('later', 'enter').message).toMatch(/after level 3/);
});

test('a knockout is theirs who wins the last pot that the loser was in', () => {
  const knockoutsAfter = (stacks, moves) => {
    const deck = deckOf(['AS AD', 'KS KD', 'QS QD', '4S 5D'], '2C 7D 9H JS 3C');
    const { hand } = holdemFelt(stacks).deal(deck).play(moves).playOut();
    return Object.fromEntries(
      hand.players.map(({ playerId }, at) => [playerId, featsIn(hand, at).knockouts]),
    );
  };
  const none = { p0: 0, p1: 0, p2: 0, p3: 0 };
  // The kings win a side pot that the short stack had no part in.
  expect(knockoutsAfter([20, 200, 200, 20], 'p3 raise 20, p0 call, p1 raise 100, p2 call')).toEqual({
    ...none,
    p0: 1,
  });
  // The kings lose chips in all, but take the last of the queens'.
  expect(knockoutsAfter([90, 200, 100, 50], 'p3 fold, p0 raise 90, p1 raise 200, p2 call')).toEqual({
    ...none,
    p1: 1,
  });
});

test('awards follow from the hands, and a series adds up its contests', () => {
  const rooms = ['a', 'b'].map((seed) => knockout({ game: 'holdem' }, 5, seed).playOut(undefined, allIn));
  for (const room of rooms) {
    const won = room.records.flatMap(({ id, players }) =>
      players.filter(({ stake, payout }) => payout > stake).map((player) => ({ ...player, id })),
    );
    const [biggest] = won.toSorted((a, b) => b.payout - a.payout);
    const wins = (id) => won.filter(({ playerId }) => playerId === id).length;
    const awards = Object.fromEntries(room.view().awards.map((award) => [award.kind, award]));
    expect(awards.biggestPot).toMatchObject({ chips: biggest.payout, to: { playerId: biggest.playerId } });
    expect(awards.handsWon.count).toBe(Math.max(...won.map(({ playerId }) => wins(playerId))));
  }
  const pointsOf = (room, id) => 1 + room.standings.filter(({ rank }) => rank > room.line(id).rank).length;
  const table = seriesTable(rooms.map(({ state }) => state));
  expect(table).toHaveLength(5);
  for (const { playerId, points, contests } of table)
    expect([points, contests]).toEqual([sum(rooms.map((room) => pointsOf(room, playerId))), 2]);
});

describe('a knockout that is down to one player', () => {
  function afterBust(request = {}) {
    const room = knockout({ game: 'holdem', levelSeconds: 3600, reentries: 1, ...request }, 2);
    const bust = () => room.standings.find(({ chips }) => chips === 0)?.playerId;
    return { room: room.playUntil(bust, undefined, allIn).wait(0), out: bust() };
  }

  test('waits for the one who is out, plays on if they come back, and ends once they may not', () => {
    const { room, out } = afterBust();
    expect(room.view()).toMatchObject({ end: null, lastCallAt: room.now + 30_000 });
    room.wait(29_000).do(out, 'enter').wait(0);
    expect([room.view().lastCallAt, sizesOf(room)]).toEqual([null, [2]]);
    const isUsedUp = ({ chips, reentries }) => chips === 0 && reentries === 1;
    while (!room.standings.some(isUsedUp)) {
      room.playUntil(() => room.view().stillIn === 1, undefined, allIn).wait(0);
      room.try(room.standings[1].playerId, 'enter');
    }
    expect(room.view()).toMatchObject({ end: 'chips', lastCallAt: null });
  });

  test('ends after half a minute, which a pause does not use up', () => {
    const { room, out } = afterBust();
    room.wait(10_000).do('host', 'pause', { paused: true }).wait(60_000);
    const resumedAt = room.do('host', 'pause', { paused: false }).now;
    room.playOut([]);
    expect([room.now - resumedAt, room.state.end, room.line(out).rank]).toEqual([20_000, 'chips', 2]);
  });

  test('waits no longer than entry is open, and not at all without re-entries', () => {
    const { room } = afterBust({ levelSeconds: 5 });
    expect(room.view().lastCallAt).toBe(room.now + 15_000);
    expect(afterBust({ reentries: 0 }).room.view()).toMatchObject({ end: 'chips', lastCallAt: null });
  });
});

test('a table waits for the seed of someone who has just come, and no longer than a new table does', () => {
  const dealtAfter = (onArrival) => {
    const room = knockout({ game: 'holdem' }, 3).wait(TIMING.nextHandPauseMs - 1);
    const arrivedAt = room.do('late', 'enter').now;
    room.wait(1000);
    expect(room.tableOf('late').hand).toBeNull();
    onArrival(room);
    room.playUntil(() => room.tableOf('late').hand, []);
    return [room.now - arrivedAt, room.tableOf('late').hand.clientSeeds.join('')];
  };
  const seed = 'ab'.repeat(16);
  const addSeed = (room) => room.atTable('late', 'ready', { handNumber: 1, seed, seedOnly: true });
  expect(dealtAfter(addSeed)).toEqual([1000, seed]);
  expect(dealtAfter(() => undefined)).toEqual([TIMING.nextHandPauseMs, '']);
});

test('a move makes nobody pay the big blind twice in a row, where others could play without them', () => {
  let spared = 0;
  for (let seed = 0; seed < 5; seed++) {
    const room = knockout({ game: 'holdem', stack: 40, levelSeconds: 3600 }, 30, seed);
    const lastBig = new Map();
    room.onTableStep = ({ state, events }) => {
      if (!events.some(({ type }) => type === 'started')) return;
      const { players, blinds } = state.hand;
      spared += state.seats.filter((seat) => seat?.hadBigBlind).length;
      players.forEach(({ playerId }, position) => {
        const isBig = position === blinds.big;
        if (isBig && players.length > 2) strictEqual(lastBig.get(playerId) ?? state.id, state.id);
        lastBig.set(playerId, isBig ? state.id : null);
      });
    };
    room.playUntil(
      () => room.standings.filter(({ chips }) => chips > 0).length < 7,
      undefined,
      (choices) => (room.random() < 0.2 ? allIn(choices) : choices.at(-1)),
    );
  }
  expect(spared).toBeGreaterThan(0);
});
