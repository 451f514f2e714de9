import type {
  Choice,
  Explanation,
  HandView,
  Move,
  Odds,
  Status,
  TableEvent,
  TableOptions,
} from '@baize/rules';
import type { ComponentType } from 'react';
import type { Subject } from './naming.js';
import type { Chapter, GuideStep } from './rules-text.js';

/** Two lines of text: what matters, and why. */
export interface Caption {
  headline: string;
  detail: string;
}

/** A move, and the hand as it stood when the move was asked for. */
export interface MoveInHand extends Move {
  hand: HandView;
  position: number;
}

export interface MoveWords {
  /** What the move is called where it has no price, as in the list of keys. */
  name: () => string;
  /** Its button, where the move costs chips. */
  priced?: (chips: string, move: MoveInHand) => string;
  /** As in "Ann followed". `chips` is the move's amount, if it has one. */
  told: (subject: Subject, chips: string, move: MoveInHand) => string;
  /** The key that makes the move. A move without one is only ever made by the table. */
  shortcut?: string;
  /** What to ask first, and the button that goes ahead, where the move is likely to be a slip. */
  warning?: (choices: Choice[]) => (Caption & { label: string }) | null;
}

/** An amount that one press chooses. */
export interface Size {
  label: string;
  amount: number;
}

/** How a game looks and speaks in the page. `viewerId` is whoever is called "You". */
export interface Presentation {
  /** `rows` has room for five long hands and the house's. `ring` seats nine round shared cards. */
  layout: 'rows' | 'ring';
  moves: Record<string, MoveWords>;
  /** The dock's buttons from left to right, each with the moves that it can stand for. The last is the main one. */
  buttons: string[][];
  /** The amounts that one press chooses, where those depend on the turn. Otherwise round amounts are offered. */
  sizes?: (hand: HandView, position: number, choices: Choice[]) => Size[];
  /** The word on a seat for each status that is worth one. */
  statuses: Partial<Record<Status, () => string>>;
  /** The game in a line, for a table that has yet to deal. */
  motto: () => string;
  /** What a hint tells. */
  hint: () => string;
  /** A hint as a sentence. Without one, a hint is a figure against the dealer for each move. */
  oddsText?: (odds: Odds, hand: HandView, position: number, choices: Choice[]) => string | null;
  /** What it costs to play, in two or three words. */
  stakes(options: TableOptions): string;
  /** The table's other options that a player should know. */
  terms(options: TableOptions): string[];
  /** How far a hand in play has got, where that is worth saying. */
  progress(hand: HandView, isInContest: boolean): string | null;
  /** Where a hand in play stands, for the middle of the table. */
  situation(hand: HandView, viewerId: string | null): Caption;
  /** What the player at `position` is being asked. */
  question(hand: HandView, position: number, choices: Choice[]): string;
  /** How a hand ended, for the whole table. */
  ending(hand: HandView, viewerId: string | null): Caption;
  /** One of this game's explanations, in words. Null for another game's. */
  reason(explanation: Explanation): string | null;
  /** How long the table holds its breath after an event, even for someone who wants no motion. */
  suspenseMs?: (event: TableEvent, hand: HandView) => number;
  /** The game in a few pictures. */
  guide: () => GuideStep[];
  /** What to look up while playing. It stands under the guide. */
  Reference?: ComponentType;
  /** The whole rules, which only the rules page loads. */
  loadRules: () => Promise<{ chapters: () => Chapter[] }>;
}
