import { type Choice, legalMoves } from '@baize/rules';
import { formatChips, parseWhole } from '../../design/numbers.js';
import { presentations, wordsFor } from '../games/index.js';
import { positionOf } from '../games/naming.js';
import type { Action, Prompt, Situation } from './situation.js';

/** What is typed is never changed into another bet: it is the amount, or there is none. */
function amountFrom(given: Situation['amount'], min: number, max: number) {
  const wanted = typeof given === 'string' ? parseWhole(given) : given;
  const value = Math.max(min, Math.min(wanted ?? min, max));
  return { min, max, value, isValid: typeof given !== 'string' || wanted === value };
}

/** For someone whose turn it is; otherwise null. */
export function decisionPrompt({ view, viewer, amount: given }: Situation): Prompt | null {
  const { hand, options } = view;
  const choices = viewer ? legalMoves(view, viewer.id, viewer.chips) : [];
  if (!viewer || !hand?.turn || choices.length === 0) return null;
  const { id, deadline } = hand.turn;
  const { min = 0, max = 0 } = choices.find((choice) => choice.max !== undefined) ?? {};
  const { isValid, ...amount } = amountFrom(max > 0 ? given : null, min, max);

  const actionOf = (choice: Choice | undefined): Action | undefined => {
    if (!choice || (choice.max !== undefined && !isValid)) return undefined;
    const { label, shortcut } = wordsFor(options.game, choice.move);
    const move = { move: choice.move, ...(choice.max !== undefined && { amount: amount.value }) };
    const price = move.amount ?? choice.cost;
    return {
      label: price === undefined ? label : `${label} ${formatChips(price)}`,
      shortcut,
      intent: { type: 'move', move, turnId: id },
    };
  };
  const range =
    min === max ? formatChips(min) : `a whole number from ${formatChips(min)} to ${formatChips(max)}`;
  return {
    id,
    headline: 'Your turn',
    detail: isValid
      ? presentations[options.game].question(hand, positionOf(hand, viewer.id), choices)
      : `Type ${range}.`,
    isProblem: !isValid,
    main: actionOf(choices.find(({ move }) => wordsFor(options.game, move).main)),
    other: actionOf(choices.find(({ move }) => !wordsFor(options.game, move).main)),
    waiting: isValid ? 'Too few chips' : 'Choose an amount',
    turn: { id, deadline },
    amount: max > 0 ? { ...amount, isAllIn: max === viewer.chips } : undefined,
  };
}
