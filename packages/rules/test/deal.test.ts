import { createHmac } from 'node:crypto';
import { dealCards, freshCards, totalOf } from '../src/index.js';
import { Felt, hex, seededRandom } from './felt.js';

const DECK = freshCards(1);
const dealOf = (handNumber, fields = {}) => ({
  ...{
    serverSeed: hex(`seed ${handNumber}`),
    tableId: 'felt',
    handNumber,
    clientSeeds: [''],
    decks: 1,
    shoe: null,
  },
  ...fields,
});

describe('cards by position', () => {
  const DEALS = 5000;

  /** How many standard deviations the chi-squared of the 52 by 52 counts lies from a fair deal's. */
  function deviations(shuffle) {
    const counts = Array(52 * 52).fill(0);
    const places = new Map(DECK.map((card, index) => [card, index]));
    for (let deal = 0; deal < DEALS; deal++) {
      shuffle(deal).forEach((card, position) => counts[52 * position + places.get(card)]++);
    }
    const expected = DEALS / 52;
    const pearson = counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
    // Each deal fills every row and column once, which scales the statistic by 52/51.
    const freedom = 51 * 51;
    return ((pearson * 51) / 52 - freedom) / Math.sqrt(2 * freedom);
  }

  test('are even in the real deal', () => {
    expect(Math.abs(deviations((deal) => dealCards(dealOf(deal), 52)))).toBeLessThan(3);
  });

  test('are not even when each card is swapped with any other, the classic mistake', () => {
    const random = seededRandom('biased');
    const naiveShuffle = () => {
      const cards = [...DECK];
      for (let at = 0; at < 52; at++) {
        const other = Math.floor(random() * 52);
        [cards[at], cards[other]] = [cards[other], cards[at]];
      }
      return cards;
    };
    expect(deviations(naiveShuffle)).toBeGreaterThan(6);
  });
});

test.each([
  { serverSeed: hex('other') },
  { tableId: 'other' },
  { handNumber: 2 },
  { clientSeeds: ['0'.repeat(32)] },
  { clientSeeds: ['', ''] },
])('the cards change with %j', (change) => {
  expect(dealCards(dealOf(1, change), 10)).not.toEqual(dealCards(dealOf(1), 10));
});

test('a word that would favour the first cards is skipped', () => {
  // Found by search: the fifth word of this hand is too high to choose fairly among 204 cards.
  const deal = dealOf(1, { handNumber: 6_489_418, decks: 4 });
  const block = createHmac('sha256', Buffer.from(deal.serverSeed, 'hex'))
    .update(`baize/1|felt|${deal.handNumber}||0`)
    .digest();
  const word = (index) => block.readUInt32BE(4 * index);
  expect(word(4)).toBeGreaterThanOrEqual(2 ** 32 - (2 ** 32 % 204));
  const cards = freshCards(4);
  expect(dealCards(deal, 7)).toEqual(
    [0, 1, 2, 3, 5, 6, 7].flatMap((at) => cards.splice(word(at) % cards.length, 1)),
  );
});

test('Pontoon dealers end as the exact figures say', () => {
  const exact = {
    bust: 0.239401,
    won: 0.005364,
    16: 0.123653,
    17: 0.12828,
    18: 0.121846,
    19: 0.116697,
    20: 0.161473,
    21: 0.103286,
  };
  const HANDS = 10_000;
  const counts = Object.fromEntries(Object.keys(exact).map((end) => [end, 0]));
  const felt = Felt.seated({ game: 'pontoon' }, [100]).deal().play('p0 pass');
  const waiting = felt.state;
  for (let hand = 0; hand < HANDS; hand++) {
    // The player's cards come from outside the shoe, so that the dealer plays out a fresh one.
    const [hidden, ...rest] = dealCards(dealOf(hand, { decks: 3 }), 5);
    Object.assign(felt, { state: waiting, balances: { p0: 100 }, events: [], records: [] });
    const { status, cards } = felt.deal(['AH', hidden, 'KH', ...rest].join(' ')).play('p0 stake 1').hand
      .players[1];
    counts[status === 'stood' ? totalOf('pontoon', cards) : status]++;
  }
  for (const [end, chance] of Object.entries(exact)) {
    const standardError = Math.sqrt((chance * (1 - chance)) / HANDS);
    expect(Math.abs(counts[end] / HANDS - chance) / standardError).toBeLessThan(3.5);
  }
});
