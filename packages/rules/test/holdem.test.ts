import {
  explanationText,
  games,
  handText,
  potsSoFar,
  potsWon,
  recordFor,
  resolveOptions,
  verifyRecord,
} from '../src/index.js';
import { deckOf, foldOut, holdemFelt, shorten, stacksAt, told } from './holdem-felt.js';

const FOLD = { move: 'fold' };
const CHECK = { move: 'check' };
const call = (cost) => ({ move: 'call', cost });
const raise = (min, max) => ({ move: 'raise', min, max });
const DRY = '2C 7D 9H JS 3C';
const question = (felt) => [felt.asked[0], ...felt.choices(felt.asked[0])];
const bets = (felt) => told(felt, 'bet', ({ forced, amount }) => [forced, amount]);
const reasons = ({ hand }) => hand.players.map((_, at) => explanationText(games.holdem.explain(hand, at)));

describe('options', () => {
  const optionsOf = (request) => resolveOptions({ game: 'holdem', ...request }, 1000);

  test.each([
    [{}, { smallBlind: 1, bigBlind: 2, ante: 0, minBuyIn: 40, maxBuyIn: 200, freeChips: false, seats: 9 }],
    [{ bigBlind: 50 }, { smallBlind: 25, minBuyIn: 1000, maxBuyIn: 5000 }],
    [{ smallBlind: 5 }, { bigBlind: 10 }],
    [{ maxBuyIn: 30 }, { minBuyIn: 30 }],
    [{ minBuyIn: 300 }, { maxBuyIn: 300 }],
  ])('%j gives %j', (request, options) => expect(optionsOf(request).options).toMatchObject(options));

  test.each([
    [{ seats: 1 }, 'seats'],
    [{ seats: 10 }, 'seats'],
    [{ smallBlind: 3, bigBlind: 2 }, 'smallBlind'],
    [{ bigBlind: 1001 }, 'blindCeiling'],
    [{ ante: -1 }, 'ante'],
    [{ minBuyIn: 1 }, 'minBuyIn'],
    [{ minBuyIn: 50, maxBuyIn: 40 }, 'buyInOrder'],
    [{ maxBuyIn: 100_001 }, 'maxBuyIn'],
    [{ minBet: 5 }, 'foreign'],
    [{ game: 'pontoon', bigBlind: 2 }, 'foreign'],
    [{ decks: 2 }, 'decksFixed'],
    [{ dealer: 'players' }, 'noDealer'],
  ])('%j is refused', (request, why) => expect(optionsOf(request).key).toBe(`invalid_options.${why}`));
});

describe('before the flop', () => {
  test('antes come from everyone before the blinds, and are no part of a bet', () => {
    const felt = holdemFelt([100, 100, 100], { ante: 2 }).deal();
    expect(bets(felt)).toEqual(['p1 ante 2', 'p2 ante 2', 'p0 ante 2', 'p1 small 5', 'p2 big 10']);
    expect(question(felt)).toEqual(['p0', call(10), raise(20, 98), FOLD]);
  });

  test('of two, the button posts the small blind, and acts first before the flop and last after it', () => {
    const felt = holdemFelt([100, 100]).deal();
    expect([felt.each('playerId'), felt.hand.blinds.button]).toEqual([['p1', 'p0'], 0]);
    expect(bets(felt)).toEqual(['p0 small 5', 'p1 big 10']);
    expect(question(felt)).toEqual(['p0', call(5), raise(20, 100), FOLD]);
    expect(question(felt.play('p0 call, p1 check'))).toEqual(['p1', CHECK, raise(10, 90), FOLD]);
  });

  test('the big blind may raise after a limp', () => {
    const felt = holdemFelt([100, 100, 100]).deal().play('p0 call, p1 call');
    expect(question(felt)).toEqual(['p2', CHECK, raise(20, 100), FOLD]);
  });

  test.each([
    [[3, 100], 3],
    [[100, 4], 4],
    [[5, 10], 5],
  ])('blinds that leave nobody a choice run the hand out: %j', ([button, big], matched) => {
    const felt = shorten(shorten(holdemFelt([100, 100]), 'p0', button), 'p1', big).deal();
    expect(felt.hand.board).toHaveLength(5);
    expect(felt.records[0].pots).toMatchObject([{ chips: 2 * matched }]);
  });

  test('a short big blind leaves the price at a full one', () => {
    const felt = shorten(holdemFelt([100, 100, 100]), 'p2', 7).deal();
    expect(question(felt)).toEqual(['p0', call(10), raise(20, 100), FOLD]);
    // With all the others all in, only the largest of their bets is owed.
    expect(question(felt.play('p0 fold'))).toEqual(['p1', call(2), FOLD]);
  });
});

