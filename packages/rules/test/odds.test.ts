import { freshCards, oddsOf, replayRecord, totalOf } from '../src/index.js';
import { Felt } from './felt.js';

const without = (cards, gone) => gone.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), cards);
const outcome = (lead) => ({ win: Number(lead > 0), draw: Number(lead === 0), lose: Number(lead < 0) });
const near = ({ win, draw, lose }, move = null, digits = 10) => ({
  move,
  win: expect.closeTo(win, digits),
  draw: expect.closeTo(draw, digits),
  lose: expect.closeTo(lose, digits),
});

/** The mean of `then` over every card that could be drawn. Cards of one value are tried once, and weighted. */
function overDraws(game, cards, then) {
  const byValue = new Map();
  for (const card of cards) {
    const value = totalOf(game, [card]);
    byValue.set(value, [card, (byValue.get(value)?.[1] ?? 0) + 1]);
  }
  const mean = { win: 0, draw: 0, lose: 0 };
  for (const [value, [card, copies]] of byValue) {
    const chances = then(value, () => without(cards, [card]));
    for (const key of ['win', 'draw', 'lose']) mean[key] += (chances[key] * copies) / cards.length;
  }
  return mean;
}

describe('HighLow Sum', () => {
  /** Tries every way of filling the places. Each is `[packet, sign]`: 1 for the seat, -1 the dealer, 0 another. */
  function bruteForce(lead, packets, [place, ...places]) {
    if (!place) return outcome(lead);
    const [from, sign] = place;
    return overDraws('highlow', packets[from], (value, left) =>
      bruteForce(lead + sign * value, places.length > 0 ? packets.with(from, left()) : [], places),
    );
  }
  const leadOf = ({ players }, position) =>
    totalOf('highlow', players[position].cards) - totalOf('highlow', players.at(-1).cards);
  const visible = ({ players }) => players.flatMap(({ cards }) => cards).filter(Boolean);
  function playTo(felt, round) {
    while (felt.hand.round < round) {
      const [{ move, min }] = felt.choices(felt.asked[0]);
      felt.move(felt.asked[0], move, min);
    }
    return felt;
  }

  test("at the reference game's last decision, 22 of the 43 unseen cards win and none ties", () => {
    const felt = playTo(Felt.seated({ game: 'highlow' }, [100]).deal('AD AS 6S 6C 7H 9D 9S AH KH 2S'), 4);
    expect(oddsOf(felt.view('p0'), 0)).toEqual([{ move: null, win: 22 / 43, draw: 0, lose: 21 / 43 }]);
  });

  test.each([
    [1, 1, 3],
    [4, 3, 3],
    [2, 2, 4],
  ])('with %i deck(s) and %i player(s), round %i agrees with brute force', (decks, players, round) => {
    const felt = playTo(Felt.seated({ game: 'highlow', decks }, Array(players).fill(100)).deal(), round);
    const view = felt.view('p0');
    const places = round === 4 ? [-1] : [-1, 1, -1];
    const unseen = without(freshCards(decks), visible(view.hand));
    const expected = bruteForce(
      leadOf(view.hand, 0),
      [unseen],
      places.map((sign) => [0, sign]),
    );
    expect(oddsOf(view, 0)).toMatchObject([near(expected)]);
  });

  test.each([1, 2])('round %i is the mean of the next round over every pair of cards', (round) => {
    const view = playTo(Felt.seated({ game: 'highlow' }, [100]).deal('AD AS KS 6C QH 9D'), round).view('p0');
    const unseen = without(freshCards(1), visible(view.hand));
    const cardOf = (value, cards) => cards.findLast((card) => totalOf('highlow', [card]) === value);
    const expected = overDraws('highlow', unseen, (mine, left) =>
      overDraws('highlow', left(), (dealers) => {
        const drawn = [cardOf(mine, unseen), cardOf(dealers, left())];
        const players = view.hand.players.map((player, at) => ({
          ...player,
          cards: [...player.cards, drawn[at]],
        }));
        return oddsOf({ ...view, hand: { ...view.hand, players, round: round + 1 } }, 0)[0];
      }),
    );
    expect(oddsOf(view, 0)).toMatchObject([near(expected)]);
  });

  test.each([
    // Places in the order dealt: the other player's and the dealer's hidden cards, then round 4.
    [
      'the hidden cards',
      2,
      [
        [0, 0],
        [1, -1],
        [1, 1],
        [1, -1],
      ],
    ],
    [
      'the cards on the table',
      7,
      [
        [0, 0],
        [0, -1],
        [1, 1],
        [1, -1],
      ],
    ],
    [
      'the cards to come',
      13,
      [
        [0, 0],
        [0, -1],
        [0, 1],
        [1, -1],
      ],
    ],
  ])('a carried-over shoe whose first packet ends among %s agrees with brute force', (_, size, places) => {
    const felt = Felt.seated({ game: 'highlow', carryOver: true }, [100, 100]);
    const front = freshCards(1)
      .filter((_, index) => index % 4 === 1)
      .slice(0, size);
    const shoe = [front, without(freshCards(1), front)];
    felt.state = { ...felt.state, next: { ...felt.state.next, shoe } };
    const view = playTo(felt.deal(), 3).view('p0');
    const packets = shoe.map((packet) => packet.filter((card) => !visible(view.hand).includes(card)));
    expect(oddsOf(view, 0)).toMatchObject([near(bruteForce(leadOf(view.hand, 0), packets, places))]);
  });

  test('the chance of the pot is within a point or so of every way that two hidden cards could fall', () => {
    const felt = Felt.seated({ game: 'highlow' }, [1000, 1000]);
    const view = playTo(felt.deal('2H 3H 4H AH AD 2D 5S 5C 6S 7H 7D 8H 2S 2C 3S'), 4).view('p0');
    const [mine, ...shown] = view.hand.players.map(({ cards }) => totalOf('highlow', cards));
    const unseen = freshCards(1).filter((card) => !visible(view.hand).includes(card));
    const values = unseen.map((card) => totalOf('highlow', [card]));
    const leads = values.flatMap((first, at) =>
      values.toSpliced(at, 1).map((second) => mine - Math.max(shown[0] + first, shown[1] + second)),
    );
    const [{ pot, win }] = oddsOf(view, 0);
    expect(Math.abs(pot.win - leads.filter((lead) => lead > 0).length / leads.length)).toBeLessThan(0.015);
    expect(win - pot.win).toBeGreaterThan(0.1);
  });

  test('a replay, which shows more, gives the odds that the seat had', () => {
    const felt = Felt.seated({ game: 'highlow' }, [100, 100]).deal();
    const live = [];
    felt.playOut(([{ move, min }]) => (live.push(oddsOf(felt.view('p1'), 1)), { move, amount: min }));
    expect(replayRecord(felt.records[0]).frames.map(({ view }) => oddsOf(view, 1))).toEqual([...live, null]);
  });

  test("there are none for the dealer, a quitter, or someone else's hidden card", () => {
    const felt = Felt.seated({ game: 'highlow' }, [100, 100]).deal('2H 9S 2S KH 8S 3S QH 7S 4S');
    expect([1, 2, 3].map((position) => oddsOf(felt.view('p0'), position))).toEqual([null, null, null]);
    expect(oddsOf(felt.play('p0 call 1, p0 quit').view('p0'), 0)).toBeNull();
  });
});

