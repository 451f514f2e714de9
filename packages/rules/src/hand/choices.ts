import { type Refusal, refuse } from '../refusal.js';
import type { Choice, Move, Turn } from './types.js';

/** A turn's choices as they stand for someone with this many chips. */
export function choicesWith(turn: Turn, chips: number): Choice[] {
  const choices: Choice[] = [];
  for (const { move, min, max, orAll, cost } of turn.choices) {
    if (cost !== undefined) choices.push({ move, cost: Math.min(cost, chips) });
    else if (min === undefined || max === undefined) choices.push({ move });
    else if (chips >= (orAll ? 1 : min))
      choices.push({ move, min: Math.min(min, chips), max: Math.min(max, chips) });
  }
  return choices;
}

export function checkMove(turn: Turn, chips: number, { move, amount }: Move): Refusal | null {
  const offered = turn.choices.find((choice) => choice.move === move);
  if (!offered) {
    return refuse('illegal_move', `You can ${turn.choices.map((choice) => choice.move).join(' or ')} now.`);
  }
  if (offered.max === undefined) {
    return amount === undefined ? null : refuse('illegal_move', `To ${move}, give no amount.`);
  }
  const { min, max } = choicesWith(turn, chips).find((choice) => choice.move === move) ?? {};
  if (min === undefined || max === undefined || (amount && amount > max && amount <= offered.max)) {
    return refuse('not_enough_chips', `You have only ${chips} ${chips === 1 ? 'chip' : 'chips'}.`);
  }
  if (amount === undefined || !Number.isInteger(amount) || amount < min || amount > max) {
    const range = min === max ? `exactly ${min}` : `a whole number from ${min} to ${max}`;
    return refuse('illegal_bet', `The bet must be ${range}.`);
  }
  return null;
}
