import type { Choice, HandEvent, HandView, Move, TableOptions } from '@baize/rules';
import type { Notation } from '../notation.js';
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

/** All that the terminal knows of one game. */
export interface TerminalGame {
  notation: Notation;
  /** If there are any, they are told and the player is invited before the first deal. */
  rules: string[];
  /** What each move is called when someone else makes it. A move that isn't named is told by `tell`. */
  moves: Record<string, string>;
  /** Follows the result and the balance. */
  closing(options: TableOptions): string[];
  tell(moment: Moment): Line[];
  /** The positions that share the win, as the viewer sees it. Empty if there is no one result. */
  winners(hand: HandView, viewer: number): number[];
  decide(choices: Choice[], ask: Questions): Promise<Move>;
}
