import { dealerOf, type HandView, type SeatView, type Status, type TableView } from '@baize/rules';
import { isolate } from '../../design/isolate.js';
import { formatChips, formatWait } from '../../design/numbers.js';
import { moveText } from '../alerts/commentary.js';
import { causeAt, listOf, positionOf } from '../games/naming.js';
import { chipsWithinReach } from '../results/pots.js';
import type { Action, Prompt, Situation } from './situation.js';
import { LEAVE, lonePrompt, pausedPrompt, startFor } from './starting.js';

type Seated = Situation & { viewer: NonNullable<Situation['viewer']>; seat: SeatView };
type Case = (situation: Seated) => Prompt | null;

const JOIN: Action = { label: 'Deal me in', shortcut: 'n', intent: { type: 'join' } };
const DEAL_IN: Action = { ...JOIN, intent: { type: 'dealIn' } };
const SIT_OUT: Action = { label: 'Sit out', intent: { type: 'sitOut' } };

const STATUS_NOTES: Partial<Record<Status, string>> = {
  quit: 'You quit this hand.',
  bust: 'You are bust.',
  out: 'You sit this hand out.',
  won: 'Five cards: you have won.',
};

export function waitingFor({ hand, seats, next }: TableView): string {
  const people = next
    ? seats.flatMap((seat) => (seat && !seat.ready && !seat.sittingOut ? seat : []))
    : (hand?.turn?.positions.flatMap((position) => hand.players[position] ?? []) ?? []);
  return people.length > 0 ? `Waiting for ${listOf(people.map(({ name }) => isolate(name)))}` : 'Dealing';
}

/** Where the viewer stands in a hand, or failing that, the last move made in it. */
function noteOn(hand: HandView, position: number, { view, viewer }: Seated): string {
  const status = hand.players[position]?.status ?? 'playing';
  const cause = causeAt(hand, position);
  if (status === 'allIn') {
    const reach = chipsWithinReach(hand, position);
    return reach > 0
      ? `You are all in, and play for ${formatChips(reach)}.`
      : 'Your chips are staked at another table.';
  }
  if (cause === 'broke') return 'You had too few chips for this hand.';
  const own = hand.steps.findLast((step) => 'move' in step && step.position === position);
  const step = cause === 'timeout' ? own : hand.steps.findLast((any) => 'move' in any);
  const move = step && 'move' in step ? `${moveText(view.options.game, hand, step, viewer.id)}.` : '';
  if (position === dealerOf(hand) && cause !== 'timeout') return 'You are dealing: you match every bet.';
  return cause === 'timeout' ? move : (STATUS_NOTES[status] ?? move);
}

/** The table sits out someone who keeps missing their turn. */
const wasSatOut = ({ wish, viewer }: Seated, hand: HandView | null) =>
  wish !== 'sitOut' && !!hand && causeAt(hand, positionOf(hand, viewer.id)) === 'timeout';

const leaving: Case = ({ seat }) => {
  if (!seat.leaving) return null;
  if (seat.leaving === 'removed')
    return { id: 'removed', headline: 'The host has removed you', detail: 'You leave when this hand ends.' };
  return {
    id: 'leaving',
    headline: 'You are leaving',
    detail: 'Your seat is freed when this hand ends.',
    main: { label: 'Stay', intent: { type: 'stay' } },
  };
};

export const inHandPrompt: Case = (situation) => {
  const { view, viewer, seat, wish } = situation;
  const position = positionOf(view.hand, viewer.id);
  if (view.next || !view.hand || position < 0) return null;
  const headline = waitingFor(view);
  if (!seat.sittingOut || wish === 'play')
    return { id: 'inHand', headline, detail: noteOn(view.hand, position, situation) };
  const why = wasSatOut(situation, view.hand) ? 'Out of time twice: you' : 'You';
  return {
    id: 'lastHand',
    headline,
    detail: `${why} sit out from the next hand.`,
    main: { ...DEAL_IN, label: 'Keep playing' },
  };
};

const short: Case = (situation) => {
  const {
    view: { options },
    viewer,
    refill,
  } = situation;
  if (viewer.chips >= options.minBet) return null;
  const helps = refill.to >= options.minBet;
  const main: Action = {
    label: `Refill to ${formatChips(refill.to)}`,
    shortcut: 'n',
    intent: { type: 'refill' },
  };
  return {
    id: 'short',
    headline: 'You are short of chips',
    detail: `Being dealt in takes ${formatChips(options.minBet)}.`,
    main: helps && refill.opensInSeconds === 0 ? main : undefined,
    other: startFor(situation) ?? LEAVE,
    waiting: helps ? `Refill in ${formatWait(refill.opensInSeconds)}` : 'Too few chips',
  };
};

const alone: Case = (situation) => (situation.seat.sittingOut ? null : lonePrompt(situation));

const ready: Case = ({ view, seat }) =>
  seat.ready
    ? {
        id: 'ready',
        headline: 'You are ready',
        detail: `${waitingFor(view)}.`,
        other: SIT_OUT,
        waiting: 'Ready',
      }
    : null;

const notPlaying: Case = (situation) => {
  const { seat, wish, lastPlayed, startsInSeconds } = situation;
  if (wish === 'play') return null;
  if (seat.sittingOut) {
    const detail = wasSatOut(situation, lastPlayed)
      ? 'You ran out of time twice in a row.'
      : 'Your seat is kept for a while.';
    return { id: 'out', headline: 'You are sitting out', detail, main: DEAL_IN, other: LEAVE };
  }
  const detail =
    startsInSeconds === null
      ? 'Invite friends, or start when you like.'
      : `A hand starts in ${startsInSeconds} s, with or without you.`;
  return { id: 'seated', headline: 'You have a seat', detail, main: JOIN, other: LEAVE };
};

function playing({ view }: Seated): Prompt {
  if (!view.next)
    return {
      id: 'late',
      headline: waitingFor(view),
      detail: 'You are dealt into the next hand.',
      other: SIT_OUT,
    };
  return {
    id: `next ${view.next.number}`,
    headline: 'The next hand is coming',
    detail: '',
    main: { ...DEAL_IN, label: 'Next hand' },
    other: SIT_OUT,
  };
}

/** The first that applies is shown. */
const CASES = [leaving, inHandPrompt, short, pausedPrompt, alone, ready, notPlaying];

/** For someone who has a seat, and no decision to make. */
export const seatedPrompt = (situation: Seated): Prompt =>
  CASES.reduce<Prompt | null>((found, each) => found ?? each(situation), null) ?? playing(situation);
