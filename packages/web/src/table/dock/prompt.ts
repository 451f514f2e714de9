import { t } from '@lingui/core/macro';
import { positionOf } from '../../games/naming.js';
import { resultFor } from '../../games/result-words.js';
import { contestPrompt } from './contest.js';
import { decisionPrompt } from './decision.js';
import { withPlans } from './plans.js';
import { seatedPrompt } from './seated.js';
import type { Prompt, Situation } from './situation.js';
import { showOffer } from './stack-offers.js';
import { startFor } from './starting.js';
import { watchingPrompt } from './watching.js';

const dealing = (): Prompt => ({
  id: 'ending',
  headline: t`Dealing`,
  detail: '',
});

function restingPrompt(situation: Situation): Prompt {
  const { view, viewer, contest } = situation;
  const seat = view.seats.find((occupant) => occupant?.playerId === viewer?.id);
  if (contest) return contestPrompt(situation, contest);
  if (seat && viewer) return seatedPrompt({ ...situation, viewer, seat });
  return { ...watchingPrompt(situation), other: startFor(situation) };
}

/** A result never hides the state: it has a line of its own, and takes the headline only from "the next hand is coming". */
function withResult(prompt: Prompt, { view, viewer, lastHand }: Situation): Prompt {
  if (!lastHand) return prompt;
  const viewerId = viewer?.id ?? null;
  const caption = resultFor(view.options.game, lastHand, viewerId);
  const outcome = lastHand.result?.outcomes[positionOf(lastHand, viewerId)] ?? null;
  const isPast = lastHand.id !== view.hand?.id;
  const leads = prompt.id.startsWith('next ') && !isPast;
  return { ...prompt, ...(leads && caption), result: { ...caption, outcome, leads, isPast } };
}

function withShowing(prompt: Prompt, situation: Situation): Prompt {
  const show = showOffer(situation);
  return show ? { ...prompt, between: [show] } : prompt;
}

function withConnection(prompt: Prompt, { connection }: Situation): Prompt {
  if (connection === 'online') return prompt;
  const detail =
    connection === 'unavailable'
      ? t`The room has stopped, and so has the clock.`
      : prompt.turn
        ? t`No connection. Your move is sent when it returns.`
        : t`No connection. The table may have moved on.`;
  return { ...prompt, detail, isProblem: true };
}

/** What this person should know, and can do, now. Everything in the dock comes from here. */
export function promptFor(situation: Situation): Prompt {
  const prompt =
    decisionPrompt(situation) ??
    (situation.isShowingCards
      ? dealing()
      : [withResult, withShowing, withPlans].reduce(
          (so, add) => add(so, situation),
          restingPrompt(situation),
        ));
  return withConnection(prompt, situation);
}