describe('raising', () => {
  test('a raise adds the largest full raise of the street, and a new street starts from the big blind', () => {
    const felt = holdemFelt([500, 500, 500]).deal().play('p0 raise 45');
    expect(question(felt)).toEqual(['p1', call(40), raise(80, 500), FOLD]);
    expect([79, 501, 80.5, undefined].map((to) => felt.tryMove('p1', 'raise', to).code)).toEqual(
      Array(4).fill('illegal_bet'),
    );
    expect(felt.tryMove('p1', 'check').message).toBe('You can call, raise or fold now.');
    expect(question(felt.play('p1 call, p2 fold'))).toEqual(['p1', CHECK, raise(10, 455), FOLD]);
  });

  test('less is allowed only all in', () => {
    const felt = holdemFelt([500, 60, 500]).deal().play('p0 raise 45');
    expect(question(felt)).toEqual(['p1', call(40), raise(60, 60), FOLD]);
    expect(question(felt.play('p1 raise 60'))).toEqual(['p2', call(50), raise(95, 500), FOLD]);
  });

  test("the minimum does not shrink to a rival's stack", () => {
    expect(question(holdemFelt([500, 12]).deal())).toEqual(['p0', call(5), raise(20, 500), FOLD]);
  });

  test('nobody may raise if no rival could answer', () => {
    const felt = holdemFelt([50, 500, 40]).deal().play('p0 raise 50');
    expect(question(felt)).toEqual(['p1', call(45), FOLD]);
  });

  test.each([
    ['one short all-in does not', 45, 49, [call(19), FOLD]],
    ['short all-ins that add up to a full raise do', 40, 50, [call(20), raise(70, 500), FOLD]],
  ])('%s let someone who has acted raise again', (_, first, second, choices) => {
    const felt = holdemFelt([first, second, 500, 500]).deal();
    felt.play(`p3 raise 30, p0 raise ${first}, p1 raise ${second}, p2 call`);
    expect(question(felt)).toEqual(['p3', ...choices]);
  });
});

describe('pots', () => {
  test('a bet that nobody matched is returned, and is not shown as won', () => {
    const felt = holdemFelt([100, 100, 100]).deal().play('p0 raise 80, p1 fold, p2 fold');
    expect(told(felt, 'returned', ({ amount }) => [amount])).toEqual(['p0 70']);
    expect(potsWon(felt.hand)).toEqual({
      pots: [{ chips: 25, contenders: [2], winners: [2] }],
      returned: null,
    });
    expect(stacksAt(felt)).toEqual([115, 95, 90]);
    expect(told(felt, 'revealed')).toEqual([]);
    expect(reasons(felt)).toEqual([
      'folded before the flop',
      'folded before the flop',
      'everyone else folded',
    ]);
  });

  test('folded chips stay in the pots that they reached, and the best hand wins nothing once folded', () => {
    const felt = holdemFelt([20, 200, 200, 200]).deal(deckOf(['KS KD', 'AS AD', 'QS QD', '4S 5D'], DRY));
    felt.play('p3 raise 50, p0 call, p1 call, p2 call');
    expect(potsSoFar(felt.hand)).toEqual([80, 90]);
    felt.play('p1 check, p2 raise 10, p3 call, p1 fold').playOut();
    expect(felt.records[0].pots.map(({ chips }) => chips)).toEqual([80, 110]);
    expect(stacksAt(felt)).toEqual([80, 150, 250, 140]);
    expect(reasons(felt).map((reason) => reason.split(/,| with/)[0])).toEqual([
      ...['folded on the flop', 'best in a side pot', 'beaten', 'the best hand'],
    ]);
  });

  test("each pot splits by itself, with spare chips from the button's left", () => {
    const deck = deckOf(['AS KD', '4S 5D', 'AD KH', 'AH KS', 'AC KC'], '2H 7D 9H JS 3D');
    const felt = holdemFelt([100, 20, 100, 11, 100]).deal(deck);
    felt.play('p3 raise 11, p4 raise 30, p0 call, p1 call, p2 call').playOut();
    expect(felt.records[0].pots.map(({ chips }) => chips)).toEqual([55, 36, 30]);
    expect(felt.hand.result.payouts).toEqual([0, 14 + 22, 14, 14 + 22, 13 + 22]);
  });
});

