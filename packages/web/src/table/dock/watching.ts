import type { Prompt, Situation } from './situation.js';

const LOST_SEAT = {
  idle: 'Your seat stood idle, and was freed.',
  unseen: 'Your seat was freed while you were away.',
  left: null,
};

/** For someone without a seat. */
export function watchingPrompt({ view, lostSeat }: Situation): Prompt {
  const headline = 'You are watching';
  if (lostSeat === 'removed')
    return { id: 'barred', headline, detail: 'The host has removed you from your seat.', waiting: 'Removed' };
  const why = lostSeat && LOST_SEAT[lostSeat];
  if (!view.seats.includes(null))
    return { id: 'full', headline, detail: why ?? 'Every seat is taken.', waiting: 'The table is full' };
  return {
    id: 'watching',
    headline,
    detail: why ?? (view.next ? 'There is a seat for you.' : 'Sit down now to play the next hand.'),
    main: { label: 'Deal me in', shortcut: 'n', intent: { type: 'join' } },
  };
}
