import { awaitsStart } from '@baize/rules';
import { formatChips } from '../../design/numbers.js';
import type { Prompt, Situation } from './situation.js';

const LOST_SEAT = {
  idle: 'Your seat stood idle, and was freed.',
  unseen: 'Your seat was freed while you were away.',
  left: null,
};

/** For someone without a seat. */
export function watchingPrompt({ view, viewer, lostSeat, refill }: Situation): Prompt {
  const headline = 'You are watching';
  if (lostSeat === 'removed')
    return {
      id: 'barred',
      headline,
      detail: 'The host has removed you from this table.',
      waiting: 'Removed',
    };
  const why = lostSeat && LOST_SEAT[lostSeat];
  if (!view.seats.includes(null))
    return { id: 'full', headline, detail: why ?? 'Every seat is taken.', waiting: 'The table is full' };
  const { minBet } = view.options;
  const isShort = viewer !== null && viewer.chips < minBet;
  const needs = `Being dealt in takes ${formatChips(minBet)}.`;
  if (isShort && refill.to < minBet)
    return { id: 'short', headline, detail: needs, waiting: 'Too few chips' };
  if (awaitsStart(view) && !isShort) {
    return {
      id: 'watching',
      headline: 'The game has not started',
      detail: why ?? 'Sit down, and the host will deal everyone in.',
      main: { label: 'Take a seat', shortcut: 'n', intent: { type: 'join' } },
    };
  }
  const offer = view.next ? 'There is a seat for you.' : 'Sit down now to play the next hand.';
  return {
    id: 'watching',
    headline,
    detail: why ?? (isShort ? `${needs} You can refill once seated.` : offer),
    main: { label: 'Deal me in', shortcut: 'n', intent: { type: 'join' } },
  };
}
