import type { ContestView } from '@baize/rules';
import { positionOf } from '../games/naming.js';
import { inHandPrompt, waitingFor } from './seated.js';
import type { Action, Prompt, Situation } from './situation.js';

const STANDINGS: Action = { label: 'Standings', intent: { type: 'standings' } };

function closedPrompt({ me, round, options, end, status }: ContestView): Prompt {
  const isLast = end !== null || round === options.rounds;
  const playsOn = !isLast && !!me?.rank && me.chips > 0;
  const after = playsOn ? 'You will be taken to your next table.' : 'The standings come next.';
  return {
    id: 'closed',
    headline: status === 'finished' ? 'That was the last hand' : 'This table has finished',
    detail: isLast ? 'The results come next.' : after,
    main: status === 'finished' ? { ...STANDINGS, label: 'Results' } : STANDINGS,
  };
}

function pausedPrompt({ viewer }: Situation, { host }: ContestView): Prompt {
  const headline = 'The contest is paused';
  return host.playerId === viewer?.id
    ? {
        id: 'paused',
        headline,
        detail: 'Resume when you are ready.',
        main: { label: 'Resume', intent: { type: 'resumeContest' } },
      }
    : { id: 'paused', headline, detail: 'The host will resume it.', waiting: 'Paused' };
}

function watchingPrompt({ view }: Situation, { me, round }: ContestView): Prompt {
  const detail = me?.latecomer ? `You play from round ${round + 1}.` : `${waitingFor(view)}.`;
  return {
    id: 'watching',
    headline: `You are watching table ${view.contest?.number}`,
    detail,
    main: STANDINGS,
  };
}

/** For anyone at a contest's table who has no decision to make. Nobody sits down, sits out, refills or leaves here. */
export function contestPrompt(situation: Situation, contest: ContestView): Prompt {
  const { view, viewer, startsInSeconds } = situation;
  const seat = view.seats.find((occupant) => occupant?.playerId === viewer?.id);
  if (view.closed) return closedPrompt(contest);
  if (!seat || !viewer || seat.leaving) return watchingPrompt(situation, contest);

  const isInHand = !view.next && positionOf(view.hand, viewer.id) >= 0;
  if (!isInHand && viewer.chips === 0)
    return {
      id: 'out',
      headline: 'You are out of chips',
      detail: 'You keep a rank, and can watch on.',
      main: STANDINGS,
    };
  if (seat.sittingOut) {
    return {
      id: 'away',
      headline: 'The table is moving for you',
      detail: 'You missed two turns, and are still dealt in.',
      main: { label: 'I’m back', shortcut: 'n', intent: { type: 'comeBack' } },
    };
  }
  const inHand = inHandPrompt({ ...situation, viewer, seat });
  if (inHand) return inHand;
  if (view.paused) return pausedPrompt(situation, contest);
  if (seat.ready)
    return { id: 'ready', headline: 'You are ready', detail: `${waitingFor(view)}.`, waiting: 'Ready' };
  return {
    id: `next ${view.next?.number}`,
    headline: view.hand ? 'The next hand is coming' : `You are at table ${view.contest?.number}`,
    detail: startsInSeconds === null ? '' : `The cards are dealt within ${startsInSeconds} s.`,
    main: { label: view.hand ? 'Next hand' : 'I’m ready', shortcut: 'n', intent: { type: 'dealIn' } },
  };
}
