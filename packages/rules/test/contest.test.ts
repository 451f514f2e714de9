import {
  CONTEST_MAX,
  estimateMinutes,
  freshContestCode,
  legalMoves,
  normalizeContestCode,
  resolveContestOptions,
  verifyRecord,
} from '../src/index.js';
import { ContestRoom, person, TIMING } from './contest-room.js';

const started = (request, entrants) => new ContestRoom(request, entrants).do('host', 'start');
const isInBreak = (room) => () => room.state.nextRoundAt !== null;
const handsAt = (room, tableId) => room.records.filter((record) => record.tableId === tableId);
const allIn = ([{ move, max }]) => ({ move, amount: max });

/** One hand of Pontoon at the only table, in which the first seat has 20 and the others 17, against the dealer's 18. */
function playPontoonHand(room, stake) {
  const seats = [...room.tables.values()][0].seats.map(({ playerId }) => playerId);
  const others = (card) =>
    seats
      .slice(1)
      .map(() => card)
      .join(' ');
  room.stackDeck(`TS ${others('TH')} TC TD ${others('7S')} 8C`);
  const hands = room.records.length;
  const decide = (choices) => (choices[0].max ? { move: 'stake', amount: stake } : { move: 'stand' });
  room.playUntil(() => room.records.length > hands, undefined, decide);
  return seats;
}

describe('options', () => {
  test('have the stated defaults', () => {
    expect(resolveContestOptions({ game: 'highlow' }, 10_000).options).toEqual({
      ...{
        name: 'HighLow Sum contest',
        game: 'highlow',
        format: 'rounds',
        rounds: 3,
        hands: 8,
        minutes: null,
        class: null,
      },
      ...{
        stack: 500,
        minBet: 1,
        maxBet: 10,
        turnSeconds: 20,
        hints: false,
        chat: true,
        guests: true,
        listed: false,
      },
    });
  });

  test('of hold’em have blinds in place of bets', () => {
    const resolve = (request) => resolveContestOptions({ game: 'holdem', ...request }, 10_000);
    expect(resolve({}).options).toMatchObject({ smallBlind: 5, bigBlind: 10, ante: 0, stack: 500 });
    expect(resolve({}).options).not.toHaveProperty('minBet');
    expect(resolve({ smallBlind: 25 }).options.bigBlind).toBe(50);
    expect(resolve({ maxBet: 5 }).message).toMatch(/has no option maxBet/);
    expect(resolve({ stack: 9 }).message).toMatch(/below the big blind of 10/);
  });

  test.each([
    [{ levelSeconds: 60 }, 'Only a knockout'],
    [{ format: 'knockout', levelSeconds: 4 }, '5 to 3600 seconds'],
    [{ format: 'knockout', reentries: -1 }, '0 to 9 re-entries'],
    [{ format: 'knockout', reentries: 1, stack: 500_001 }, '500000 chips at most'],
    [{ bigBlind: 2 }, 'has no option bigBlind'],
    [{ rounds: 0 }, '1 to 20 rounds'],
    [{ rounds: 21 }, '1 to 20 rounds'],
    [{ hands: 51 }, '1 to 50 hands'],
    [{ minutes: 0 }, '1 to 720 minutes'],
    [{ stack: -5 }, '1 to 1000000 chips'],
    [{ stack: 4, minBet: 5 }, 'below the minimum bet of 5'],
    [{ minBet: 20, maxBet: 10 }, 'cannot be above the maximum'],
    [{ maxBet: 10_001 }, 'go up to 10000'],
    [{ turnSeconds: 5 }, '10 to 300 seconds'],
  ])('%j are refused', (request, words) => {
    expect(resolveContestOptions({ game: 'pontoon', ...request }, 10_000)).toMatchObject({
      code: 'invalid_options',
      message: expect.stringContaining(words),
    });
  });

  test('the estimate goes by the slowest table and stops at the time limit', () => {
    const options = { game: 'highlow', rounds: 3, hands: 8, minutes: null };
    // Ten hands of 38 s at a table of five, three times, and two breaks.
    expect(estimateMinutes(options)).toBe(20);
    expect(estimateMinutes(options, 1000)).toBe(20);
    expect(estimateMinutes(options, 2)).toBe(7);
    expect(estimateMinutes({ ...options, minutes: 12 })).toBe(12);
  });

  test('a code has no look-alikes, and is read however it is typed', () => {
    let count = 0;
    const codes = Array.from({ length: 30 }, () => freshContestCode((bound) => count++ % bound));
    expect(codes.join('')).toMatch(/^[^01ILOQBGSZAEU]{240}$/);
    expect([' kx7m 4tp2', 'KX7M–4TP2', 'ｋｘ７ｍ４ｔｐ２'].map(normalizeContestCode)).toEqual(
      Array(3).fill('KX7M4TP2'),
    );
  });
});

