import { isRanked, resolveOptions } from '../src/index.js';
import { Felt, TIMING } from './felt.js';

const table = (chips, options = {}) => Felt.seated({ game: 'highlow', ...options }, chips);
/** The first of two players calls every round and wins. */
const PAIR = '2H 9S 2S KH 8S 3S QH 7S 4S JH 9C 5S TH 8C 6S';
const SOLO = '2H 2S KH 3S QH 4S JH 5S TH 6S';
const [A, B] = ['a'.repeat(32), 'b'.repeat(32)];

describe('options', () => {
  test.each([
    [{ game: 'highlow' }, { seats: 4, minBet: 1, maxBet: 100, dealerBet: 10, decks: 1, carryOver: false }],
    [{ game: 'pontoon' }, { seats: 5, decks: 3, turnSeconds: 30 }],
    [
      { game: 'highlow', minBet: 200 },
      { maxBet: 200, dealerBet: 200 },
    ],
    [
      { game: 'highlow', maxBet: 5 },
      { minBet: 1, dealerBet: 5 },
    ],
  ])('%j is filled in', (request, options) => {
    expect(resolveOptions(request, 1000)).toMatchObject({ ok: true, options });
  });

  test.each([
    [{ seats: 5 }, 'seats 1 to 4'],
    [{ seats: 0 }, 'seats 1 to 4'],
    [{ game: 'pontoon', seats: 6 }, 'seats 1 to 5'],
    [{ minBet: 0 }, 'at least 1'],
    [{ minBet: 6, maxBet: 5 }, 'above the maximum'],
    [{ maxBet: 1001 }, 'up to 1000'],
    [{ dealerBet: 101 }, 'between the minimum and the maximum'],
    [{ minBet: 5, dealerBet: 4 }, 'between the minimum and the maximum'],
    [{ decks: 5 }, 'decks'],
    [{ game: 'pontoon', decks: 1 }, 'decks'],
    [{ game: 'pontoon', carryOver: true }, 'shuffled for each hand'],
    [{ turnSeconds: 9 }, '10 to 300'],
  ])('%j is refused', (request, words) => {
    const message = expect.stringContaining(words);
    expect(resolveOptions({ game: 'highlow', ...request }, 1000)).toMatchObject({
      ok: false,
      code: 'invalid_options',
      message,
    });
  });

  test('only tables within the default limits are ranked', () => {
    expect([100, 101].map((maxBet) => isRanked(table([], { maxBet }).state.options))).toEqual([true, false]);
  });
});

describe('seats', () => {
  test('one each, while they last', () => {
    const felt = table([100], { seats: 2 });
    expect(felt.try('p0', 'sit', { seat: 1 }).events).toEqual([]);
    expect(felt.try('p1', 'sit', { seat: 0 }).code).toBe('seat_taken');
    expect(felt.try('p1', 'sit', { seat: 2 }).message).toBe('This table has no such seat.');
    felt.join('p1');
    expect(felt.try('p2', 'sit').code).toBe('table_full');
  });

  test('a latecomer watches, keeps the seat however long the hand, and is dealt into the next', () => {
    const felt = table([100], { turnSeconds: 300 }).deal(SOLO);
    felt.join('p1');
    expect(felt.try('p1', 'ready', { handNumber: 2 }).code).toBe('wrong_hand');
    felt.wait(2 * TIMING.idleSeatMs);
    felt.playOut();
    expect(felt.deadline).toBe(felt.now + TIMING.idleSeatMs);
    expect(felt.deal().each('playerId')).toEqual(['p0', 'p1', 'dealer']);
  });

  test('a new name shows on the seat and the host', () => {
    const felt = table([100]);
    felt.step({ type: 'rename', by: { playerId: 'p0', name: 'Ann' } });
    expect([felt.seat('p0').name, felt.state.host.name]).toEqual(['Ann', 'Ann']);
  });
});