describe('Pontoon', () => {
  function stand(mine, dealers, held, unseen) {
    if (dealers > 21 || held === 5) return outcome(dealers > 21 ? 1 : -1);
    if (dealers >= 16) return outcome(mine - dealers);
    return overDraws('pontoon', unseen(), (value, left) => stand(mine, dealers + value, held + 1, left));
  }
  const hit = (mine, held, dealers, unseen) =>
    overDraws('pontoon', unseen(), (value, left) => {
      if (mine + value > 21 || held === 4) return outcome(mine + value > 21 ? -1 : 1);
      const options = [stand(mine + value, dealers, 1, left), hit(mine + value, held + 1, dealers, left)];
      return options.toSorted((a, b) => b.win - b.lose - (a.win - a.lose))[0];
    });
  const dealt = (deck) =>
    Felt.seated({ game: 'pontoon' }, [100, 100]).deal(deck).play('p0 stake 1, p1 stake 1');

  test.each([
    ['TH 5D 2C 6S 5C KD', 0],
    ['4H AD AC 5S 9C 7D', 0],
    ['2H TD KC 3S TC 4D 4S 5H', 2],
  ])('%s after %i hits agrees with brute force', (deck, hits) => {
    const felt = dealt(deck);
    for (let hit = 0; hit < hits; hit++) felt.play('p0 hit');
    const view = felt.view();
    const [mine, , dealers] = view.hand.players.map(({ cards }) => totalOf('pontoon', cards));
    const unseen = () =>
      without(freshCards(3), view.hand.players.flatMap(({ cards }) => cards).filter(Boolean));
    expect(oddsOf(view, 0)).toEqual([
      near(hit(mine, 2 + hits, dealers, unseen), 'hit'),
      near(stand(mine, dealers, 1, unseen), 'stand'),
    ]);
  });

  test("the brute force gives the dealer's exact figures for a fresh shoe", () => {
    const against = (mine) => stand(mine, 0, 0, () => freshCards(3));
    expect({ ...against(21), move: null }).toEqual(
      near({ win: 0.89135, draw: 0.103286, lose: 0.005364 }, null, 5),
    );
    expect(against(15).win).toBeCloseTo(0.239401, 5);
  });

  test('one who has stood has odds but no move, and one who is bust has none', () => {
    const standing = oddsOf(dealt('TH 5D 2C 6S 5C KD').view(), 0)[1];
    expect(oddsOf(dealt('TH 5D 2C 6S 5C KD').play('p0 stand').view(), 0)).toEqual([near(standing)]);
    expect(oddsOf(dealt('TH 5D 2C 6S 5C KD KS').play('p0 hit').view(), 0)).toBeNull();
  });
});
