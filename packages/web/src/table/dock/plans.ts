import { type Plan, plansOpenTo } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { wordsFor } from '../../games/move-words.js';
import { presentations } from '../../games/presentations.js';
import type { Action, Prompt, Situation } from './situation.js';

/** The move whose button and key a plan takes. */
const moveOf = ({ move }: Plan): string => (move === 'checkOrFold' ? 'fold' : move);

function labelOf(plan: Plan, open: Plan[]): string {
  const chips = formatChips(plan.chips ?? 0);
  const labels: Record<Plan['move'], string> = {
    check: t({ message: 'Check', context: 'poker move' }),
    checkOrFold: open.some(({ move }) => move === 'check') ? t`Check or fold` : t`Fold`,
    call: t({ message: `Call ${chips}`, context: 'poker move' }),
    follow: t`Follow ${chips}`,
    quit: t`Quit`,
    stand: t`Stand`,
    stake: t`Stake ${chips} again`,
  };
  return labels[plan.move];
}

/** Adds what the viewer can choose before their turn. Each plan stands on the button that its move will have. */
export function withPlans(prompt: Prompt, { view, viewer, plan: chosen, wish }: Situation): Prompt {
  const seat = view.seats.find((occupant) => occupant?.playerId === viewer?.id);
  const open = seat && !seat.leaving && !view.closed ? plansOpenTo(view, seat.playerId) : [];
  const actionOf = (plan: Plan): Action => {
    const isPressed = chosen?.move === plan.move;
    return { label: labelOf(plan, open), isPressed, intent: { type: 'plan', plan: isPressed ? null : plan } };
  };
  const forNextHand = open.find(({ handNumber }) => handNumber !== view.hand?.number);
  if (forNextHand)
    return wish === 'play' && prompt.id !== 'short' ? { ...prompt, aside: actionOf(forNextHand) } : prompt;
  if (prompt.id !== 'inHand' || open.length === 0) return prompt;

  const { game } = view.options;
  const [other, ...rest] = presentations[game].buttons.map((moves) => {
    const plan = open.find((each) => moves.includes(moveOf(each)));
    return plan && { ...actionOf(plan), shortcut: wordsFor(game, moveOf(plan)).shortcut };
  });
  return {
    ...prompt,
    id: `ahead ${JSON.stringify(open)}`,
    detail: chosen
      ? t`Chosen for your turn. Press again to take it back.`
      : prompt.detail || t`You can choose now, before your turn.`,
    other,
    between: rest.slice(0, -1),
    main: rest.at(-1),
  };
}