describe('getting ready', () => {
  test.each([
    ['without a seat', 'p9', { handNumber: 1 }, 'not_seated'],
    ['for another hand', 'p0', { handNumber: 2 }, 'wrong_hand'],
    ["without the table's minimum", 'p1', { handNumber: 1 }, 'not_enough_chips'],
  ])('%s is refused', (_, playerId, fields, code) => {
    expect(table([100, 4], { minBet: 5 }).try(playerId, 'ready', fields).code).toBe(code);
  });

  test('the first to be ready starts a countdown, and the hand is dealt to those who are by its end', () => {
    const felt = table([100, 100, 100]);
    felt.ready('p0');
    const startsAt = felt.now + TIMING.nextHandPauseMs;
    felt.wait(1000);
    felt.ready('p2');
    expect([felt.state.next.startsAt, felt.deadline, felt.hand]).toEqual([startsAt, startsAt, null]);
    felt.wait();
    expect(felt.each('seat')).toEqual([0, 2, null]);
  });

  test.each([
    ['sits out', (felt) => felt.do('p1', 'sitOut')],
    ['leaves', (felt) => felt.do('p1', 'leave')],
    ['has no chips', (felt) => (felt.setChips('p1', 0), felt.wait(0))],
  ])('one who %s is not waited for', (_, happen) => {
    const felt = table([100, 100]);
    felt.ready('p0');
    happen(felt);
    expect(felt.each('playerId')).toEqual(['p0', 'dealer']);
  });

  test.each([
    ['sits out', (felt) => felt.do('p0', 'sitOut')],
    ['loses their chips', (felt) => (felt.setChips('p0', 0), felt.wait())],
  ])('the countdown stops when the only one ready %s', (_, happen) => {
    const felt = table([100, 100]);
    felt.ready('p0');
    happen(felt);
    expect([felt.state.next.startsAt, felt.hand, felt.seat('p0').ready]).toEqual([null, null, false]);
  });

  test.each([
    ['nothing else', []],
    ['sitting out', ['sitOut']],
    ['leaving and sitting again', ['leave', 'sit']],
  ])('a first seed stands through %s', (_, commands) => {
    const felt = table([100, 100]);
    felt.do('p1', 'ready', { handNumber: 1, seed: A });
    for (const type of commands) felt.do('p1', type);
    expect(felt.try('p1', 'ready', { handNumber: 1, seed: B }).code).toBe('already_ready');
    felt.do('p1', 'ready', { handNumber: 1 });
    felt.do('p0', 'ready', { handNumber: 1 });
    expect(felt.hand.clientSeeds).toEqual(['', A]);
  });
});

describe('the clock', () => {
  test('allows for the cards to be shown', () => {
    const felt = table([100, 100]).deal(PAIR);
    expect(felt.hand.turn.deadline - felt.now).toBe(30_000 + 6 * 250);
    expect(felt.wait(31_499).events).toEqual([]);
  });

  test('out of time, the round-1 caller bets the minimum and anyone else quits', () => {
    const felt = table([100, 100], { minBet: 2 }).deal(PAIR);
    for (let turns = 0; turns < 3; turns++) felt.wait();
    expect(felt.hand.steps).toEqual([
      { position: 0, move: 'call', amount: 2, cause: 'timeout' },
      { position: 0, move: 'quit', cause: 'timeout' },
      { position: 1, move: 'quit', cause: 'timeout' },
    ]);
    expect([felt.seat('p0').sittingOut, felt.seat('p1').sittingOut]).toEqual([true, false]);
  });

  test('two misses sit a player out only if they come in a row, and getting ready brings them back', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.wait();
    felt.play('p0 call 1, p1 follow').wait();
    expect(felt.seat('p0').sittingOut).toBe(false);
    felt.playOut().deal(PAIR).wait();
    expect(felt.seat('p0').sittingOut).toBe(true);
    felt.playOut().deal(PAIR).wait();
    expect(felt.seat('p0').sittingOut).toBe(false);
  });

  test('runs only in company', () => {
    const felt = table([100]);
    felt.do('p0', 'addBot');
    felt.deal(PAIR);
    expect(felt.hand.turn.deadline).toBeNull();
    felt.join('p1');
    expect(felt.hand.turn.deadline).toBe(felt.now + 30_000);
    felt.do('p1', 'leave');
    expect(felt.hand.turn.deadline).toBeNull();
  });
});

