import { leavingMeans, refusalTo } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { withFullStop } from '../../words/punctuation.js';
import { leave, onward, sitOut } from './actions.js';
import { inHandPrompt, type Seated, wasSatOut } from './in-hand.js';
import { refillOffer } from './refill.js';
import type { Prompt } from './situation.js';
import { blindPrompt, bustPrompt } from './stack-offers.js';
import { lonePrompt, pausedPrompt, startFor } from './starting.js';
import { waitingFor } from './waiting-for.js';

type Case = (situation: Seated) => Prompt | null;

const leaving: Case = ({ view, seat, asker }) => {
  if (!seat.leaving) return null;
  if (refusalTo.sit(view, asker))
    return {
      id: 'removed',
      headline: t`The host has removed you`,
      detail: t`You leave when this hand ends.`,
    };
  return {
    id: 'leaving',
    headline: t`You are leaving`,
    detail:
      leavingMeans(view, seat.playerId) === 'matches'
        ? t`As the dealer, you match every bet until this hand ends.`
        : t`Your seat is freed when this hand ends.`,
    main: { label: t`Stay`, intent: { type: 'stay' } },
  };
};

const short: Case = (situation) => {
  const { view, asker } = situation;
  if (refusalTo.ready(view, asker)?.code !== 'not_enough_chips') return null;
  return {
    id: 'short',
    headline: t`You are short of chips`,
    ...refillOffer(situation),
    other: startFor(situation) ?? leave(),
  };
};

const alone: Case = (situation) => (situation.seat.sittingOut ? null : lonePrompt(situation));

/** For a seat that waits only for the others. */
export function readyPrompt(situation: Seated): Prompt {
  const { startsInSeconds: seconds, connection } = situation;
  return {
    id: 'ready',
    headline: t`You are ready`,
    detail: withFullStop(waitingFor(situation)),
    main: seconds !== null && connection === 'online' ? t`Deal in ${seconds} s` : t`Ready`,
  };
}

const ready: Case = (situation) =>
  situation.seat.ready ? { ...readyPrompt(situation), other: sitOut() } : null;

const notPlaying: Case = (situation) => {
  const { seat, wish, lastPlayed, startsInSeconds: seconds } = situation;
  if (wish === 'play') return null;
  if (seat.sittingOut) {
    const detail = wasSatOut(situation, lastPlayed)
      ? t`You ran out of time twice in a row.`
      : t`Your seat is kept for a while.`;
    const main = onward(t`Deal me in`, 'dealIn');
    return { id: 'out', headline: t`You are sitting out`, detail, main, other: leave() };
  }
  const detail =
    seconds === null
      ? t`Invite friends, or start when you like.`
      : t`A hand starts in ${seconds} s, with or without you.`;
  const main = onward(t`Deal me in`, 'join');
  return { id: 'seated', headline: t`You have a seat`, detail, main, other: leave() };
};

function playing(situation: Seated): Prompt {
  const { next } = situation.view;
  if (!next) {
    const detail = t`You are dealt into the next hand.`;
    return { id: 'late', headline: waitingFor(situation), detail, other: sitOut() };
  }
  return {
    id: `next ${next.number}`,
    headline: t`The next hand is coming`,
    detail: '',
    main: onward(t`Next hand`, 'dealIn'),
    other: sitOut(),
  };
}

/** The first that applies is shown. */
const CASES = [leaving, inHandPrompt, bustPrompt, short, pausedPrompt, alone, blindPrompt, ready, notPlaying];

/** For someone who has a seat, and no decision to make. */
export const seatedPrompt = (situation: Seated): Prompt =>
  CASES.reduce<Prompt | null>((found, each) => found ?? each(situation), null) ?? playing(situation);
