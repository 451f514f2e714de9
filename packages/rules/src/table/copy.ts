import { copied } from '../copied.js';
import { copyHand } from '../hand/copy.js';
import type { FullTable } from './types.js';

/** A copy that a command can be applied to without touching the original. Parts that are only ever replaced are shared. */
export const copyTable = (state: FullTable): FullTable =>
  copied(state, {
    seats: state.seats.map((seat) => seat && copied(seat)),
    hand: state.hand && !state.hand.result ? copyHand(state.hand) : state.hand,
    next: state.next && copied(state.next),
  });