describe('leaving', () => {
  test('in round 1 still pays that bet, quits in round 2, and frees the seat with the hand', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.do('p1', 'leave');
    felt.play('p0 call 10, p0 call 5');
    expect(felt.hand.players[1]).toMatchObject({ status: 'quit', stake: 10 });
    expect(felt.seat('p1').leaving).toBe('left');
    expect(felt.playOut().seat('p1')).toBeNull();
  });

  test('an all-in player who leaves is still paid', () => {
    const felt = table([10, 100]).deal(PAIR).play('p0 call 10');
    felt.do('p0', 'leave');
    expect(felt.playOut().balances.p0).toBe(30);
  });

  test('sitting again before the turn comes takes it back', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.do('p1', 'leave');
    felt.do('p1', 'sit');
    expect(felt.play('p0 call 1, p0 call 1').asked).toEqual(['p1']);
  });
});

describe('idling', () => {
  test('alone with the dealer, the idle limit ends the hand and frees the seat', () => {
    const felt = table([100]).deal(SOLO).play('p0 call 10');
    expect(felt.deadline).toBe(felt.now + TIMING.idleSeatMs);
    expect(felt.wait().events).toContainEqual({ type: 'left', seat: 0, reason: 'idle' });
    expect(felt.balances.p0).toBe(90);
  });

  test('the host of a private table keeps seat and role while the guests are on their way', () => {
    const felt = table([100], { private: true });
    expect(felt.deadline).toBe(felt.now + 6 * TIMING.idleSeatMs);
    felt.wait(2 * TIMING.idleSeatMs);
    felt.join('p1');
    felt.ready('p1');
    felt.wait();
    expect(felt.playOut().state.host.playerId).toBe('p0');
    expect(felt.deadline).toBe(felt.now + TIMING.idleSeatMs);
  });

  test('someone who never gets ready loses the seat while the others play on', () => {
    const felt = table([1000, 100]);
    for (let waited = 0; waited < TIMING.idleSeatMs; waited += TIMING.nextHandPauseMs) {
      expect(felt.seat('p1')).not.toBeNull();
      felt.ready('p0');
      felt.wait();
      felt.playOut();
    }
    expect(felt.seat('p1')).toBeNull();
  });

  test.each([
    [false, 1],
    [true, 6],
  ])('when all walk away, bots do not keep the table (private: %p) open', (isPrivate, patience) => {
    const felt = table([100, 100], { private: isPrivate });
    felt.do('p0', 'addBot');
    felt.deal();
    while (felt.seat('p0') || felt.seat('p1')) felt.wait();
    expect(felt.deadline).toBe(felt.now + patience * TIMING.emptyTableMs);
    felt.wait();
    expect([felt.state.closed, felt.records.length]).toEqual(['idle', 1]);
  });
});

