import { type Choice, legalMoves } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { wordsFor } from '../../games/move-words.js';
import { positionOf } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';
import { amountFrom, askForAmount, roundSizes } from './amounts.js';
import type { Prompt, Situation, Slot } from './situation.js';

/** For someone whose turn it is; otherwise null. */
export function decisionPrompt({ view, viewer, amount: given, doubted }: Situation): Prompt | null {
  const { hand, options } = view;
  const choices = viewer ? legalMoves(view, viewer.id, viewer.chips) : [];
  if (!viewer || !hand?.turn || choices.length === 0) return null;
  const presentation = presentations[options.game];
  const position = positionOf(hand, viewer.id);
  const { id } = hand.turn;
  const { min = 0, max = 0 } = choices.find((choice) => choice.max !== undefined) ?? {};
  const { isValid, value } = amountFrom(max > 0 ? given : null, min, max);

  const slotOf = (choice: Choice | undefined): Slot => {
    if (!choice) return undefined;
    if (choice.max !== undefined && !isValid) return t`Choose an amount`;
    const { name, priced, shortcut, warning } = wordsFor(options.game, choice.move);
    const move = { move: choice.move, ...(choice.max !== undefined && { amount: value }) };
    const doubt = warning?.(choices);
    if (doubt && doubted !== choice.move)
      return { label: name(), shortcut, intent: { type: 'doubt', move: choice.move } };
    if (doubt) return { label: doubt.label, shortcut, intent: { type: 'move', move, turnId: id } };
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
  const warning = doubted ? wordsFor(options.game, doubted).warning?.(choices) : null;
  const sizes =
    presentation.sizes?.(hand, position, choices) ??
    roundSizes(min, max, max === viewer.chips ? t`All in` : t`Max`);
  const step = 'bigBlind' in options ? options.bigBlind : 1;
  return {
    id: warning ? `${id} ${doubted}` : id,
    headline: warning?.headline ?? t`Your turn`,
    detail: isValid
      ? (warning?.detail ?? presentation.question(hand, position, choices))
      : askForAmount(min, max),
    isProblem: !isValid || !!warning,
    other,
    between: [...rest.slice(0, -1), ...unplaced.map(slotOf)],
    main: rest.at(-1) ?? (presentation.sizes ? t`No raise` : t`Too few chips`),
    turn: hand.turn,
    amount: max > 0 ? { min, max, value, step, sizes } : undefined,
  };
}