describe('entering', () => {
  test('the waiting room shows the latest first, tells two alike apart, and forgets those who go', () => {
    const room = new ContestRoom({ game: 'highlow' }, 3);
    room.step({ type: 'enter', by: { playerId: 'twin', name: 'P1' } });
    room.do('p1', 'enter').do('p0', 'withdraw').do('host', 'remove', { playerId: 'p2' });
    expect(room.standings.map(({ name }) => name)).toEqual(['P1 (2)', 'p1']);
    expect(room.try('p2', 'enter').code).toBe('barred');
    expect([room.view('p2').removed, room.view('p0').removed]).toEqual([true, false]);
  });

  test('a program that takes over its owner’s place marks it', () => {
    const room = started({ game: 'pontoon' }, 2);
    room.step({ type: 'enter', by: { playerId: 'p0', name: 'p0 (bot)', program: true } });
    expect(room.do('p0', 'enter').line('p0')).toMatchObject({ name: 'p0 (bot)', program: true });
  });

  test('each refusal names its cause', () => {
    const room = new ContestRoom({ game: 'pontoon', rounds: 1, hands: 1, guests: false }, 1);
    expect(room.try('guest', 'enter', { guest: true }).code).toBe('members_only');
    expect(room.try('host', 'start').code).toBe('too_few_players');
    expect(room.try('host', 'pause', { paused: true }).code).toBe('not_started');
    for (const type of ['start', 'pause', 'end', 'addBot', 'remove', 'announceNext'])
      expect(room.try('p0', type).code).toBe('not_host');
    room.do('p1', 'enter').do('host', 'start');
    expect(room.try('late', 'enter').message).toMatch(/last round has begun/);
    for (const type of ['leave', 'sitOut']) expect(room.atTable('p0', type).code).toBe('in_contest');
    expect(room.stepTable('c-1-1', { type: 'sit', by: person('late') }).code).toBe('not_seated');
    expect(room.playOut().try('late', 'enter').message).toMatch(/has finished/);
  });

  test('a contest takes 1,000 entrants and 50 bots', () => {
    const room = new ContestRoom({ game: 'highlow' });
    for (let bots = 0; bots < CONTEST_MAX.bots; bots++) room.do('host', 'addBot');
    expect(room.try('host', 'addBot').code).toBe('contest_full');
    for (let index = CONTEST_MAX.bots; index < 1000; index++) room.do(`p${index}`, 'enter');
    expect([room.try('more', 'enter').code, room.view().open]).toEqual(['contest_full', false]);
    expect(room.do('host', 'start').view()).toMatchObject({ tableCount: 200, tables: { length: 8 } });
  });

  test('a latecomer waits for the next round, and sits down with the median stack of that moment', () => {
    const room = started({ game: 'pontoon', rounds: 2, hands: 1 }, 4).do('late', 'enter');
    expect(room.line('late')).toMatchObject({ tableId: null, latecomer: true, rank: null, chips: 500 });
    playPontoonHand(room, 7);
    room.playOut();
    expect(room.rounds[1][0].seats).toContainEqual(expect.objectContaining({ playerId: 'late', chips: 493 }));
    expect(room.line('late')).toMatchObject({ startChips: 493, stacks: [null, room.line('late').chips] });
  });

  test('entering just before the end wins nothing', () => {
    const room = started({ game: 'pontoon', rounds: 2, hands: 1 }, 3);
    playPontoonHand(room, 7);
    room.wait(0).do('late', 'enter').do('host', 'end');
    expect(room.state.status).toBe('finished');
    expect(room.standings.at(-1)).toMatchObject({
      playerId: 'late',
      rank: null,
      absence: 'didNotPlay',
      stacks: [null],
    });
  });

  test('asking twice for one more bot adds one, and so does announcing two next contests', () => {
    const room = new ContestRoom({ game: 'pontoon' });
    for (const nextCode of ['FIRST', 'SECOND'])
      room.do('host', 'addBot', { bots: 1 }).do('host', 'announceNext', { nextCode });
    room.step({ type: 'forgetNext', nextCode: 'SECOND' });
    expect(room.view()).toMatchObject({ bots: 1, nextCode: 'FIRST' });
    room.step({ type: 'forgetNext', nextCode: 'FIRST' });
    expect(room.view().nextCode).toBeNull();
  });

  test('coming back after withdrawing keeps the one line, fills no stack and protects no lead', () => {
    const room = started({ game: 'pontoon', rounds: 2, hands: 3 }, 4);
    const [winner, loser] = playPontoonHand(room, 10);
    room.do(winner, 'withdraw').do(loser, 'withdraw');
    expect(room.standings.slice(2)).toMatchObject([
      { playerId: winner, rank: null, chips: 510, left: 'withdrew', tableId: null },
      { playerId: loser, rank: null, chips: 490 },
    ]);
    room.do(winner, 'enter').do(loser, 'enter').playOut();
    expect(handsAt(room, 'c-1-1').map(({ players }) => players.length - 1)).toEqual([4, 2, 2]);
    const chipsOf = (id) => room.rounds[1][0].seats.find(({ playerId }) => playerId === id).chips;
    const stayed = room.rounds[1][0].seats.filter(({ playerId }) => ![winner, loser].includes(playerId));
    expect(stayed.map(({ chips }) => chips)).toEqual([488, 488]);
    expect([chipsOf(winner), chipsOf(loser), room.standings.length]).toEqual([488, 488, 4]);
  });
});

