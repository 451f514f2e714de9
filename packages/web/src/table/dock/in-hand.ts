import { type HandView, leavingMeans, type SeatView, type Status } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { moveText } from '../../games/move-words.js';
import { causeAt, positionOf } from '../../games/naming.js';
import { chipsWithinReach } from '../../games/pots.js';
import { withFullStop } from '../../words/punctuation.js';
import { onward } from './actions.js';
import type { Prompt, Situation } from './situation.js';
import { waitingFor } from './waiting-for.js';

export type Seated = Situation & { viewer: NonNullable<Situation['viewer']>; seat: SeatView };

const STATUS_NOTES: Partial<Record<Status, () => string>> = {
  quit: () => t`You quit this hand.`,
  folded: () => t`You have folded.`,
  bust: () => t`You are bust.`,
  out: () => t`You sit this hand out.`,
  won: () => t`Five cards: you have won.`,
};

/** Where the viewer stands in a hand, or failing that, the last move made in it. */
function noteOn(hand: HandView, position: number, { view, viewer }: Seated): string {
  const status = hand.players[position]?.status ?? 'playing';
  const cause = causeAt(hand, position);
  if (status === 'allIn') {
    const reach = chipsWithinReach(hand, position);
    const chips = formatChips(reach);
    return reach > 0 ? t`You are all in, and play for ${chips}.` : t`Your chips are staked at another table.`;
  }
  if (cause === 'broke') return t`You had too few chips for this hand.`;
  // Where bets lie on the cloth the last move can be seen there, and what a move was called depends on its moment.
  if (hand.board && cause !== 'timeout') return STATUS_NOTES[status]?.() ?? '';
  const own = hand.steps.findLast((step) => 'move' in step && step.position === position);
  const step = cause === 'timeout' ? own : hand.steps.findLast((any) => 'move' in any);
  const move = step && 'move' in step ? withFullStop(moveText(view.options.game, hand, step, viewer.id)) : '';
  if (cause === 'timeout') return move;
  if (leavingMeans(view, viewer.id) === 'matches') return t`You are dealing: you match every bet.`;
  return STATUS_NOTES[status]?.() ?? move;
}

/** The table sits out someone who keeps missing their turn. */
export const wasSatOut = ({ wish, viewer }: Seated, hand: HandView | null): boolean =>
  wish !== 'sitOut' && !!hand && causeAt(hand, positionOf(hand, viewer.id)) === 'timeout';

/** For someone who is in the hand in play while it is another's turn; otherwise null. */
export function inHandPrompt(situation: Seated): Prompt | null {
  const { view, viewer, seat, wish } = situation;
  const position = positionOf(view.hand, viewer.id);
  if (view.next || !view.hand || position < 0) return null;
  const headline = waitingFor(situation);
  if (!seat.sittingOut || wish === 'play')
    return { id: 'inHand', headline, detail: noteOn(view.hand, position, situation) };
  return {
    id: 'lastHand',
    headline,
    detail: wasSatOut(situation, view.hand)
      ? t`Out of time twice: you sit out from the next hand.`
      : t`You sit out from the next hand.`,
    main: onward(t`Keep playing`, 'dealIn'),
  };
}
