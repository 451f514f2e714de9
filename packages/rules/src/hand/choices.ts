import { type Refusal, refuse } from '../refusal.js';
import type { Choice, Move, Turn } from './types.js';

/** A turn's choices as they stand for someone with this many chips. */
export function choicesWith(turn: Turn, chips: number): Choice[] {
  if (turn.exact) return turn.choices.map((choice) => ({ ...choice }));
  const choices: Choice[] = [];
  for (const { move, min, max, orAll, cost } of turn.choices) {
    if (cost !== undefined) choices.push({ move, cost: Math.min(cost, chips) });
    else if (min === undefined || max === undefined) choices.push({ move });
    else if (chips >= (orAll ? 1 : min))
      choices.push({ move, min: Math.min(min, chips), max: Math.min(max, chips) });
  }
  return choices;
}

export const tooFewChips = (chips: number): Refusal =>
  refuse('not_enough_chips.only', 'You have only {chips, plural, one {# chip} other {# chips}}.', { chips });

function notOffered(choices: Choice[]): Refusal {
  const [first = '', second, third] = choices.map(({ move }) => move);
  if (!second) return refuse('illegal_move.one', 'You can {first} now.', { first });
  if (!third) return refuse('illegal_move.two', 'You can {first} or {second} now.', { first, second });
  return refuse('illegal_move.three', 'You can {first}, {second} or {third} now.', { first, second, third });
}

export function checkMove(turn: Turn, chips: number, { move, amount }: Move): Refusal | null {
  const offered = turn.choices.find((choice) => choice.move === move);
  if (!offered) return notOffered(turn.choices);
  if (offered.max === undefined) {
    return amount === undefined
      ? null
      : refuse('illegal_move.amount', 'To {move}, give no amount.', { move });
  }
  const { min, max } = choicesWith(turn, chips).find((choice) => choice.move === move) ?? {};
  if (min === undefined || max === undefined || (amount && amount > max && amount <= offered.max)) {
    return tooFewChips(chips);
  }
  if (amount === undefined || !Number.isInteger(amount) || amount < min || amount > max) {
    return min === max
      ? refuse('illegal_bet.exact', 'The bet must be exactly {min}.', { min })
      : refuse('illegal_bet.range', 'The bet must be a whole number from {min} to {max}.', { min, max });
  }
  return null;
}
