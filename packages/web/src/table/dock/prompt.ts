import { positionOf } from '../games/naming.js';
import { resultFor } from '../results/result-words.js';
import { contestPrompt } from './contest.js';
import { decisionPrompt } from './decision.js';
import { seatedPrompt } from './seated.js';
import type { Prompt, Situation } from './situation.js';
import { startFor } from './starting.js';
import { watchingPrompt } from './watching.js';

const DEALING: Prompt = { id: 'ending', headline: 'Dealing', detail: '' };

function restingPrompt(situation: Situation): Prompt {
  const { view, viewer, contest, startsInSeconds } = situation;
  const seat = view.seats.find((occupant) => occupant?.playerId === viewer?.id);
  const isHost = viewer !== null && view.host?.playerId === viewer.id;
  const prompt = contest
    ? contestPrompt(situation, contest)
    : seat && viewer
      ? seatedPrompt({ ...situation, viewer, seat })
      : { ...watchingPrompt(situation), other: isHost ? startFor(situation) : undefined };
  const isCounted = startsInSeconds !== null && situation.connection === 'online';
  return isCounted && prompt.id === 'ready' ? { ...prompt, waiting: `Deal in ${startsInSeconds} s` } : prompt;
}

/** A result never hides the state: it has a line of its own, and takes the headline only from "the next hand is coming". */
function withResult(prompt: Prompt, { view, viewer, lastHand }: Situation): Prompt {
  if (!lastHand) return prompt;
  const viewerId = viewer?.id ?? null;
  const caption = resultFor(view.options.game, lastHand, viewerId);
  const outcome = lastHand.result?.outcomes[positionOf(lastHand, viewerId)] ?? null;
  const leads = prompt.id.startsWith('next ') && lastHand.id === view.hand?.id;
  return { ...prompt, ...(leads && caption), result: { ...caption, outcome, leads } };
}

function withConnection(prompt: Prompt, { connection }: Situation): Prompt {
  if (connection === 'online') return prompt;
  const detail =
    connection === 'unavailable'
      ? 'The room has stopped, and so has the clock.'
      : prompt.turn
        ? 'No connection. Your move is sent when it returns.'
        : 'No connection. The table may have moved on.';
  return { ...prompt, detail, isProblem: true };
}

/** What this person should know, and can do, now. Everything in the dock comes from here. */
export function promptFor(situation: Situation): Prompt {
  const prompt =
    decisionPrompt(situation) ??
    (situation.isShowingCards ? DEALING : withResult(restingPrompt(situation), situation));
  return withConnection(prompt, situation);
}
