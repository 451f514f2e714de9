import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import fc from 'fast-check';
import { GAME_IDS, seasonPoints, sum } from '../src/index.js';
import { ContestRoom, TIMING } from './contest-room.js';

const SEED = Number(process.env.PROPERTY_SEED ?? 20_240_601);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 120);
const PEOPLE = Array.from({ length: 9 }, (_, index) => `p${index}`);
/** The last two are guests. */
const MEMBERS = new Set(PEOPLE.slice(0, -2));

const someone = fc.constantFrom(...PEOPLE);
const deed = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});
const contests = fc.record({
  request: fc.record({
    game: fc.constantFrom(...GAME_IDS),
    rounds: fc.integer({ min: 1, max: 4 }),
    hands: fc.integer({ min: 1, max: 3 }),
    minutes: fc.constantFrom(null, null, 1),
    stack: fc.constantFrom(12, 41, 200),
  }),
  entrants: fc.integer({ min: 2, max: PEOPLE.length - 2 }),
  absent: fc.subarray(PEOPLE, { maxLength: 3 }),
  deeds: fc.array(
    fc.oneof(
      deed(14, 'play', { steps: fc.nat(12) }),
      deed(5, 'enter', { by: someone }),
      deed(2, 'withdraw', { by: someone }),
      deed(3, 'withdrawAndReturn', { by: someone }),
      deed(2, 'closeOrOpenTab', { by: someone }),
      deed(1, 'remove', { playerId: someone }),
      deed(1, 'addBot'),
    ),
    { maxLength: 30, size: 'max' },
  ),
  ending: fc.constantFrom('playOut', 'playOut', 'end', 'pause'),
  seed: fc.nat(),
});

/** Plays a contest to its end. Also gives who was waiting for a seat each time that a round opened, and at the end. */
function play({ request, entrants, absent, deeds, ending, seed }) {
  const room = new ContestRoom(request, entrants, seed);
  const present = new Set(PEOPLE.filter((id) => !absent.includes(id)));
  const pick = (items) => items[Math.floor(room.random() * items.length)];
  const decide = (choices) => {
    const { move, min, max } = pick([choices[0], ...choices]);
    return { move, amount: pick([min, max]) };
  };
  const waiting = [new Set(), new Set()];
  const step = room.step.bind(room);
  room.step = (command) => {
    const isIn = () => room.line(command.by.playerId)?.left === null;
    const comes = (command.type === 'enter' && !isIn()) || command.type === 'addBot';
    const [round, known] = [room.rounds.length, room.standings.map(({ playerId }) => playerId)];
    const result = step(command);
    const id =
      command.type === 'enter'
        ? command.by.playerId
        : room.standings.find(({ playerId }) => !known.includes(playerId))?.playerId;
    if (comes && result.ok && round > 0) (waiting[round] ??= new Set()).add(id);
    return result;
  };

  room.do('host', 'start');
  for (const { type, by = 'host', steps, ...fields } of deeds) {
    if (room.state.status === 'finished') break;
    if (type === 'closeOrOpenTab') void (present.delete(by) || present.add(by));
    else if (type === 'withdrawAndReturn') ['withdraw', 'enter'].forEach((each) => room.try(by, each));
    else if (type !== 'play') room.try(by, type, fields);
    else {
      let left = steps;
      room.playUntil(() => left-- === 0 || room.state.status === 'finished', [...present], decide);
    }
  }
  if (ending !== 'playOut') room.try('host', ending, { paused: true });
  if (ending === 'pause') room.playUntil(() => room.tables.size === 0 || isBetweenHands(room), [...present]);
  if (ending === 'pause') room.wait(TIMING.contestWaitMs);
  room.playOut([...present], decide);
  return { room, waiting };
}

const isBetweenHands = ({ tables }) => [...tables.values()].every(({ next }) => next);

