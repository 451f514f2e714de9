import { type Choice, legalMoves } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips, parseWhole } from '../../design/numbers.js';
import { wordsFor } from '../../games/move-words.js';
import { positionOf } from '../../games/naming.js';
import type { Size } from '../../games/presentation.js';
import { presentations } from '../../games/presentations.js';
import type { Prompt, Situation, Slot } from './situation.js';

/** What is typed is never changed into another bet: it is the amount, or there is none. */
function amountFrom(given: Situation['amount'], min: number, max: number) {
  const wanted = typeof given === 'string' ? parseWhole(given) : given;
  const value = Math.max(min, Math.min(wanted ?? min, max));
  return { value, isValid: typeof given !== 'string' || wanted === value };
}

/** The ends of the range, and two round amounts between them. */
function roundSizes(min: number, max: number, isAllIn: boolean): Size[] {
  const round = Array.from({ length: String(max).length }, (_, power) =>
    [1, 2, 2.5, 5].map((step) => step * 10 ** power),
  );
  const inside = round.flat().filter((amount) => Number.isInteger(amount) && amount > min && amount < max);
  const between = [0.45, 0.75].flatMap((share) => inside[Math.floor(share * inside.length)] ?? []);
  return [...new Set([min, ...between, max])].map((amount) => ({
    amount,
    label: amount < max ? formatChips(amount) : isAllIn ? t`All in` : t`Max`,
  }));
}

function askForAmount(least: number, most: number): string {
  const [min, max] = [formatChips(least), formatChips(most)];
  return least === most ? t`Type ${min}.` : t`Type a whole number from ${min} to ${max}.`;
}

/** For someone whose turn it is; otherwise null. */
export function decisionPrompt({ view, viewer, amount: given }: Situation): Prompt | null {
  const { hand, options } = view;
  const choices = viewer ? legalMoves(view, viewer.id, viewer.chips) : [];
  if (!viewer || !hand?.turn || choices.length === 0) return null;
  const presentation = presentations[options.game];
  const position = positionOf(hand, viewer.id);
  const { id, deadline } = hand.turn;
  const { min = 0, max = 0 } = choices.find((choice) => choice.max !== undefined) ?? {};
  const { isValid, value } = amountFrom(max > 0 ? given : null, min, max);

  const slotOf = (choice: Choice | undefined): Slot => {
    if (!choice) return undefined;
    if (choice.max !== undefined && !isValid) return t`Choose an amount`;
    const { name, priced, shortcut } = wordsFor(options.game, choice.move);
    const move = { move: choice.move, ...(choice.max !== undefined && { amount: value }) };
    const price = move.amount ?? choice.cost;
    return {
      label: priced && price !== undefined ? priced(formatChips(price), { ...move, hand, position }) : name(),
      shortcut,
      intent: { type: 'move', move, turnId: id },
    };
  };
  const [other, ...rest] = presentation.buttons.map((moves) =>
    slotOf(choices.find(({ move }) => moves.includes(move))),
  );
  // A choice for which the game names no button still gets one.
  const unplaced = choices.filter(({ move }) => !presentation.buttons.flat().includes(move));
  return {
    id,
    headline: t`Your turn`,
    detail: isValid ? presentation.question(hand, position, choices) : askForAmount(min, max),
    isProblem: !isValid,
    other,
    between: [...rest.slice(0, -1), ...unplaced.map(slotOf)],
    main: rest.at(-1) ?? t`Too few chips`,
    turn: { id, deadline },
    amount:
      max > 0 ? { min, max, value, step: 1, sizes: roundSizes(min, max, max === viewer.chips) } : undefined,
  };
}
