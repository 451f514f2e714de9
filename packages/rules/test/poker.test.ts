import fc from 'fast-check';
import phe from 'phe';
import { type Card, freshCards } from '../src/cards.js';
import { setOf } from '../src/poker/card-set.js';
import { bestFive, pokerLabel, pokerLabelText, showdownChances, strengthOf } from '../src/poker/index.js';
import { strengthOfSet, unpack } from '../src/poker/strength.js';

const DECK = freshCards(1);
const cards = (text) => text.split(' ').filter(Boolean) as Card[];
const someCards = (count) => fc.shuffledSubarray(DECK, { minLength: count, maxLength: count });
/** phe counts down from 7,462 for the worst hand to 1 for the best. */
const pheRank = (hand) => phe.evaluateCards(hand.map((card) => card[0] + card[1].toLowerCase()));

describe('the evaluator', () => {
  test('finds the known counts among all 2,598,960 hands of five, and 7,462 different ones', () => {
    const sets = DECK.map((card) => setOf([card]));
    const handsOfStrength = new Map();
    const add = (from, left, front, back) => {
      if (left === 0) {
        const strength = strengthOfSet(front, back);
        handsOfStrength.set(strength, (handsOfStrength.get(strength) ?? 0) + 1);
      } else
        for (let at = from; at < 52; at++)
          add(at + 1, left - 1, front | sets[at].front, back | sets[at].back);
    };
    add(0, 5, 0, 0);
    const counts = Array(9).fill(0);
    for (const [strength, count] of handsOfStrength) counts[unpack(strength).category] += count;
    expect(counts).toEqual([1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]);
    expect(handsOfStrength.size).toBe(7462);
  });

  test('orders hands of five, six and seven cards as phe does, and picks five that are as good', () => {
    // Short decks make the rare hands common.
    const decks = [/./, /[SH]$/, /^[A2-6]/, /^[A2-7][SH]/, /^[9TJQKA]/].map((kept) =>
      DECK.filter((card) => kept.test(card)),
    );
    const hands = decks.flatMap((deck) => [
      ...fc.sample(fc.shuffledSubarray(deck, { minLength: 7, maxLength: 7 }), { seed: 1, numRuns: 4000 }),
      ...fc.sample(fc.shuffledSubarray(deck, { minLength: 5, maxLength: 6 }), { seed: 2, numRuns: 1000 }),
    ]);
    const judged = hands.map((hand) => ({ hand, ours: strengthOf(hand), theirs: pheRank(hand) }));
    judged.sort((a, b) => a.ours - b.ours);
    const misplaced = judged
      .slice(1)
      .filter(
        ({ ours, theirs }, before) =>
          Math.sign(ours - judged[before].ours) !== Math.sign(judged[before].theirs - theirs),
      );
    expect(misplaced).toEqual([]);
    const badlyPicked = judged.filter(({ hand, theirs }) => {
      const five = bestFive(hand);
      return (
        new Set(five).size !== 5 || five.some((card) => !hand.includes(card)) || pheRank(five) !== theirs
      );
    });
    expect(badlyPicked).toEqual([]);
  });

  test.each([
    ['7D KS', 'K7', 'KS 7D', 'king high'],
    ['6D 6S', '6', '6D 6S', 'a pair of sixes'],
    ['2D 9S 9H AC 4D 7H JS', '9AJ7', '9S 9H AC JS 7H', 'a pair of nines'],
    ['2D 2S 9H 9C 4D 4H 3S', '943', '9H 9C 4D 4H 3S', 'two pair, nines and fours'],
    ['5D 5S 9H 9C 7D 7H 3S', '975', '9H 9C 7D 7H 5D', 'two pair, nines and sevens'],
    ['QD QS QH 2C 4D', 'Q42', 'QD QS QH 4D 2C', 'three queens'],
    ['AD 2S 3H 4C 5D 5S KH', '5', '5D 4C 3H 2S AD', 'a straight to the five'],
    ['AD KS QH JC TD 9S', 'A', 'AD KS QH JC TD', 'a straight to the ace'],
    ['QD KS AH 2C 3D', 'AKQ32', 'AH KS QD 3D 2C', 'ace high'],
    ['9S 2H 5H 6H 7H 8S 9H', '97652', '9H 7H 6H 5H 2H', 'a flush, nine high'],
    ['2D 2S 2H KC KD KH AS', 'K2', 'KC KD KH 2D 2S', 'a full house, kings full of twos'],
    ['3D 3S 3H 3C KD KH AS', '3A', '3D 3S 3H 3C AS', 'four threes'],
    ['6S AC 2C 3C 4C 5C KC', '5', '5C 4C 3C 2C AC', 'a straight flush to the five'],
    ['TD JD QD KD AD 9D', 'A', 'AD KD QD JD TD', 'a royal flush'],
  ])('labels %s', (hand, ranks, five, text) => {
    const label = pokerLabel(cards(hand));
    expect([label.ranks.join(''), bestFive(cards(hand)).join(' '), pokerLabelText(label)]).toEqual([
      ranks,
      five,
      text,
    ]);
  });
});

