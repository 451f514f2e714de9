import { explanationText, games } from '../src/index.js';
import { Felt } from './felt.js';

const table = (chips, options = {}) => Felt.seated({ game: 'highlow', ...options }, chips);
/** The first player calls every round and wins. */
const SOLO = '2H 2S KH 3S QH 4S JH 5S TH 6S';
/** The same, with a second player who comes last. */
const PAIR = '2H 9S 2S KH 8S 3S QH 7S 4S JH 9C 5S TH 8C 6S';

describe('who calls', () => {
  test.each([
    ['a black 9 over a red ace', 'AH 9S 2C', 1],
    ['a 2 over an ace', '2D AS AH', 0],
    ['a jack over a ten', 'TS JD 2C', 1],
    ['a king over a queen', 'QS KD 2C', 1],
    ['spades over hearts', '7H 7S 2C', 1],
    ['hearts over clubs', '7H 7C 2C', 0],
    ['clubs over diamonds', '7D 7C 2C', 1],
    ['the earlier of identical cards', '7S 7S 7S', 0],
    ['the dealer, like anyone', '7S 8S 9D', 2],
  ])('%s', (_, faceUp, caller) => {
    const felt = table([100, 100], { decks: 3 }).deal(`KS KS KS ${faceUp}`);
    expect(felt.events.find(({ type }) => type === 'caller').position).toBe(caller);
  });

  test('the others answer in seat order after the caller, and cannot raise', () => {
    const felt = table([100, 100, 100]).deal('2H 3H 4H 5H 2S 3S 4S KS 2C KC 3C 4C').play('p1 call 5');
    expect(felt.choices('p2')).toEqual([{ move: 'follow', cost: 5 }, { move: 'quit' }]);
    expect(felt.tryMove('p2', 'call', 6).code).toBe('illegal_move');
    expect(felt.tryMove('p2', 'follow', 6).code).toBe('illegal_move');
    expect(felt.tryMove('p0', 'follow').code).toBe('not_your_turn');
    expect(felt.play('p2 follow').asked).toEqual(['p0']);
    expect(felt.each('stake')).toEqual([10, 15, 15, 15]);
  });
});

describe('limits', () => {
  const limits = { minBet: 5, dealerBet: 10, maxBet: 50 };
  test.each([
    ['alone, round 1 goes up to the maximum', [100], SOLO, { min: 5, max: 50 }],
    ['in company, round 1 goes up to the dealer bet', [100, 100], PAIR, { min: 5, max: 10 }],
    ['a bet stays within the chips', [7], SOLO, { min: 5, max: 7 }],
  ])('%s, and nobody may quit', (_, chips, deck, range) => {
    expect(table(chips, limits).deal(deck).choices('p0')).toEqual([{ move: 'call', ...range }]);
  });

  test('from round 2 the caller may bet up to the maximum, or quit', () => {
    const felt = table([100, 100], limits).deal(PAIR).play('p0 call 5');
    expect(felt.choices('p0')).toEqual([{ move: 'call', min: 5, max: 50 }, { move: 'quit' }]);
  });

  test.each([
    [4, 'illegal_bet'],
    [51, 'illegal_bet'],
    [0, 'illegal_bet'],
    [-5, 'illegal_bet'],
    [5.5, 'illegal_bet'],
    [NaN, 'illegal_bet'],
    [1e308, 'illegal_bet'],
    [undefined, 'illegal_bet'],
    [41, 'not_enough_chips'],
  ])('with 40 chips a bet of %p is refused as %s', (amount, code) => {
    expect(table([40], limits).deal(SOLO).tryMove('p0', 'call', amount)).toMatchObject({ ok: false, code });
  });

  test('a caller with less than the minimum may bet all they have, and nothing less', () => {
    const felt = table([8], limits).deal(SOLO).play('p0 call 5');
    expect(felt.tryMove('p0', 'call', 2).message).toBe('The bet must be exactly 3.');
    expect(felt.play('p0 call 3').balances.p0).toBe(16);
  });

  test.each([
    [
      [100, 100],
      [10, 10, 10],
    ],
    [
      [4, 7],
      [4, 7, 7],
    ],
    [
      [4, 100],
      [4, 10, 10],
    ],
  ])('with chips %j the dealer as caller gets stakes of %j', (chips, stakes) => {
    expect(
      table(chips)
        .deal('2H 3H 4H 2S 3S KS KC 3C 4C')
        .events.filter(({ type }) => type === 'bet')
        .slice(0, 3)
        .toSorted((a, b) => a.position - b.position)
        .map(({ amount }) => amount),
    ).toEqual(stakes);
  });

  test('an answer to an earlier turn is refused, in this hand and the next', () => {
    const felt = table([100]).deal(SOLO);
    const late = { turn: felt.hand.turn.id, move: 'call', amount: 1 };
    expect(felt.play('p0 call 1').try('p0', 'move', late).code).toBe('turn_over');
    expect(felt.playOut().deal(SOLO).try('p0', 'move', late).code).toBe('turn_over');
  });
});

