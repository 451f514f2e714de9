import type { SumRules } from '../../hand/rules.js';
import type { BotStrength, Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { hardMove } from './hard-bot.js';
import { ROUNDS, total } from './values.js';

/** The variance of one card's value: the mean is 0, and the squares of 1 to 9 and four tens add up to 685. */
const CARD_VARIANCE = 685 / 13;

/** The normal distribution function, by its logistic approximation. */
const normalBelow = (deviations: number) => 1 / (1 + Math.exp(-1.702 * deviations));

function chanceOfWinning(hand: HandView, position: number): number {
  const mine = total(itemAt(hand.players, position).cards);
  const unknownCards = 1 + 2 * (ROUNDS - hand.round);
  const spread = Math.sqrt(unknownCards * CARD_VARIANCE);
  return hand.players
    .filter(({ status }, other) => other !== position && status !== 'quit')
    .reduce((chance, { cards }) => chance * normalBelow((mine - total(cards)) / spread), 1);
}

/** Follows when the pot pays for the risk, and bets more the further ahead it is. */
function mediumMove(hand: HandView, position: number, choices: Choice[], rules: SumRules): Move {
  const { move, min, max, cost } = itemAt(choices, 0);
  const chance = chanceOfWinning(hand, position);
  const price = cost ?? min ?? 0;
  const rivals = hand.players.filter(({ status }) => status === 'playing').length - 1;
  const pot = sum(hand.players.map(({ stake }) => stake));
  const mayQuit = choices.length > 1;
  if (mayQuit && chance * (pot + price * (rivals + 1)) < price) return { move: 'quit' };
  if (min === undefined || max === undefined) return { move };
  // Bets stay near the dealer's, so that a bot is company and not a bully.
  const edge = Math.max(0, 2 * chance - 1);
  return { move, amount: Math.max(min, Math.min(max, Math.round(edge * 2 * rules.dealerBet))) };
}

/** A sum that the weakest bot takes to be hopeless. */
const HOPELESS = -12;

/** Looks only at its own cards, and always bets the least. */
function easyMove(hand: HandView, position: number, choices: Choice[]): Move {
  const { move, min } = itemAt(choices, 0);
  if (choices.length > 1 && total(itemAt(hand.players, position).cards) <= HOPELESS) return { move: 'quit' };
  return min === undefined ? { move } : { move, amount: min };
}

const BY_STRENGTH = { easy: easyMove, medium: mediumMove, hard: hardMove };

export const botMove = (
  hand: HandView,
  position: number,
  choices: Choice[],
  rules: SumRules,
  strength: BotStrength = 'medium',
): Move => BY_STRENGTH[strength](hand, position, choices, rules);
