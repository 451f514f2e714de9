import { handText, oddsOf, replayRecord, resolveOptions, verifyRecord } from '../src/index.js';
import { Felt } from './felt.js';

const PLAYERS = { game: 'highlow', dealer: 'players' };
const table = (chips, options = {}) => Felt.seated({ ...PLAYERS, ...options }, chips);
const moves = (felt, playerId) => felt.choices(playerId).map(({ move }) => move);
/** Plays some hands, and says who dealt each. */
const dealers = (felt, hands) =>
  Array.from({ length: hands }, () => {
    for (const seat of felt.state.seats) if (seat && !seat.bot && !seat.sittingOut) felt.ready(seat.playerId);
    return felt.playOut().each('playerId').at(-1);
  }).join(' ');

describe('options', () => {
  test('there are five seats, and bets go up to 10', () => {
    expect(resolveOptions(PLAYERS, 10_000).options).toMatchObject({ seats: 5, maxBet: 10, dealerBet: 10 });
  });

  test.each([
    [{ seats: 1 }, 'HighLow Sum seats 2 to 5 players when they deal.'],
    [{ seats: 6 }, 'HighLow Sum seats 2 to 5 players when they deal.'],
    [{ seats: 5, dealer: 'house' }, 'HighLow Sum seats 1 to 4 players.'],
    [{ game: 'pontoon' }, 'In Pontoon the house always deals.'],
  ])('%j is refused', (options, message) => {
    expect(resolveOptions({ ...PLAYERS, ...options }, 100)).toMatchObject({
      code: 'invalid_options',
      message,
    });
  });
});

describe('whose deal it is', () => {
  test('a hand takes two, and a bot counts and deals', () => {
    const felt = table([100]);
    felt.ready('p0');
    expect(felt.state).toMatchObject({ hand: null, next: { startsAt: null } });
    felt.do('p0', 'addBot');
    expect(felt.playOut().each('playerId')).toEqual(['bot:Amber', 'p0']);
    expect(dealers(felt, 2)).toBe('bot:Amber p0');
  });

  test('it goes round the seats, and the others follow from the dealer’s left', () => {
    const felt = table([500, 500, 500, 500, 500]);
    expect(dealers(felt, 8)).toBe('p0 p1 p2 p3 p4 p0 p1 p2');
    expect(felt.each('seat')).toEqual([3, 4, 0, 1, 2]);
    expect(felt.view().next.dealers).toEqual(['p3', 'p4', 'p0', 'p1', 'p2']);
    expect(felt.balances.house).toBe(-2500);
  });

  test.each([
    [1, 'p2', 'p1 p0 p1 p2 p0'],
    [2, 'p2 p0', 'p1 p2 p0 p1 p2'],
    [5, 'p2 p0 p2 p0 p2', 'p1 p0 p1 p2 p0'],
  ])('whoever sits out %i hands from their turn deals on coming back, once', (hands, without, after) => {
    const felt = table([500, 500, 500]);
    dealers(felt, 1);
    felt.do('p1', 'sitOut');
    expect(dealers(felt, hands)).toBe(without);
    felt.ready('p1');
    expect(dealers(felt, 5)).toBe(after);
  });

  test('moving to another seat, or leaving for a hand, does not dodge it', () => {
    const felt = table([500, 500, 500]);
    dealers(felt, 1);
    felt.do('p1', 'leave');
    felt.do('p1', 'sit', { seat: 4 });
    expect(dealers(felt, 1)).toBe('p1');
    felt.do('p2', 'leave');
    expect(dealers(felt, 1)).toBe('p1');
    felt.do('p2', 'sit', { seat: 1 });
    expect(dealers(felt, 1)).toBe('p2');
  });

  test('a newcomer deals when it reaches their seat', () => {
    const felt = table([500, 500, 500]);
    dealers(felt, 1);
    felt.join('p3', 500);
    expect(dealers(felt, 5)).toBe('p1 p2 p3 p0 p1');
  });
});

