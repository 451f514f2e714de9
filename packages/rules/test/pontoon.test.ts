import { explanationText, games } from '../src/index.js';
import { Felt } from './felt.js';

const table = (chips, options = {}) => Felt.seated({ game: 'pontoon', ...options }, chips);

describe('stakes', () => {
  test('all are asked at once, may answer in any order and only once, and nothing is dealt before the last', () => {
    const felt = table([100, 100, 100]).deal();
    expect(felt.asked).toEqual(['p0', 'p1', 'p2']);
    felt.play('p2 stake 3, p0 stake 1');
    expect(felt.tryMove('p2', 'stake', 3).code).toBe('not_your_turn');
    expect(felt.each('cards').flat()).toEqual([]);
    expect(felt.play('p1 stake 2').each('stake')).toEqual([1, 2, 3, 6]);
  });

  test.each([
    [4, 'illegal_bet'],
    [21, 'illegal_bet'],
    [13, 'not_enough_chips'],
  ])('with 12 chips at limits of 5 to 20, %i is refused as %s', (amount, code) => {
    expect(table([12], { minBet: 5, maxBet: 20 }).deal().tryMove('p0', 'stake', amount).code).toBe(code);
  });

  test.each([
    ['passes', (felt) => felt.play('p0 pass')],
    ['is out of time', (felt) => felt.wait()],
    ['leaves', (felt) => felt.do('p0', 'leave')],
    ['lost their chips elsewhere', (felt) => (felt.setChips('p0', 4), felt.wait(0))],
  ])('someone who %s sits the hand out', (_, happen) => {
    const felt = table([100, 100], { minBet: 5 }).deal('TH 9C KS 8D').play('p1 stake 5');
    happen(felt);
    expect(felt.each('cards')).toEqual([[], ['TH', 'KS'], ['9C', '8D']]);
    expect(felt.play('p1 stand').hand.result).toMatchObject({
      outcomes: [null, 'win', 'lose'],
      payouts: [0, 10, 0],
    });
  });

  test('with no stake at all the hand is stopped, and keeps its number', () => {
    const felt = table([100]).deal().play('p0 pass');
    expect(felt.records).toMatchObject([{ handNumber: 1, stopped: 'noStakes', cards: [] }]);
    expect(felt.state.next.number).toBe(2);
  });
});

test.each([
  ['a two-card 21 stands by itself and has no bonus', 'AH 9C KS 8D', '', 110, "21 beats the dealer's 17"],
  ['a drawn 21 stands by itself', '5H 9C 6S 8D KS', 'p0 hit', 110, "21 beats the dealer's 17"],
  ['a two-card 21 draws with a drawn one', 'AH 5C KS 6D TD', '', 100, "21 equals the dealer's 21"],
  [
    'five cards of exactly 21 win against 21',
    '2H AC 3S KD 4H 5S 7D',
    'p0 hit, p0 hit, p0 hit',
    110,
    'five cards without going bust',
  ],
  ['bust loses even to two aces', 'TH AC 6S AD KH', 'p0 hit', 90, 'bust with 26'],
  [
    "the dealer's fifth card can bust",
    'TH 2C 2S 3D 4H 5S KD',
    'p0 stand',
    110,
    'the dealer went bust with 24',
  ],
  [
    "the dealer's five cards beat 20",
    'TH 2C KS 3D 4H 5S 2D',
    'p0 stand',
    90,
    'the dealer drew five cards without going bust',
  ],
  ['the lower total loses', 'TH 9C 7S 9D', 'p0 stand', 90, "17 is below the dealer's 18"],
])('%s', (_, deck, moves, chips, reason) => {
  const felt = table([100]).deal(deck).play('p0 stake 10');
  if (moves) felt.play(moves);
  expect(felt.balances.p0).toBe(chips);
  expect(explanationText(games.pontoon.explain(felt.hand, 0))).toBe(reason);
  expect(felt.records[0].cards.join(' ')).toBe(deck);
});

test("players go in seat order, and only the dealer's first card is hidden", () => {
  const felt = table([100, 100]).deal('TH 9H 2C 5S 6S 3D').play('p1 stake 1, p0 stake 1');
  expect(felt.view().hand.players.map(({ cards }) => cards)).toEqual([
    ['TH', '5S'],
    ['9H', '6S'],
    [null, '3D'],
  ]);
  expect(felt.tryMove('p1', 'hit').code).toBe('not_your_turn');
  expect(felt.play('p0 stand').asked).toEqual(['p1']);
});

test.each([
  ['out of time', (felt) => felt.wait(), 'timeout'],
  ['leaving', (felt) => felt.do('p0', 'leave'), 'left'],
])('%s on turn is standing, and is paid', (_, happen, cause) => {
  const felt = table([100, 100]).deal('TH 9H 9C KS 6S 8D').play('p0 stake 10, p1 stake 1');
  happen(felt);
  expect(felt.hand.steps.at(-1)).toEqual({ position: 0, move: 'stand', cause });
  expect(felt.play('p1 stand').balances.p0).toBe(110);
});

test('a player who staked their last chip still chooses', () => {
  const felt = table([10]).deal('TH 9C 5S 8D').play('p0 stake 10');
  felt.wait(1000);
  expect(felt.choices('p0')).toEqual([{ move: 'hit' }, { move: 'stand' }]);
});