describe('a round', () => {
  test('of HighLow Sum lets everyone deal equally often', () => {
    const room = started({ game: 'highlow', rounds: 1, hands: 8 }, 9).playOut();
    const deals = {};
    for (const { players } of room.records)
      deals[players.at(-1).playerId] = (deals[players.at(-1).playerId] ?? 0) + 1;
    expect([handsAt(room, 'c-1-1').length, handsAt(room, 'c-1-2').length]).toEqual([10, 8]);
    expect(Object.values(deals)).toEqual(Array(9).fill(2));
  });

  test('of hold’em seats nine, and has everyone post the big blind equally often, present or not', () => {
    const room = started({ game: 'holdem', rounds: 1, hands: 2 }, 9);
    room.playOut(['p0', 'p1'], (choices) => (choices[0].move === 'check' ? choices[0] : { move: 'fold' }));
    const bigBlinds = room.records.map(({ players, blinds }) => players[blinds.big].playerId);
    expect(bigBlinds.sort()).toEqual(room.standings.map(({ playerId }) => playerId).sort());
    expect(
      room.standings
        .filter(({ rank }) => rank)
        .map(({ playerId }) => playerId)
        .sort(),
    ).toEqual(['p0', 'p1']);
  });

  test('leaves time to read an all-in’s result after its run-out, and takes a seed meanwhile without dealing', () => {
    const room = started({ game: 'holdem', rounds: 1, hands: 2 }, 2);
    room.stackDeck('2H 2S 3H 3S AD KD QD JD TD');
    room.playUntil(
      () => room.records.length > 0,
      undefined,
      (choices) => allIn([choices.find(({ max }) => max) ?? choices[0]]),
    );
    // Five cards, two hands and three streets are shown, and then there are 4 seconds to read.
    const startsAt = room.now + 5 * 250 + 2 * 600 + 3 * 1400 + 4000;
    expect(startsAt).toBeGreaterThan(room.now + TIMING.nextHandPauseMs);
    const seeds = { p0: 'a'.repeat(32), p1: 'b'.repeat(32) };
    for (const [playerId, seed] of Object.entries(seeds))
      room.atTable(playerId, 'ready', { handNumber: 2, seed, seedOnly: true });
    expect(room.tableOf('p0').next.startsAt).toBe(startsAt);
    expect(room.wait().tableOf('p0').hand.clientSeeds.toSorted()).toEqual(Object.values(seeds));
  });

  test('waits twice for someone absent, and then not again, in this round or the next, until they are back', () => {
    const room = started({ game: 'pontoon', rounds: 2, hands: 4, minBet: 2 }, 2);
    const startedAt = room.now;
    room.playUntil(isInBreak(room), ['p0']);
    // One pause and two turns, or if the cards spared them a turn, two pauses.
    expect(room.now - startedAt).toBeLessThan(2 * TIMING.nextHandPauseMs + 2 * 22_000);
    expect(room.now - startedAt).toBeGreaterThan(2 * 20_000);
    const stakes = room.records.map(({ players }) => players.find(({ playerId }) => playerId === 'p1').stake);
    expect(stakes).toEqual([2, 2, 2, 2]);

    const secondAt = room.wait().now;
    room.playUntil(() => room.records.length === 6, ['p0']);
    expect(room.now).toBe(secondAt);
    room.atTable('p1', 'sit');
    room.playUntil(() => room.tableOf('p1').hand.turn, ['p0']);
    expect(legalMoves(room.tableOf('p1'), 'p1')).toEqual([{ move: 'stake', min: 2, max: 10 }]);
  });

  test('is played out when nobody is there at all', () => {
    const room = started({ game: 'highlow', rounds: 2, hands: 2 }, 6).do('host', 'addBot').playOut([]);
    expect([room.state.end, room.records.length]).toEqual(['rounds', 3 + 3 + 4 + 3]);
  });

  test("a Pontoon hand keeps record format 1 unless it needed the contest's rule", () => {
    const room = started({ game: 'pontoon', rounds: 1, hands: 3, stack: 12, minBet: 5 }, 3);
    const [, short] = playPontoonHand(room, 10);
    room.playUntil(() => room.tableOf(short).hand.turn);
    expect(legalMoves(room.tableOf(short), short, 999)).toEqual([{ move: 'stake', min: 2, max: 2 }]);
    const [plain, forced] = room.playOut().records;
    expect([plain.format, plain.mustPlay, forced.format, forced.mustPlay]).toEqual([1, undefined, 2, true]);
    expect(verifyRecord(forced).problems).toEqual([]);
    expect(verifyRecord({ ...forced, format: 1, mustPlay: undefined }).ok).toBe(false);
  });

  test('directions that come late or twice change nothing', () => {
    const room = started({ game: 'highlow' }, 2);
    room.do('host', 'pause', { paused: true }).do('host', 'pause', { paused: false });
    const directions = { revision: 1, paused: true, closesAt: 0, players: [], barred: [] };
    expect(room.stepTable('c-1-1', { type: 'direct', directions }).events).toEqual([]);
  });
});

