// Six players call and check down to a showdown. Prints the CPU-seconds that each kind of hand took.
import pokerTs from 'poker-ts';
import { plainBlinds } from '../../dist/rules/dist/games/holdem/blinds.js';
import { games } from '../../dist/rules/dist/games/index.js';
import { applyMove, startHand } from '../../dist/rules/dist/hand/flow.js';
import { dealSealed, sealsOf } from '../../dist/rules/dist/seals.js';
import { commitmentOf, dealCards } from '../../dist/rules/dist/shoe.js';
import { seedFor } from '../../dist/rules/dist/simulation/seeds.js';

const [rounds, hands] = process.argv.slice(2).map(Number);
const [SEATS, STACK, CARDS] = [[0, 1, 2, 3, 4, 5], 200, 17];
const MOVES_IN_HAND = 4 * SEATS.length;

const dealOf = (handNumber) => {
  const serverSeed = seedFor('bench', `${handNumber}`);
  return { serverSeed, tableId: 'bench', handNumber, clientSeeds: [], decks: 1, shoe: null };
};
const deals = Array.from({ length: 1000 }, (_, number) => dealOf(number));
const decks = deals.map((deal) => dealCards(deal, CARDS));
const rules = { game: 'holdem', smallBlind: 1, bigBlind: 2, ante: 0 };
const entrants = SEATS.map((seat) => ({ playerId: `${seat}`, name: '', seat, bot: true, startChips: STACK }));
const blinds = plainBlinds(SEATS.length);

function baize(number) {
  const opening = { id: '', number, commitment: '', clientSeeds: [], shoe: null, entrants, blinds };
  const secrets = { serverSeed: '', deck: decks[number % decks.length] };
  const play = startHand(games.holdem, opening, secrets, rules, { events: [], secrets: [] });
  const { hand } = play;
  while (hand.turn)
    applyMove(games.holdem, play, hand.turn.positions[0], { move: hand.turn.choices[0].move });
  if (hand.steps.length !== MOVES_IN_HAND || !hand.result) throw new Error('Baize did not reach a showdown.');
}

const table = new pokerTs.Table({ smallBlind: 1, bigBlind: 2 }, SEATS.length);
for (const seat of SEATS) table.sitDown(seat, 1e9);

/** It cannot be given a deck, so its time includes a shuffle. */
function peer() {
  let moves = 0;
  table.startHand();
  while (!table.areBettingRoundsCompleted()) {
    for (; table.isBettingRoundInProgress(); moves++)
      table.actionTaken(table.legalActions().actions.includes('check') ? 'check' : 'call');
    table.endBettingRound();
  }
  table.showdown();
  if (moves !== MOVES_IN_HAND) throw new Error('poker-ts did not reach a showdown.');
}

function sealing(number) {
  const deal = deals[number % deals.length];
  commitmentOf(deal.serverSeed, sealsOf(deal.serverSeed));
  dealSealed(deal, CARDS, deal.serverSeed);
}

function perCpuSecond(play, count) {
  const before = process.cpuUsage();
  for (let number = 0; number < count; number++) play(number);
  const { user, system } = process.cpuUsage(before);
  return (count * 1e6) / (user + system);
}

const round = () => ({
  baize: perCpuSecond(baize, hands),
  pokerTs: perCpuSecond(peer, hands),
  sealing: perCpuSecond(sealing, hands / 10),
});
// The first round only warms up.
console.log(JSON.stringify(Array.from({ length: rounds + 1 }, round).slice(1)));
