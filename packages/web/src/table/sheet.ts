import type { FinishedHand } from './results/last-hand.js';

/** What lies over the table. A finished hand stays open to read while the next is dealt. */
export type Sheet =
  'menu' | 'invite' | 'newInvite' | 'host' | 'chat' | 'tally' | 'rules' | 'keys' | 'topUp' | FinishedHand;
