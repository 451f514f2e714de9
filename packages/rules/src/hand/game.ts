import type { Card } from '../cards.js';
import type { Play } from './play.js';
import type { Choice, HandRules, HandView, Move, Odds } from './types.js';

/** What a game adds to the table, which does the seating, the clocks, the hiding of cards and the chips. */
export interface Game {
  title: string;
  /** Not counting the dealer. */
  maxPlayers: number;
  /** Whether the players may take turns to deal, in place of the house. */
  playersCanDeal: boolean;
  /** The numbers of decks that a table may choose from; the first is the default. */
  decks: readonly [number, ...number[]];
  /** Whether a table may carry its deck over from hand to hand. */
  carriesOver: boolean;
  /** Whether the dealer states bets of its own, so that the table's dealer bet matters. */
  dealerBets: boolean;
  maxCardsEach: number;
  cardValue(card: Card): number;

  /** `start` and `apply` go on until they have asked someone or finished the hand. */
  start(play: Play): void;
  apply(play: Play, position: number, move: Move): void;
  /** The move made for a player who is out of time or has left. */
  whenAway(play: Play, position: number): Move;
  /** The move made for a player whose chips went elsewhere while they were asked, if they can no longer choose. */
  whenBroke(play: Play, position: number): Move | null;

  /** A bot's decision. It is handed its own seat's view, and so cannot peek. */
  botMove(hand: HandView, position: number, choices: Choice[], rules: HandRules): Move;
  /** The exact chances against the seat's rival in a hand in play, from a view that shows only what this seat may see. */
  odds(hand: HandView, position: number, rules: HandRules): Odds | null;
  /** Why a finished hand ended as it did for one player, as a clause that names nobody but the dealer. */
  explain(hand: HandView, position: number): string;
}
