// The least that plays the simulation's hands: the same deals, each shuffled once, with no views, checks or results.
import { games } from '../../dist/rules/dist/games/index.js';
import { applyMove, startHand } from '../../dist/rules/dist/hand/flow.js';
import { HOUSE_DEALER } from '../../dist/rules/dist/hand/roles.js';
import { commitmentOf, dealCards } from '../../dist/rules/dist/shoe.js';
import { seedFor } from '../../dist/rules/dist/simulation/seeds.js';

const [hands, seed] = process.argv.slice(2);
const game = games.highlow;
const rules = { game: 'highlow', minBet: 1, maxBet: 100, dealerBet: 10, decks: 1 };
const players = [0, 1, 2, 3].map((seat) => ({
  playerId: `${seat}`,
  name: '',
  seat,
  bot: true,
  startChips: 500,
}));
const entrants = [...players, HOUSE_DEALER];
const clientSeeds = players.map(() => '');

let won = 0;
for (let number = 1; number <= hands / players.length; number++) {
  const serverSeed = seedFor(seed, `deal ${number}`);
  const deal = { serverSeed, tableId: 'simulation', handNumber: number, clientSeeds, decks: 1, shoe: null };
  const secret = { serverSeed, deck: dealCards(deal, entrants.length * game.maxCardsEach) };
  const opening = { id: '', number, commitment: commitmentOf(serverSeed), clientSeeds, shoe: null, entrants };
  for (let rotation = 0; rotation < players.length; rotation++) {
    const play = startHand(game, opening, secret, rules, { events: [], secrets: [] });
    const { hand } = play;
    while (hand.turn) {
      const [{ move, min }] = hand.turn.choices;
      applyMove(game, play, hand.turn.positions[0], { move, amount: min });
    }
    won += hand.players[play.dealer].stake - hand.result.payouts[play.dealer];
  }
}
console.log(JSON.stringify({ mean: won / players.length / hands }));