// p0 deals the first hand, so the cards go to p1, then p2 if there is one, then p0.
describe('the dealer', () => {
  test('sees their own first card, and nobody else does', () => {
    const felt = table([100, 100]).deal('2H 3H KS 2D');
    const firsts = (viewer) => felt.view(viewer).hand.players.map(({ cards }) => cards[0]);
    expect([firsts('p0'), firsts('p1'), firsts(null)]).toEqual([
      [null, '3H'],
      ['2H', null],
      [null, null],
    ]);
  });

  test('matches every bet unasked, and takes the pot when the others quit', () => {
    const felt = table([100, 100]).deal('2H 3H KS 2D KH 3D').play('p1 call 7');
    expect([felt.asked, felt.each('stake')]).toEqual([['p1'], [7, 7]]);
    felt.play('p1 quit');
    expect(felt.balances).toMatchObject({ p0: 107, p1: 93 });
  });

  test('names a bet with the call, cannot quit, and out of time bets the minimum', () => {
    const felt = table([100, 100], { minBet: 2, maxBet: 50 }).deal('2H 3H 2D KS 3D KH');
    expect(felt.choices('p0')).toEqual([{ move: 'call', min: 2, max: 10 }]);
    felt.play('p0 call 5');
    expect(felt.choices('p0')).toEqual([{ move: 'call', min: 2, max: 50 }]);
    expect(felt.tryMove('p0', 'quit').code).toBe('illegal_move');
    felt.wait();
    expect(felt.hand.steps.at(-1)).toEqual({ position: 1, move: 'call', amount: 2, cause: 'timeout' });
    expect(moves(felt, 'p1')).toEqual(['follow', 'quit']);
  });

  test('goes all in when short, and can win only the main pot', () => {
    const felt = table([4, 100, 100]).deal('2S 3S TH KS 2C 9H KC 3C 9D QS 4C 8H QC 5C 8D');
    felt.play('p1 call 10, p1 call 1, p2 follow, p1 call 1, p2 follow, p1 call 1, p2 follow');
    expect(felt.hand.result.pots).toEqual([
      { chips: 12, contenders: [0, 1, 2], winners: [2] },
      { chips: 18, contenders: [0, 1], winners: [1] },
    ]);
    expect(felt.balances).toMatchObject({ p0: 12, p1: 87, p2: 105 });
  });

  test.each([
    ['one player has chips', [3, 100], [10, 3]],
    ['nobody has', [10, 10], [10, 10]],
  ])('deals the rest without bets once %s', (_, chips, stakes) => {
    const felt = table(chips).deal('2H 3H KS 2D').play('p1 call 10');
    expect([felt.hand.round, felt.each('stake'), felt.hand.turn]).toEqual([4, stakes, null]);
  });

  test('gets hints against whoever shows the most', () => {
    const felt = table([100, 100, 100]).deal('KH KS 5H 9S 9H 5D');
    const [against] = oddsOf(felt.view('p0'), 2);
    // The same cards seen, with the leader dealing and the dealer's hand in another seat.
    const [mirrored] = oddsOf(table([100, 100, 100]).deal('KH 5H KS 9S 5D 9H').view('p2'), 1);
    expect(against).toEqual({ ...mirrored, pot: expect.anything() });
    expect(against.win).toBeGreaterThan(0.45);
    expect(against.win).toBeLessThan(0.55);
  });
});

describe('its record', () => {
  const felt = table([100, 100, 100]);
  dealers(felt, 2);
  const [, record] = felt.records;

  test('is of format 2, holds, and replays with every first card', () => {
    expect(record).toMatchObject({ format: 2, dealer: 'players' });
    expect(verifyRecord(record)).toEqual({ ok: true, problems: [] });
    const [{ view }] = replayRecord(record).frames;
    expect(view.hand.players.map(({ cards }) => cards[0])).toEqual(record.cards.slice(0, 3));
    expect(handText(record)).toMatch(/Seat 2: p1 with \d+, dealing/);
  });

  test('a hand with the house keeps format 1, and its fields', () => {
    const [house] = Felt.seated({ game: 'highlow' }, [100]).deal().playOut().records;
    expect(house.format).toBe(1);
    expect(house).not.toHaveProperty('dealer');
  });

  const seated = (seats) => ({
    players: record.players.map((player, at) => ({ ...player, seat: seats[at] })),
  });
  test.each([
    [{ format: 1 }, 'not a hand record of format 2'],
    [{ format: 1, dealer: undefined }, 'players and then the dealer'],
    [seated([2, 0, null]), 'players and then the dealer'],
    [seated([0, 2, 1]), 'in seat order'],
    [seated([5, 0, 1]), 'in seat order'],
  ])('forgery %# fails', (change, problem) => {
    expect(verifyRecord({ ...record, ...change }).problems.join()).toContain(problem);
  });
});
