import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { seatInOrder, shuffled } from '../src/contest/seating.js';
import { foldEvent, GAME_IDS, sum, verifyRecord, viewTable } from '../src/index.js';
import { ContestRoom, withStake } from './contest-room.js';
import { seededRandom } from './felt.js';

const SEED = Number(process.env.PROPERTY_SEED ?? 20_240_601);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
const PEOPLE = 14;

const someone = fc.nat(PEOPLE - 1).map((number) => `p${number}`);
const deed = fc.oneof(
  { weight: 12, arbitrary: fc.record({ type: fc.constant('play'), steps: fc.nat(25) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('wait') }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constantFrom('enter', 'enter', 'withdraw'), by: someone }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('remove'), playerId: someone }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('addBot') }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('pause'), paused: fc.boolean() }) },
);
/** Stacks are small beside the bets, so that many go out of chips. */
const contests = fc.record({
  request: fc.record({
    game: fc.constantFrom(...GAME_IDS),
    rounds: fc.integer({ min: 1, max: 4 }),
    hands: fc.integer({ min: 1, max: 3 }),
    minutes: fc.constantFrom(null, null, 2),
    stack: fc.constantFrom(7, 25, 200),
    stake: fc.constantFrom(1, 4),
  }),
  entrants: fc.integer({ min: 2, max: PEOPLE - 2 }),
  deeds: fc.array(deed, { maxLength: 40, size: 'max' }),
  seed: fc.nat(),
});

/** Plays random contests to their end. `watch` makes a function that looks at the room after each deed. */
function forContests(watch) {
  const property = fc.property(contests, ({ request, entrants, deeds, seed }) => {
    const room = new ContestRoom(withStake(request), entrants, seed);
    const look = watch(room);
    const pick = (items) => items[Math.floor(room.random() * items.length)];
    const decide = (choices) => {
      const { move, min, max } = pick([choices[0], ...choices]);
      return { move, amount: pick([min, max]) };
    };
    room.do('host', 'start');
    for (const { type, by = 'host', steps, ...fields } of deeds) {
      if (room.state.status === 'finished') break;
      if (type === 'wait') room.wait();
      else if (type !== 'play') room.try(by, type, fields);
      else
        for (let step = 0; step < steps; step++) room.act(`p${Math.floor(room.random() * PEOPLE)}`, decide);
      look();
    }
    room.try('host', 'pause', { paused: false });
    room.playOut(undefined, decide);
    strictEqual(room.tables.size, 0, 'a finished contest has no table open');
    look();
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS });
}

test('any field is seated once each, in order, at the fewest tables, whose sizes differ by one at most', () => {
  for (let size = 2; size <= 1000; size++) {
    const players = Array.from({ length: size }, (_, index) => index);
    const tables = seatInOrder(players, 'pontoon');
    const sizes = tables.map(({ length }) => length);
    deepStrictEqual(tables.flat(), players);
    strictEqual(tables.length, Math.ceil(size / 5));
    ok(Math.min(...sizes) >= 2 && Math.max(...sizes) <= 5 && Math.max(...sizes) - Math.min(...sizes) <= 1);
  }
});

test('the draw gives every order about equally often', () => {
  const random = seededRandom(SEED);
  const counts = {};
  for (let draw = 0; draw < 6000; draw++) {
    const order = shuffled(['a', 'b', 'c'], (bound) => Math.floor(random() * bound)).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  strictEqual(Object.keys(counts).length, 6);
  ok(Object.values(counts).every((count) => Math.abs(count - 1000) < 120));
});

test('each round seats all who can play, once, with their stacks; after the first, the leaders together', () => {
  forContests((room) => {
    const step = room.step.bind(room);
    room.step = (command) => {
      const result = step(command);
      if (!result.openings?.length) return result;
      const seats = result.openings.flatMap((opening) => opening.seats);
      const able = room.standings.filter(({ left, chips }) => !left && chips > 0);
      const stacks = (players) => players.map(({ playerId, chips }) => `${playerId} ${chips}`);
      if (room.rounds.length === 1) deepStrictEqual(stacks(seats).sort(), stacks(able).sort());
      else deepStrictEqual(stacks(seats), stacks(able));
      strictEqual(room.tables.size, result.openings.length, 'the last round is over');
      ok(room.rounds.length <= room.state.options.rounds);
      return result;
    };
    return () => undefined;
  });
});

test('an account has one line, whose chips follow from the hand records or are fewer for coming late', () => {
  forContests((room) => () => {
    const { standings, state } = room;
    const { game, stack } = state.options;
    const played = room.records.flatMap(({ players }) => players);
    const late = state.entries.filter((entry) => entry.admissions || entry.returned || !entry.everSeated);
    strictEqual(new Set(standings.map(({ playerId }) => playerId)).size, standings.length);
    for (const { playerId, chips, outInRound } of standings) {
      const own = played.filter((player) => player.playerId === playerId);
      const due = stack + sum(own.map(({ stake, payout }) => payout - stake));
      ok(late.some((entry) => entry.playerId === playerId) ? chips <= due : chips === due);
      strictEqual(outInRound !== null, chips === 0);
    }
    if (game !== 'pontoon' && late.length === 0)
      strictEqual(sum(standings.map(({ chips }) => chips)), stack * standings.length);
  });
});

test('its tables move no balance, their events fold into their views, and their hands can be checked', () => {
  const overWire = (value) => JSON.parse(JSON.stringify(value));
  forContests((room) => {
    room.onTableStep = ({ state, events, transfers, record }, before) => {
      deepStrictEqual(transfers, []);
      deepStrictEqual(
        overWire(events.reduce(foldEvent, viewTable(before, null))),
        overWire(viewTable(state, null)),
      );
      if (!record) return;
      deepStrictEqual(verifyRecord(overWire(record)).problems, []);
      ok(record.steps.every(({ move }) => move !== undefined && move !== 'pass'));
    };
    return () => undefined;
  });
});
