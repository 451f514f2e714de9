import type { RoomState } from '@baize/client';
import type {
  Asker,
  ContestView,
  HandView,
  LeaveReason,
  Move,
  Outcome,
  Plan,
  TableView,
  Turn,
} from '@baize/rules';
import type { Caption, Size } from '../../games/presentation.js';

/** Whether the room would refill the viewer now, and if not, why. */
export type RefillOffer =
  | { state: 'open' | 'unknown' }
  | { state: 'waiting'; seconds: number }
  | { state: 'refused'; reason: string };

/** All that the dock's words and buttons depend on. */
export interface Situation {
  view: TableView;
  /** The contest that the table is part of. */
  contest: ContestView | null;
  /** Null for someone who is not logged in. Where the table has stacks, `chips` is theirs. */
  viewer: { id: string; chips: number } | null;
  /** The viewer, for asking the rules what they would refuse. */
  asker: Asker;
  connection: RoomState['status'];
  /** The last cards of a finished hand are still being turned over. */
  isShowingCards: boolean;
  /** The latest finished hand that this tab has heard of. */
  lastHand: HandView | null;
  /** The latest finished hand that the viewer was in. */
  lastPlayed: HandView | null;
  /** What this tab was last told to do with its seat. `play` holds only while the table agrees. */
  wish: 'play' | 'sitOut' | null;
  /** Why the viewer no longer has the seat that they had. `unseen`: it went while this tab was offline. */
  lostSeat: LeaveReason | 'unseen' | null;
  /** The amount as it was typed or picked in this hand. A picked one is fitted to the limits. */
  amount: string | number | null;
  /** The move that the viewer pressed on this turn, and is being asked about first. */
  doubted: string | null;
  /** What the viewer has chosen before their turn. */
  plan: Plan | null;
  /** The viewer would rather wait for the big blind than post it. */
  waitsForBlind: boolean;
  /** `to` is the balance that a refill gives. */
  refill: RefillOffer & { to: number };
  /** Until the next hand starts without those who are not ready. */
  startsInSeconds: number | null;
  /** Until anyone seated may start or resume in an offline host's place. */
  hostAwayInSeconds: number | null;
}

/** What a press asks for. `perform` carries it out. */
export type Intent =
  | { type: 'move'; move: Move; turnId: string }
  | { type: 'join' | 'dealIn' | 'sitOut' | 'leave' | 'stay' | 'start' | 'invite' | 'refill' }
  | { type: 'plan'; plan: Plan | null }
  | { type: 'doubt'; move: string }
  | { type: 'blind'; waits: boolean }
  | { type: 'topUp' | 'show' | 'comeBack' | 'resumeContest' | 'standings' };

export interface Action {
  label: string;
  shortcut?: string | undefined;
  intent: Intent;
  /** Set on a button that stays down, as a choice made before one's turn does. */
  isPressed?: boolean;
}

/** One of the dock's buttons: something to press, the words on a button that is not lit, or an empty place. */
export type Slot = Action | string | undefined;

/** What the dock says, and what its buttons do. */
export interface Prompt extends Caption {
  /** Changes whenever the buttons come to mean something else. */
  id: string;
  /** The button on the right, the one on the left, and any that the game has between them. */
  main?: Slot;
  other?: Slot;
  between?: Slot[];
  /** A small button beside the headline. */
  aside?: Action;
  /** The detail says what stands in the way, and no hint may take its place. */
  isProblem?: boolean;
  /** The viewer is being asked for a move. */
  turn?: Turn;
  /** The move takes an amount. `value` is the nearest allowed one to what was typed. */
  amount?: { min: number; max: number; value: number; step: number; sizes: Size[] } | undefined;
  /**
   * How the last hand ended, beside the state. `leads`: there is no other news, so the headline says it. `isPast`:
   * another hand has been dealt since.
   */
  result?: Caption & { outcome: Outcome | null; leads: boolean; isPast: boolean };
}

export const isAction = (slot: Slot): slot is Action => typeof slot === 'object';