describe('the chances at a showdown', () => {
  test('are those that phe counts, for known hands from the flop on', () => {
    fc.assert(
      fc.property(someCards(11), fc.integer({ min: 3, max: 5 }), (dealt, boardSize) => {
        const hands = [dealt.slice(0, 2), dealt.slice(2, 4), dealt.slice(4, 6)];
        const board = dealt.slice(6, 6 + boardSize);
        const rest = DECK.filter((card) => !dealt.slice(0, 6 + boardSize).includes(card));
        const toCome = [
          [[]],
          rest.map((card) => [card]),
          rest.flatMap((card, at) => rest.slice(0, at).map((other) => [card, other])),
        ][5 - boardSize];
        const shares = toCome.map((more) => {
          const ranks = hands.map((hand) => pheRank([...hand, ...board, ...more]));
          return ranks[0] > Math.min(...ranks) ? 0 : 1 / ranks.filter((rank) => rank === ranks[0]).length;
        });
        const mean = (of) =>
          expect.closeTo(shares.reduce((total, share) => total + Number(of(share)), 0) / shares.length, 9);
        const chances = showdownChances({ hands, board });
        expect(chances.estimate).toBe(false);
        expect(chances.hands[0]).toEqual({
          win: mean((share) => share === 1),
          draw: mean((share) => share > 0 && share < 1),
          lose: mean((share) => share === 0),
          share: mean((share) => share),
        });
      }),
      { seed: 3, numRuns: 20 },
    );
  });

  test('are exact against one unknown hand on the turn and the river', () => {
    // Of the 990 hands that the rival may hold, only the two other aces make a better one.
    expect(showdownChances({ hands: [cards('KS KH')], board: cards('KD KC AS AH 7D'), unknown: 1 })).toEqual({
      estimate: false,
      hands: [{ win: 989 / 990, draw: 0, lose: 1 / 990, share: 989 / 990 }],
    });
    expect(
      showdownChances({ hands: [cards('KS KH')], board: cards('2D 9C AS 7D'), unknown: 1 }).estimate,
    ).toBe(false);
  });

  test.each([
    ['AS AH', 1, 0.852],
    ['AS AH', 8, 0.346],
    ['7S 2H', 1, 0.346],
    ['AS KS', 1, 0.67],
  ])(
    'estimate %s against %i unknown hands near the known share, and always alike',
    (hand, unknown, share) => {
      const ask = () => showdownChances({ hands: [cards(hand)], board: [], unknown });
      expect(ask().estimate).toBe(true);
      expect(Math.abs(ask().hands[0].share - share)).toBeLessThan(0.015);
      expect(ask()).toEqual(ask());
    },
  );

  test('stray from the exact ones no more than a fair sample does', () => {
    const errors = fc.sample(someCards(6), { seed: 4, numRuns: 20 }).map((dealt) => {
      const question = { hands: [dealt.slice(0, 2)], board: dealt.slice(2), unknown: 1 };
      const sampled = showdownChances({ ...question, samples: 2500 });
      expect(sampled.estimate).toBe(true);
      return sampled.hands[0].share - showdownChances(question).hands[0].share;
    });
    expect(Math.sqrt(errors.reduce((total, error) => total + error ** 2, 0) / errors.length)).toBeLessThan(
      0.0125,
    );
  });
});
