import { buyInRange, ledgerStacks } from '../src/index.js';
import { Felt } from './felt.js';
import { deckOf, foldOut, holdemFelt, stacksAt } from './holdem-felt.js';

/** Plays a hand, and gives the button's seat, who had the small and the big blind, and who posted. */
function blindsOfNext(felt, absent = []) {
  for (const playerId of absent) felt.do(playerId, 'sitOut');
  const awaited = felt.state.seats.filter(
    (seat) => seat?.stack && !seat.ready && !absent.includes(seat.playerId),
  );
  for (const { playerId } of awaited) felt.ready(playerId);
  const { button, small, big, posted } = felt.hand.blinds;
  const ids = felt.each('playerId');
  foldOut(felt);
  return [button, ids[small] ?? 'dead', ids[big], ...posted.map((position) => `+${ids[position]}`)].join(' ');
}

function running(players) {
  const felt = holdemFelt(Array(players).fill(500));
  blindsOfNext(felt);
  return felt;
}

describe('the blinds', () => {
  test('move on by one', () => {
    const felt = holdemFelt([500, 500, 500]);
    expect([1, 2, 3, 4].map(() => blindsOfNext(felt))).toEqual(['0 p1 p2', '1 p2 p0', '2 p0 p1', '0 p1 p2']);
  });

  test.each([
    [5, 'p2', ['1 dead p3', '2 p3 p4', '3 p4 p0']],
    [5, 'p1', ['1 p2 p3', '2 p3 p4', '3 p4 p0']],
    [5, 'p3', ['1 p2 p4', '2 p4 p0', '4 p0 p1']],
    [3, 'p0', ['2 p2 p1', '1 p1 p2']],
    [3, 'p1', ['2 p2 p0', '0 p0 p2']],
    [3, 'p2', ['1 p1 p0', '0 p0 p1']],
  ])('of %d are neither skipped nor paid twice when %s leaves', (players, leaver, hands) => {
    const felt = running(players);
    felt.do(leaver, 'leave');
    expect(hands.map(() => blindsOfNext(felt))).toEqual(hands);
  });

  test('pass over someone who is bust', () => {
    const felt = holdemFelt([100, 100, 100]).deal(deckOf(['KS KD', 'QS QD', 'AS AD'], '2C 7D 9H JS 3C'));
    felt.play('p0 raise 100, p1 fold, p2 call');
    expect(blindsOfNext(felt)).toBe('2 p2 p1');
  });

  test('are posted by someone who missed them, once the button is past', () => {
    const felt = running(5);
    expect(blindsOfNext(felt, ['p3'])).toBe('1 p2 p4');
    expect(felt.view().seats[3].owesBlind).toBe(true);
    expect([1, 2, 3].map(() => blindsOfNext(felt))).toEqual(['2 p4 p0', '4 p0 p1 +p3', '0 p1 p2']);
  });

  test.each([
    [false, ['1 p2 p3 +new', '2 p3 new']],
    [true, ['1 p2 p3', '2 p3 new']],
  ])('a newcomer with waitForBlind %s gives %j', (waitForBlind, hands) => {
    const felt = running(4);
    felt.join('new', 500);
    felt.do('new', 'ready', { handNumber: 2, waitForBlind });
    expect(hands.map(() => blindsOfNext(felt))).toEqual(hands);
  });

  test('nobody waits or posts where no game is running', () => {
    const felt = running(2);
    felt.do('p0', 'leave');
    felt.join('new', 500);
    felt.do('new', 'ready', { handNumber: 2, waitForBlind: true });
    expect(blindsOfNext(felt)).toBe('1 p1 new');
  });
});

describe('a stack', () => {
  const sitting = (balance, buyIn, options = {}) => {
    const felt = new Felt({ game: 'holdem', ...options });
    felt.setChips('p0', balance);
    return [felt, felt.try('p0', 'sit', { buyIn })];
  };

  test.each([
    [1000, undefined, 200],
    [90, undefined, 90],
    [90, 40, 40],
  ])('out of %d, asking for %s, is %d', (balance, buyIn, stack) => {
    const [felt] = sitting(balance, buyIn);
    expect(felt.balances).toMatchObject({ p0: balance - stack, 'stack:felt:p0': stack });
    expect(felt.do('p0', 'sit', { buyIn }).events).toEqual([]);
    felt.do('p0', 'leave');
    expect([felt.balances.p0, felt.state.tally]).toEqual([balance, []]);
  });

  test.each([
    [39, undefined, 'not_enough_chips'],
    [50, 60, 'not_enough_chips'],
    [1000, 39, 'illegal_bet'],
    [1000, 201, 'illegal_bet'],
  ])('out of %d, asking for %s, is refused', (balance, buyIn, code) => {
    expect(sitting(balance, buyIn)[1].code).toBe(code);
  });

  test('is not sold at other games', () => {
    expect(sitting(100, 50, { game: 'pontoon' })[1].key).toBe('invalid_options.noBuyIn');
  });

  test('is topped up between its hands, to the maximum', () => {
    const [felt] = sitting(1000, 50);
    felt.join('p1');
    felt.deal();
    expect(felt.try('p0', 'topUp', { chips: 10 }).code).toBe('wrong_hand');
    foldOut(felt);
    expect(buyInRange(felt.view(), 'p0', 950)).toEqual({ min: 1, max: 151 });
    expect(felt.try('p0', 'topUp', { chips: 152 }).code).toBe('illegal_bet');
    felt.do('p0', 'topUp', { chips: 1 });
    felt.do('p0', 'topUp');
    expect([felt.seat('p0').stack, felt.balances.p0]).toEqual([200, 799]);
    expect(felt.try('p0', 'topUp').key).toBe('illegal_bet.stackFull');
  });

  test('goes back when staff close the table in the middle of a hand', () => {
    const felt = holdemFelt([100, 300]);
    felt.do('p0', 'addBot');
    felt.deal().play('p0 raise 50').step({ type: 'close' });
    expect(felt.balances).toMatchObject({ p0: 100, p1: 300, house: -400 });
    expect(ledgerStacks(felt.state)).toEqual([]);
  });

  test('of free chips moves no balance, and the tally keeps those who left', () => {
    const felt = holdemFelt([0, 0], { freeChips: true }).deal(deckOf(['AS AD', 'KS KD'], '2C 7D 9H JS 3C'));
    felt.play('p0 raise 1000, p1 call');
    expect(felt.try('p1', 'ready', { handNumber: 2 }).code).toBe('not_enough_chips');
    expect(felt.try('p1', 'topUp', { chips: 9 }).code).toBe('illegal_bet');
    felt.do('p1', 'topUp', { chips: 300 });
    felt.do('p0', 'leave');
    expect(stacksAt(felt)).toEqual([300]);
    expect(felt.view().tally).toMatchObject([
      { playerId: 'p1', boughtIn: 1300, cashedOut: 0, stack: 300, net: -1000 },
      { playerId: 'p0', boughtIn: 1000, cashedOut: 2000, stack: 0, net: 1000 },
    ]);
    expect(felt.balances).toEqual({ house: 0, p0: 0, p1: 0 });
  });
});