describe('short of chips', () => {
  test('all in is dealt to, never asked and never the caller, even after chips arrive', () => {
    const felt = table([3, 100]).deal('2H 2C 2S 3H KC 3S KH 5C 4S KD 6C 5S QH 7C 6S').play('p1 call 10');
    felt.setChips('p0', 500);
    felt.play('p1 call 10, p1 call 10, p1 call 10');
    expect(felt.each('cards').map((cards) => cards.length)).toEqual([5, 5, 5]);
    expect(felt.hand.result.pots).toEqual([
      { chips: 9, contenders: [0, 1, 2], winners: [0] },
      { chips: 74, contenders: [1, 2], winners: [2] },
    ]);
    expect(felt.balances.p0).toBe(509);
  });

  test('chips that went at another table leave a follower all in, without being asked', () => {
    const felt = table([100, 100]).deal(PAIR).play('p0 call 10');
    felt.setChips('p1', 0);
    felt.play('p0 call 20');
    expect(felt.each('status')).toEqual(['playing', 'allIn', 'playing']);
    expect(felt.each('stake')).toEqual([30, 10, 30]);
  });

  test.each([
    ['caller', 'p0 call 10', 'p0'],
    ['follower', 'p0 call 10, p0 call 10', 'p1'],
  ])('a %s whose chips go while they are asked is all in, not out of time', (_, moves, playerId) => {
    const felt = table([100, 100]).deal(PAIR).play(moves);
    felt.setChips(playerId, 0);
    felt.wait();
    expect(felt.hand.players.find((player) => player.playerId === playerId)).toMatchObject({
      status: 'allIn',
      stake: 10,
    });
  });

  test('someone all in for nothing wins nothing', () => {
    const felt = table([100, 100]).deal(PAIR);
    felt.setChips('p0', 0);
    felt.wait(0);
    expect(felt.playOut().hand.result).toMatchObject({ totals: [42, -41, -20], payouts: [0, 0, 8] });
  });

  test('a bet is not forgotten when the table moves for someone else in the same command', () => {
    const felt = table([30, 100]).deal(PAIR).play('p0 call 10');
    felt.do('p1', 'leave');
    felt.play('p0 call 15');
    expect(felt.each('chips')).toEqual([5, 90, 0]);
    expect(felt.hand.steps.filter((step) => 'chips' in step)).toEqual([]);
  });

  test('what the dealer bet beyond all who remain goes back to it', () => {
    const felt = table([10, 100]).deal('KH 2C 2S 3H 3C KS 4H 4C QS').play('p1 quit');
    expect(felt.hand.result.pots.at(-1)).toEqual({ chips: 10, contenders: [2], winners: [2] });
  });
});

describe('hidden cards', () => {
  const holes = (felt, viewer) => felt.view(viewer).hand.players.map(({ cards }) => cards[0]);

  test('each sees only their own until the showdown, and a quitter’s stays down', () => {
    const felt = table([100, 100]).deal(PAIR);
    expect(holes(felt, 'p0')).toEqual(['2H', null, null]);
    expect(holes(felt, 'p1')).toEqual([null, '9S', null]);
    expect(holes(felt, null)).toEqual([null, null, null]);
    expect(holes(felt, 'dealer')).toEqual([null, null, null]);
    expect(holes(felt.play('p0 call 1, p0 call 1, p1 quit').playOut(), null)).toEqual(['2H', null, '2S']);
  });
});

describe('the next hand', () => {
  test('by default starts from fresh decks', () => {
    expect(table([100]).deal().playOut().state.next.shoe).toBeNull();
  });

  test.each([1, 2])(
    'carried over, no card of %i deck(s) returns before all the others are dealt',
    (decks) => {
      const felt = table([1000, 1000], { carryOver: true, decks });
      for (let hands = 0; hands < 8; hands++) felt.deal().playOut();
      const firstPass = felt.records.flatMap(({ cards }) => cards).slice(0, 52 * decks);
      expect(new Set(firstPass).size).toBe(52);
      expect(firstPass.every((card) => firstPass.filter((other) => other === card).length === decks)).toBe(
        true,
      );
      const after = felt.records.flatMap(({ cards }) => cards).slice(52 * decks, 52 * decks + 15);
      expect(after.toSorted()).toEqual(felt.records[0].cards.toSorted());
    },
  );

  test("a stopped hand's cards go behind the deck too", () => {
    const felt = table([100], { carryOver: true }).deal(SOLO);
    felt.step({ type: 'stop', stakes: {} });
    expect(felt.state.next.shoe.map((packet) => packet.length)).toEqual([48, 4]);
    expect(felt.state.next.shoe[1]).toEqual(['2S', '3S', '2H', 'KH']);
  });
});

test.each([
  [[100], SOLO, 'p0 call 1, p0 quit', ['quit in round 2', 'everyone else quit']],
  [[100], SOLO, 'p0 call 1, p0 call 1, p0 call 1, p0 call 1', ['the highest sum, 42', '-20 is below 42']],
  [[4], '2H 2D 3H 3D 4H 4D 5H 5D 6H 6D', 'p0 call 4', Array(2).fill('tied for the highest sum, 20')],
  [
    [1, 2],
    PAIR,
    'p0 call 1, p1 call 1',
    ['the highest sum, 42', '-41 is below 42', '-20 is below 42, but best in a side pot'],
  ],
])('explains the result of %j, %s, %s', (chips, deck, moves, reasons) => {
  const { hand } = table(chips).deal(deck).play(moves);
  expect(hand.players.map((_, position) => explanationText(games.highlow.explain(hand, position)))).toEqual(
    reasons,
  );
});
