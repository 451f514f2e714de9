import type { Choice, HandView, Status, TableOptions } from '@baize/rules';

/** Two lines of text: what matters, and why. */
export interface Caption {
  headline: string;
  detail: string;
}

export interface MoveWords {
  label: string;
  /** As in "Ann followed". */
  past: string;
  /** The key that makes the move. A move without one is only ever made by the table. */
  shortcut?: string;
  /** Takes the main button. The other button is for backing out. */
  main?: true;
}

/** How a game looks and speaks at the table. `viewerId` is whoever is called "You". */
export interface Presentation {
  moves: Record<string, MoveWords>;
  /** The game in a line, for a table that has yet to deal. */
  motto: string;
  /** The number of betting rounds, where they are worth counting. */
  rounds: number | null;
  terms(options: TableOptions): string[];
  /** Where a hand in play stands, for the middle of the table. */
  situation(hand: HandView, viewerId: string | null): Caption;
  /** What the player at `position` is being asked. */
  question(hand: HandView, position: number, choices: Choice[]): string;
  /** How a hand ended, for the whole table. */
  ending(hand: HandView, viewerId: string | null): Caption;
}

export const STATUS_WORDS: Record<Status, string | null> = {
  playing: null,
  allIn: 'All in',
  quit: 'Quit',
  stood: 'Stood',
  bust: 'Bust',
  won: '5 cards',
  out: 'Passed',
};