describe('showing', () => {
  const deck = deckOf(['KS KD', 'QS QD', 'AS AD'], DRY);
  const toRiver = () =>
    holdemFelt([100, 100, 100])
      .deal(deck)
      .play('p0 raise 20, p1 call, p2 call, p1 check, p2 check, p0 check, p1 check, p2 check, p0 raise 10')
      .play('p1 call, p2 call');

  test.each([
    ['p1 check, p2 check, p0 check', ['p1', 'p2'], ['shown', 'shown', 'mucked']],
    ['p1 check, p2 check, p0 raise 10, p1 call, p2 call', ['p0', 'p2'], ['mucked', 'shown', 'shown']],
    ['p1 raise 10, p2 raise 20, p0 call, p1 call', ['p2'], ['mucked', 'shown', 'mucked']],
  ])('after %s on the river, %j show', (moves, order, fates) => {
    const felt = toRiver().play(moves);
    expect(told(felt, 'revealed')).toEqual(order);
    expect(felt.view().hand.players.map(({ status, cards }) => (cards[0] ? 'shown' : status))).toEqual(fates);
  });

  test('hands that are all in are shown before the rest of the board, losers too', () => {
    const felt = holdemFelt([100, 100, 200]).deal(deck).play('p0 raise 100, p1 call, p2 call');
    const types = felt.events.map(({ type }) => type).filter((type) => ['revealed', 'board'].includes(type));
    expect(types).toEqual(['revealed', 'revealed', 'revealed', 'board', 'board', 'board']);
  });

  test('anyone dealt in may show afterwards, until the next deal', () => {
    const felt = holdemFelt([100, 100, 100]).deal(deck);
    felt.join('late');
    const show = (playerId) => felt.try(playerId, 'show', { handNumber: 1 });
    expect(show('p0').code).toBe('wrong_hand');
    foldOut(felt);
    expect(show('late').code).toBe('wrong_hand');
    expect(show('p0').shown).toEqual({ handId: 'hand1', playerId: 'p0' });
    expect(show('p0')).toMatchObject({ events: [], shown: null });
    const { players, salts } = felt.view().hand;
    expect([players.flatMap(({ cards }) => cards), Object.keys(salts)]).toEqual([
      [null, null, null, null, 'KS', 'KD'],
      ['KS', 'KD'],
    ]);
    felt.deal();
    expect(show('p1').code).toBe('wrong_hand');
  });

  test('the text of a hand has the cards that its reader saw', () => {
    const [record] = toRiver().play('p1 raise 10, p2 raise 20, p0 call, p1 call').records;
    const text = handText(recordFor(record, 'p0'));
    expect(text).toContain('p0 loses 50 and has 50 (K♠ K♦, beaten, and did not show)');
    expect(text).toContain('p1 loses 50 and has 50 (beaten, and did not show)');
    expect(text).not.toMatch(/Q[♠♦]|\bQ[SD]\b/);
  });
});

test('out of time, a player checks if that is free, and otherwise folds', () => {
  const felt = holdemFelt([100, 100, 100]).deal();
  felt.wait();
  felt.play('p1 call').wait();
  expect(felt.hand.steps.filter(({ cause }) => cause === 'timeout').map(({ move }) => move)).toEqual([
    'fold',
    'check',
  ]);
});

test('the hand of someone who leaves is folded even where checking is free, and so is never shown', () => {
  const felt = holdemFelt([100, 100, 100]).deal();
  felt.do('p2', 'leave');
  felt.play('p0 call, p1 call').playOut();
  const record = recordFor(felt.records[0], null);
  expect(record.steps.filter(({ position }) => position === 1)).toEqual([
    { position: 1, move: 'fold', cause: 'left' },
  ]);
  expect(record.players[1]).toMatchObject({ playerId: 'p2', cards: [null, null], payout: 0 });
  expect(verifyRecord(record).problems).toEqual([]);
});
