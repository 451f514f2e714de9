import { readFileSync } from 'node:fs';
import { commitmentOf, dealCards } from '../src/index.js';
import { awardPots } from '../src/pots.js';
import { Felt } from './felt.js';

const cases = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8'));

/** Each round's last caller, or null if nobody bet in it. */
function callersIn(events) {
  const callers = [];
  let caller = null;
  for (const event of events) {
    if (event.type === 'round') callers.push(null);
    if (event.type === 'caller') caller = event.position;
    if (event.type === 'bet') callers[callers.length - 1] = caller;
  }
  return callers;
}

test.each(cases('highlow'))('HighLow Sum: $name', ({ chips, deck, moves, expect: expected }) => {
  const felt = Felt.seated({ game: 'highlow' }, chips).deal(deck);
  for (const [seat, move, amount] of moves) felt.move(`p${seat}`, move, amount);
  expect({
    callers: callersIn(felt.events),
    stakes: felt.each('stake'),
    totals: felt.hand.result.totals,
    payouts: felt.hand.result.payouts,
    chipsAfter: chips.map((_, seat) => felt.balances[`p${seat}`]),
  }).toEqual(expected);
  expect(felt.records[0].cards.join(' ')).toBe(deck);
});

test.each(cases('pontoon'))('Pontoon: $name', ({ players, deck, moves, expect: expected }) => {
  const felt = Felt.seated({ game: 'pontoon' }, Array(players).fill(100)).deal(deck);
  for (const playerId of felt.asked) felt.move(playerId, 'stake', 10);
  for (const [seat, move] of moves) felt.move(`p${seat}`, move);
  const { totals, outcomes } = felt.hand.result;
  const dealerCards = felt.each('cards').at(-1).length;
  expect({ totals, dealerCards, outcomes: outcomes.slice(0, -1) }).toEqual(expected);
  expected.outcomes.forEach((outcome, seat) => {
    expect(felt.balances[`p${seat}`]).toBe({ win: 110, draw: 100, lose: 90 }[outcome]);
  });
  expect(felt.records[0].cards.join(' ')).toBe(deck);
});

test.each(cases('pots'))('pots of $stakes, with figures from $figuresFrom', ({ stakes, totals, payouts }) => {
  expect(awardPots(stakes, totals).payouts).toEqual(payouts);
});

test.each(cases('deal'))('the deal of hand $handNumber at $tableId', ({ expect: expected, ...deal }) => {
  const cards = dealCards({ decks: 1, shoe: null, ...deal }, expected.cards.split(' ').length);
  expect({ commitment: commitmentOf(deal.serverSeed), cards: cards.join(' ') }).toEqual(expected);
});
