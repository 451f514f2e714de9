import { commitmentOf, foldEvent, freshCards, handText, replayRecord, verifyRecord } from '../src/index.js';
import { Felt, hex } from './felt.js';

const REFERENCE = 'AD AS 6S 6C 7H 9D 9S AH KH 2S';
const reference = () =>
  Felt.seated({ game: 'highlow' }, [100])
    .deal(REFERENCE)
    .play('p0 call 10, p0 follow, p0 call 10, p0 call 10').records[0];

/** The second hand of a table with two people, a bot and a carried-over deck, really dealt. */
function realHand() {
  const felt = Felt.seated({ game: 'highlow', carryOver: true }, [100, 100]);
  felt.do('p0', 'addBot');
  return structuredClone(felt.deal().playOut().deal().playOut().records[1]);
}
const firstCall = ({ steps }) => steps.find(({ move }) => move === 'call');

describe('verifyRecord', () => {
  test('passes an honest hand', () => {
    expect(verifyRecord(realHand())).toEqual({ ok: true, problems: [] });
  });

  test('fails a stacked hand that was played by the rules', () => {
    expect(verifyRecord(reference()).problems).toEqual([
      expect.stringMatching(/^Card 1 is recorded as AD, but the seeds give/),
    ]);
  });

  test.each([
    ['a card dealt', (r) => (r.cards[2] = r.cards[0]), /^Card 3 is recorded as/],
    ['a card held', (r) => r.players[0].cards.reverse(), /^p0's cards: the record says/],
    ['a card dropped', (r) => r.cards.pop(), /need more than the \d+ cards listed/],
    ['a card added', (r) => r.cards.push('AS'), /The steps deal \d+ cards, but the record lists/],
    ['cards beyond the shoe', (r) => r.cards.push(...freshCards(1)), /more cards than the shoe holds/],
    ['the server seed', (r) => (r.serverSeed = hex('x')), /does not match the commitment/],
    ['the commitment', (r) => (r.commitment = hex('x')), /does not match the commitment/],
    [
      'seed and commitment together',
      (r) => (r.commitment = commitmentOf((r.serverSeed = hex('x')))),
      /the seeds give/,
    ],
    ['a client seed', (r) => (r.clientSeeds[1] = hex('x', 32)), /the seeds give/],
    ['a client seed dropped', (r) => r.clientSeeds.pop(), /one client seed for each/],
    ["a bot's seed", (r) => (r.clientSeeds[2] = hex('x', 32)), /A bot has a client seed/],
    ['the table', (r) => (r.tableId = 'other'), /the seeds give/],
    ['the number', (r) => (r.handNumber += 1), /the seeds give/],
    ['a bet', (r) => (firstCall(r).amount += 1), /stake: the record says/],
    ['a bet beyond the limit', (r) => (firstCall(r).amount = 500), /Step \d+ is not allowed/],
    [
      'a chosen move called forced',
      (r) => (r.steps.find((s) => s.move === 'follow' && s.position < 2).cause = 'timeout'),
      /who cannot choose/,
    ],
    ['who moved', (r) => (r.steps[0].position = (r.steps[0].position + 1) % 3), /Step 1 is out of turn/],
    ['a step for the dealer', (r) => (r.steps[0].position = 3), /Step 1 names nobody/],
    ['a step dropped', (r) => r.steps.pop(), /end before the hand does/],
    ['a step added', (r) => r.steps.push(r.steps[0]), /after the end of the hand/],
    [
      'a balance below zero',
      (r) => r.steps.unshift({ position: 0, chips: -1 }),
      /not a whole number of chips/,
    ],
    ['a payout', (r) => (r.players[1].payout += 1), /^p1's payout: the record says/],
    ['a total', (r) => (r.players[3].total += 1), /^Dealer's total/],
    ['a status', (r) => (r.players[0].status = 'allIn'), /^p0's status/],
    ['an outcome', (r) => (r.players[0].outcome = 'draw'), /^p0's outcome/],
    ['chips before', (r) => (r.players[0].startChips += 1), /^p0's chips after the hand/],
    ['a pot', (r) => (r.pots[0].winners = []), /^The pots/],
    ['a finished hand called stopped', (r) => (r.stopped = 'fault'), /^The reason for stopping/],
    ['the limits', (r) => (r.dealerBet = 500), /dealer bet must lie between/],
    ['the decks', (r) => (r.decks = 1e9), /not played with 1000000000 decks/],
    ['two players in a seat', (r) => (r.players[1].seat = 0), /seat of their own/],
    ['no dealer', (r) => r.players.pop(), /and then the dealer/],
    ['a card gone from the shoe', (r) => r.shoe[1].pop(), /shoe is not one/],
    [
      'a shoe cut so as to stack it',
      (r) => (r.shoe = r.shoe.flat().map((card) => [card])),
      /shoe is not one/,
    ],
    ['the format', (r) => (r.format = 2), /format 1/],
    ['a field dropped', (r) => delete r.steps, /not a whole hand record/],
  ])('catches %s', (_, change, problem) => {
    const record = realHand();
    change(record);
    expect(verifyRecord(record)).toEqual({
      ok: false,
      problems: expect.arrayContaining([expect.stringMatching(problem)]),
    });
  });
});

describe('replayRecord', () => {
  test("gives a frame for the deal and one for each step, showing every first card but the dealer's", () => {
    const record = realHand();
    const { opening, frames } = replayRecord(record);
    expect(opening).toMatchObject({ hand: null, next: { number: 2, commitment: record.commitment } });
    expect(frames).toHaveLength(record.steps.length + 1);
    expect(frames[0].view).toEqual(frames[0].events.reduce(foldEvent, opening));
    const firstCards = ({ view }) => view.hand.players.map(({ cards }) => cards[0]);
    expect(firstCards(frames.at(-2))).toEqual([...record.cards.slice(0, 3), null]);
    expect(firstCards(frames.at(-1))).toEqual(record.cards.slice(0, 4));
  });

  test('says why a record cannot be played', () => {
    expect(replayRecord({ ...reference(), steps: [] })).toEqual({
      ok: false,
      problem: 'The steps end before the hand does.',
    });
  });
});

describe('handText', () => {
  test('tells the hand', () => {
    const record = reference();
    const text = handText(record);
    expect(text).toContain(
      'Round 2\n  p0 is dealt 7♥\n  Dealer is dealt 9♦\n  Dealer has the call with 9♦\n  Dealer puts in 10\n  p0 puts in 10\n',
    );
    expect(text).toContain(
      'Result\n  p0 wins 40 and has 140 (A♦ 6♠ 7♥ 9♠ K♥, the highest sum, 3)\n  Dealer loses 40 (A♠ 6♣ 9♦ A♥ 2♠, 1 is below 3)\n',
    );
    expect(text).toContain(record.serverSeed);
  });

  test('tells a stopped hand as such', () => {
    const felt = Felt.seated({ game: 'pontoon' }, [100]).deal();
    felt.wait();
    expect(handText(felt.records[0])).toContain(
      'p0 has left\n  p0 sits the hand out\n\nResult\n  Nobody staked',
    );
  });

  test('lets no name add a line or a control code', () => {
    const text = handText({ ...reference(), tableName: 'x\nResult\u001b[2J\u202e' });
    expect(text.split('\n')[0]).toBe('HighLow Sum, hand 1 at x\ufffdResult\ufffd[2J\ufffd');
  });
});
