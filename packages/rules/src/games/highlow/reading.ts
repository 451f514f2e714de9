// How an ordinary player sizes up a hand, and what their moves therefore say about their face-down card.
import type { SumRules } from '../../hand/rules.js';
import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { MAX_VALUE, normalised, type Spread } from './spread.js';
import { ROUNDS, total } from './values.js';

/** The variance of one card's value: the mean is 0, and the squares of 1 to 9 and four tens add up to 685. */
const CARD_VARIANCE = 685 / 13;
/** Nobody plays just as expected, so no move is taken to rule a card out. */
const SURPRISE = { follow: 0.02, bet: 0.1 };

/** The normal distribution function, by its logistic approximation. */
const normalBelow = (deviations: number) => 1 / (1 + Math.exp(-1.702 * deviations));

/** Roughly the chance that a sum wins against the sums that its rivals show. */
export function roughChance(mine: number, shown: number[], round: number): number {
  const spread = Math.sqrt((1 + 2 * (ROUNDS - round)) * CARD_VARIANCE);
  return shown.reduce((chance, theirs) => chance * normalBelow((mine - theirs) / spread), 1);
}

/** An ordinary bet stays near the dealer's, and grows with the lead. */
export const ordinaryBet = (chance: number, { dealerBet }: SumRules): number =>
  Math.max(0, 2 * chance - 1) * 2 * dealerBet;

/** For each value of a player's face-down card, the chance that they gave themselves in a round. */
export function chancesByCard({ players }: HandView, position: number, round: number): number[] {
  const faceUp = players.map(({ cards }) => total(cards.slice(1, round + 1)));
  const shown = faceUp.filter((_, other) => {
    const { status, cards } = itemAt(players, other);
    return other !== position && (status !== 'quit' || cards.length > round + 1);
  });
  const lowest = itemAt(faceUp, position) - MAX_VALUE;
  return Array.from({ length: 2 * MAX_VALUE + 1 }, (_, value) => roughChance(lowest + value, shown, round));
}

/** The part of a face-down card's spread with which its owner follows a bet, to play for this pot. */
export const following = (hidden: Spread, chances: number[], bet: number, pot: number): Spread =>
  hidden.map((weight, value) => {
    const worth = ((itemAt(chances, value) * pot) / bet) ** 16;
    return weight * (SURPRISE.follow + ((1 - 2 * SURPRISE.follow) * worth) / (1 + worth));
  });

/** What each player's face-down card is likely to be, by their bets and follows so far. */
export function readHiddenCards(hand: HandView, reader: number, unseen: Spread, rules: SumRules): Spread[] {
  const hidden = hand.players.map(() => unseen);
  // The house's calls are no steps, so at its table the steps do not tell the rounds apart.
  if (rules.dealer !== 'players') return hidden;
  let [round, bet, pot] = [0, 0, 0];
  let playedFor = 0;
  for (const step of hand.steps) {
    if (!('move' in step)) continue;
    if (step.amount !== undefined) {
      [round, bet] = [round + 1, step.amount];
      const dealtIn = hand.players.filter(({ cards }) => cards.length > round);
      playedFor = pot + bet * (dealtIn.length + 1);
      pot +=
        bet * dealtIn.filter(({ status, cards }) => status !== 'quit' || cards.length > round + 1).length;
    }
    const { position, move, cause } = step;
    if (position === reader || cause || itemAt(hand.players, position).status === 'quit') continue;
    const before = itemAt(hidden, position);
    const chances = chancesByCard(hand, position, round);
    const betting = (weight: number, value: number) => {
      const expected = Math.max(
        rules.minBet,
        Math.min(rules.maxBet, ordinaryBet(itemAt(chances, value), rules)),
      );
      return weight * (SURPRISE.bet + Math.exp(-(((6 * (expected - bet)) / rules.dealerBet) ** 2)));
    };
    hidden[position] = normalised(
      move === 'follow' ? following(before, chances, bet, playedFor) : before.map(betting),
    );
  }
  return hidden;
}