describe('the end', () => {
  test.each(['highlow', 'pontoon'])('of %s comes early when fewer than two have chips', (game) => {
    const room = started({ game, rounds: 20, hands: 50, stack: 10 }, 6).playOut(undefined, allIn);
    expect(room.state.end).toBe('chips');
    expect(room.standings.filter(({ chips }) => chips > 0).length).toBeLessThan(2);
  });

  test('at the time limit lets the hand in play finish; a pause uses up no time', () => {
    const room = started({ game: 'highlow', minutes: 1, turnSeconds: 300 }, 2);
    room.wait(1000).do('host', 'pause', { paused: true }).wait(600_000);
    expect([room.state.end, room.tableOf('p0').hand]).toEqual([null, null]);
    room.do('host', 'pause', { paused: false });
    expect(room.state.endsAt - room.now).toBe(59_000);
    room.playUntil(() => room.tableOf('p0').hand).wait(59_000);
    expect(room.view()).toMatchObject({ status: 'playing', end: 'time', tablesPlaying: 1 });
    expect(room.playOut().records).toMatchObject([{ stopped: null }]);
  });

  test('a pause holds the next round back, and the host can end it from there', () => {
    const room = started({ game: 'pontoon', hands: 1 }, 2);
    room.playUntil(isInBreak(room)).do('host', 'pause', { paused: true }).wait(600_000);
    expect(room.do('host', 'end').view()).toMatchObject({ status: 'finished', end: 'host', round: 1 });
  });

  test('a contest that is never started goes, and one that is never resumed ends', () => {
    expect(new ContestRoom({ game: 'pontoon' }, 2).wait(TIMING.contestWaitMs - 1).state).not.toBeNull();
    expect(new ContestRoom({ game: 'pontoon' }, 2).wait().state).toBeNull();
    const paused = started({ game: 'pontoon' }, 2).do('host', 'pause', { paused: true }).playOut([]);
    expect([paused.state.end, paused.records.length]).toEqual(['abandoned', 0]);
  });
});