describe('the host', () => {
  test.each(['configure', 'addBot', 'remove', 'handOver'])('alone may %s', (type) => {
    expect(table([100, 100]).try('p1', type, { playerId: 'p0' }).code).toBe('not_host');
  });

  test('pauses between hands, and a pause is not idling', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.do('p0', 'configure', { paused: true, chat: false });
    felt
      .playOut()
      .deal()
      .wait(2 * TIMING.idleSeatMs);
    expect(felt.hand.number).toBe(1);
    felt.do('p0', 'configure', { paused: false });
    expect(felt.each('playerId')).toEqual(['p0', 'p1', 'dealer']);
    expect(felt.state).toMatchObject({ hand: { number: 2 }, options: { chat: false, hints: true } });
  });

  test('removes a player, who finishes the hand and cannot come back', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.do('p0', 'remove', { playerId: 'p1' });
    expect(felt.play('p0 call 1, p0 call 1').asked).toEqual(['p1']);
    expect(felt.try('p1', 'sit').code).toBe('barred');
    expect(felt.playOut().seat('p1')).toBeNull();
    expect(felt.try('p1', 'sit').code).toBe('barred');
  });

  test('bars a player who was already leaving', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.do('p1', 'leave');
    felt.do('p0', 'remove', { playerId: 'p1' });
    expect(felt.try('p1', 'sit').code).toBe('barred');
    expect(felt.play('p0 call 1, p0 call 1').hand.players[1].status).toBe('quit');
  });

  test('takes a pause along only when leaving nobody behind', () => {
    const felt = table([100, 100]);
    felt.do('p0', 'configure', { paused: true });
    expect(felt.do('p0', 'leave').state.paused).toBe(true);
    felt.do('p1', 'leave');
    felt.join('p2');
    expect(felt.deal().each('playerId')).toEqual(['p2', 'dealer']);
  });

  test('who never sat is replaced after a long silence', () => {
    const felt = table([]);
    felt.wait(1000);
    felt.do('p0', 'configure', { paused: true });
    const pausedAt = felt.now;
    felt.wait(1000);
    felt.join('p1');
    felt.wait();
    expect([felt.now - pausedAt, felt.state.host?.playerId]).toEqual([6 * TIMING.idleSeatMs, 'p1']);
  });

  test.each([
    ['remove', 'p0'],
    ['remove', 'p9'],
    ['handOver', 'p9'],
    ['handOver', 'bot:Amber'],
  ])('cannot %s %s', (type, playerId) => {
    const felt = table([100]);
    felt.do('p0', 'addBot');
    expect(felt.try('p0', type, { playerId }).code).toBe('no_such_player');
  });

  test('hands over, is replaced on leaving, and an empty table goes to the next to sit', () => {
    const felt = table([100, 100]);
    const hostAfter = (...command) => (felt.do(...command), felt.state.host?.playerId);
    expect(hostAfter('p0', 'handOver', { playerId: 'p1' })).toBe('p1');
    expect(hostAfter('p1', 'addBot')).toBe('p1');
    expect(hostAfter('p1', 'leave')).toBe('p0');
    expect(hostAfter('p0', 'leave')).toBeUndefined();
    expect(hostAfter('p2', 'sit')).toBe('p2');
  });
});

test('a bot takes its time, has no seed, and plays with the chips of the house', () => {
  const felt = table([100]);
  felt.do('p0', 'addBot');
  felt.deal('2H 9S 2S 3H KS 3S');
  expect(felt.hand.clientSeeds[1]).toBe('');
  expect(felt.wait(TIMING.botDelayMs).events).toEqual([]);
  expect(
    felt
      .wait()
      .transfers.slice(0, 3)
      .map(({ from }) => from),
  ).toEqual(['house', 'house', 'p0']);
});

test('a stopped hand returns what the ledger holds, publishes its seed, and the next follows it', () => {
  const felt = table([100, 100]).deal(PAIR).play('p0 call 10, p0 call 5');
  const { serverSeed } = felt.hand;
  felt.step({ type: 'stop', stakes: { p0: 15, p1: 10 } });
  expect(felt.balances).toEqual({ p0: 100, p1: 100, house: -200, 'pot:hand1': 0 });
  expect(felt.view().hand.result).toMatchObject({
    stopped: 'fault',
    serverSeed,
    outcomes: [null, null, null],
  });
  expect([felt.state.next.number, felt.state.tally]).toEqual([2, []]);
});

test("the tally keeps each player's hands and net result", () => {
  const felt = table([100, 100]).deal(PAIR).playOut().deal(PAIR).playOut();
  expect(felt.state.tally.map(({ playerId, hands, net }) => [playerId, hands, net])).toEqual([
    ['p0', 2, 16],
    ['p1', 2, -8],
  ]);
});
