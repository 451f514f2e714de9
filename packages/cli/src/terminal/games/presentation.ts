import type { Choice, HandEvent, HandView, Move, TableView } from '@baize/rules';
import type { Questions } from '../questions.js';
import type { Line } from '../screen.js';

/** One event, with the hand just after it and just before. */
export interface Moment {
  event: HandEvent;
  hand: HandView;
  before: HandView | null;
  /** The viewer's position in the hand, or -1. */
  viewer: number;
}

/** A turn of the person at this terminal. */
export interface OwnTurn {
  choices: Choice[];
  view: TableView;
  position: number;
}

/** All that the terminal knows of one game. `viewer` is a position in the hand, or -1. */
export interface TerminalGame {
  /** If there are any, they are told and the player is invited before the first deal. */
  rules: string[];
  /** How many bots keep a player company at a table of their own. */
  bots: number;
  /** What someone else's move is called, given the hand before it. Null for one that is told by `tell`. */
  moveText(move: Move, before: HandView | null): string | null;
  /** A hand's first line. */
  heading(hand: HandView): Line;
  /** Who deals, or who has the button. */
  roles(hand: HandView, viewer: number): Line[];
  tell(moment: Moment): Line[];
  /** The cards and the pot, for someone who has missed how they came about. */
  standing(hand: HandView, viewer: number): Line[];
  /** The showdown and the winner of a hand that was played out. */
  ending(hand: HandView, viewer: number): Line[];
  /** Follows the result and the balance. */
  closing(view: TableView): Line[];
  decide(turn: OwnTurn, ask: Questions): Promise<Move>;
}
