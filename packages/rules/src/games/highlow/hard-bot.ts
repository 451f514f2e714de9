// The strongest bot counts the cards that it has seen, bets the most when that pays, and respects a rival's large bet.
import { freshCards } from '../../cards.js';
import { dealerOf, isHouse } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { cardValue, ROUNDS, total } from './values.js';

// These three were tuned by simulation.
/** How often a rival who may quit is taken to follow a bet. */
const FOLLOWING = 0.55;
/** How much the greatest bet is taken to add to the face-down card of whoever makes it. */
const TELL = 6;
/** Staying in is worth this much more for each round to come, in which it can bet or quit knowing more. */
const WORTH_OF_A_ROUND = 0.06;
const MAX_VALUE = 10;

/** The chance of each sum of some cards, from the lowest that they can make. */
type Spread = number[];

function unseenCard({ players }: HandView, decks: number): Spread {
  const copies: Spread = Array.from({ length: 2 * MAX_VALUE + 1 }, () => 0);
  const add = (value: number, count: number) =>
    (copies[value + MAX_VALUE] = itemAt(copies, value + MAX_VALUE) + count);
  for (const card of freshCards(1)) add(cardValue(card), decks);
  for (const { cards } of players) for (const card of cards) if (card) add(cardValue(card), -1);
  const unseen = sum(copies);
  return copies.map((count) => count / unseen);
}

function withCard(spread: Spread, card: Spread): Spread {
  const sums: Spread = new Array<number>(spread.length + card.length - 1).fill(0);
  spread.forEach((chance, at) =>
    card.forEach((odds, value) => (sums[at + value] = (sums[at + value] ?? 0) + chance * odds)),
  );
  return sums;
}

/** The chance of the highest sum at the showdown, where `shown` are the sums that the rivals are taken to have so far. */
function chanceAgainst(mine: number, shown: number[], card: Spread, cardsToCome: number): number {
  let own: Spread = [1];
  for (let count = 0; count < cardsToCome; count++) own = withCard(own, card);
  let below = 0;
  // A tie counts half. A rival has one more unknown card, which lies face down.
  const beaten = withCard(own, card).map((chance) => (below += chance) - chance / 2);
  const chanceWith = (drawn: number) =>
    shown.reduce((chance, theirs) => {
      const at = mine + drawn - theirs + MAX_VALUE;
      return chance * (beaten[at] ?? (at < 0 ? 0 : 1));
    }, 1);
  return sum(own.map((chance, drawn) => chance * chanceWith(drawn)));
}

export function hardMove(hand: HandView, position: number, choices: Choice[], rules: SumRules): Move {
  const { players, round, caller } = hand;
  const { move, min, max, cost } = itemAt(choices, 0);
  const me = itemAt(players, position);
  const rivals = players.filter((player) => player !== me && player.status !== 'quit');
  const bettor = cost === undefined ? undefined : players[caller?.position ?? -1];
  const tell = bettor && !isHouse(bettor) ? Math.round((TELL * (cost ?? 0)) / rules.maxBet) : 0;
  const shown = rivals.map((rival) => total(rival.cards) + (rival === bettor ? tell : 0));
  const chance = chanceAgainst(total(me.cards), shown, unseenCard(hand, rules.decks), ROUNDS - round);

  // The dealer must match a bet, as must everyone in round 1. The others may quit instead.
  const dealer = players[dealerOf(hand)];
  const toMatch = rivals.filter(({ status, stake }) => status === 'playing' && stake <= me.stake);
  const matching = sum(toMatch.map((rival) => (rival === dealer || round === 1 ? 1 : FOLLOWING)));
  if (max !== undefined && chance * (matching + 1) > 1) return { move, amount: max };

  const price = cost ?? min ?? 0;
  const pot = sum(players.map(({ stake }) => stake)) + price * (matching + 1);
  const isWorthIt = chance * pot * (1 + WORTH_OF_A_ROUND * (ROUNDS - round)) >= price;
  if (!isWorthIt && choices.length > 1) return { move: 'quit' };
  return min === undefined ? { move } : { move, amount: min };
}
