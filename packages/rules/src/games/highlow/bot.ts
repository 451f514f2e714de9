import type { SumRules } from '../../hand/rules.js';
import type { BotStrength, Choice, HandView, Move } from '../../hand/types.js';
import { itemAt, sum } from '../../invariant.js';
import { hardMove } from './hard-bot.js';
import { ordinaryBet, roughChance } from './reading.js';
import { total } from './values.js';

function chanceOfWinning({ players, round }: HandView, position: number): number {
  const rivals = players.filter(({ status }, other) => other !== position && status !== 'quit');
  const shown = rivals.map(({ cards }) => total(cards));
  return roughChance(total(itemAt(players, position).cards), shown, round);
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
  return { move, amount: Math.max(min, Math.min(max, Math.round(ordinaryBet(chance, rules)))) };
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
