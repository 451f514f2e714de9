// Commands that end a hand before its time. They do just what they say: nothing is dealt or timed out along with them.
import type { StopReason } from '../hand/types.js';
import { type Draft, occupied } from './draft.js';
import { announce, closeHand, setCountdown } from './hands.js';

function stopHand(draft: Draft, reason: StopReason): boolean {
  const { play } = draft;
  if (!play) return false;
  play.stop(reason);
  closeHand(draft, play.hand);
  return true;
}

export function closeByStaff(draft: Draft): void {
  stopHand(draft, 'fault');
  draft.close('staff');
}

/** The room has gone back to earlier data, so any seed that the table holds may have been published since. */
export function dropSeeds(draft: Draft): void {
  const { state, context } = draft;
  // A count would not do, since it goes back with the rest.
  state.wentBack = context.freshHandId();
  // A client's seed counts only if it was made after the commitment.
  for (const seat of occupied(state)) {
    if (!seat.bot && (seat.ready || seat.seed)) draft.changeSeat(seat, { ready: false, seed: '' });
  }
  if (!stopHand(draft, 'restored')) announce(draft);
  if (state.contest && state.next)
    setCountdown(draft, state.next, context.now + context.timing.nextHandPauseMs);
}