function lateStack(stacks, most) {
  const sorted = stacks.filter((chips) => chips > 0).sort((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sorted.length === 0 ? most : Math.min(most, Math.floor(sum(middle) / middle.length));
}

/** Each entrant's chips and moves by the hand records alone, checking the stack that each round gave them. */
function reckon({ room, waiting }, seen) {
  const { stack } = room.state.options;
  const results = new Map(
    room.standings.map(({ playerId }) => [playerId, { chips: stack, own: 0, missed: 0, seated: false }]),
  );
  const admit = (ids, late = new Set()) => {
    const others = ids.filter((id) => !late.has(id)).map((id) => results.get(id).chips);
    for (const id of ids.filter((each) => late.has(each))) {
      const result = results.get(id);
      if (lateStack(others, stack) < Math.min(result.chips, stack)) seen.add('a stack cut to the median');
      result.chips = Math.min(result.chips, lateStack(others, stack));
    }
  };
  room.rounds.forEach((openings, index) => {
    const seats = openings.flatMap((opening) => opening.seats);
    admit(
      seats.map(({ playerId }) => playerId),
      waiting[index],
    );
    for (const { playerId, chips } of seats) {
      strictEqual(chips, results.get(playerId).chips, `${playerId}'s stack in round ${index + 1}`);
      results.get(playerId).seated = true;
    }
    const records = room.records.filter(({ tableId }) => openings.some(({ id }) => id === tableId));
    for (const { players, steps } of records) {
      players.forEach(({ playerId, stake, payout }, position) => {
        const result = results.get(playerId);
        if (!result) return;
        const moves = steps.filter(
          (step) => step.position === position && step.move && step.cause !== 'broke',
        );
        result.chips += payout - stake;
        result.own += moves.filter(({ cause }) => !cause).length;
        result.missed += moves.filter(({ cause }) => cause).length;
      });
    }
  });
  const stayed = room.standings.filter(({ left }) => !left).map(({ playerId }) => playerId);
  admit(stayed, waiting[room.rounds.length]);
  return results;
}

test('however entrants come and go and however it ends, a contest is won by playing', () => {
  const seen = new Set();
  const property = fc.property(contests, (contest) => {
    const played = play(contest);
    const { standings, state } = played.room;
    const results = reckon(played, seen);
    seen.add(state.end);
    const lines = standings.map((line) => ({ ...line, due: results.get(line.playerId) }));
    const ranked = lines.filter(({ left, due }) => !left && due.own > 0);
    const isMostlyAbsent = ({ due }) => due.missed > due.own;
    const isAhead = (a, b) =>
      isMostlyAbsent(a) === isMostlyAbsent(b)
        ? a.chips > b.chips || (a.chips === 0 && b.chips === 0 && a.outInRound > b.outInRound)
        : isMostlyAbsent(b);
    deepStrictEqual(lines.slice(0, ranked.length), ranked, 'those without a rank come last');

    const points = seasonPoints(state, MEMBERS);
    const members = lines.filter(
      ({ playerId, left, due }) => MEMBERS.has(playerId) && left !== 'removed' && due.seated,
    );
    for (const line of lines) {
      const { due } = line;
      const isRanked = ranked.includes(line);
      strictEqual(line.chips, due.chips);
      strictEqual(line.rank, isRanked ? 1 + ranked.filter((other) => isAhead(other, line)).length : null);
      strictEqual(line.absence, due.own === 0 ? 'didNotPlay' : isMostlyAbsent(line) ? 'mostTurns' : null);
      ok(due.seated || line.stacks.every((chips) => chips === null));
      const behind = members.filter((other) => isRanked && (!ranked.includes(other) || isAhead(line, other)));
      strictEqual(
        points.get(line.playerId),
        members.includes(line) && due.own > 0 ? behind.length : undefined,
      );
      if (ranked.some((other) => other.chips < line.chips && isAhead(other, line)) && line.absence)
        seen.add(`${line.absence} behind fewer chips`);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: RUNS });
  expect([...seen].sort()).toEqual([
    ...['a stack cut to the median', 'abandoned', 'chips', 'didNotPlay behind fewer chips', 'host'],
    ...['mostTurns behind fewer chips', 'rounds', 'time'],
  ]);
});
