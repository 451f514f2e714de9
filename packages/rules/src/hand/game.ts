import type { Card } from '../cards.js';
import type { Refusal } from '../refusal.js';
import type { Explanation, HandLabel } from './explanation.js';
import type { Play } from './play.js';
import type { GameOptions, HandRules, RulesRequest } from './rules.js';
import type { BotStrength, Cause, Choice, HandView, Move, Odds, Plan, Status } from './types.js';

/**
 * What becomes of the hand of a player who leaves. `waits`: they have no more to decide, and are paid as if they had
 * stayed. `matches`: they deal, and so go on matching every bet.
 */
export type Leaving = 'waits' | 'quits' | 'matches' | 'stands' | 'folds';

/** What a game adds to the table, which does the seating, the clocks, the hiding of cards and the chips. */
export interface Game<Rules extends HandRules = HandRules> {
  title: string;
  /** Neither counts a dealer. */
  minPlayers: number;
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
  sharedCards: number;
  /** Whether cards that are never shown stay secret after the hand. */
  isSealed: boolean;
  /** All that a player's status can be. */
  statuses: readonly Status[];
  pace: {
    /** About how many decisions a hand waits for, one after another. */
    turnsInHand(players: number): number;
    /** How long a client takes to show a card going to a player. */
    cardMs: number;
  };
  /** In a game that `rotates`, the deal or the blinds go round, so a fair round is a whole number of circuits. */
  contest: { tableSize: number; rotates: boolean };

  /** The options that say what is played for. Another game's are refused. */
  stakeOptions: readonly (keyof RulesRequest)[];
  /** Fills in the game's defaults, and checks its options against each other and the room's highest bet. */
  resolve(request: RulesRequest, betCeiling: number): GameOptions | Refusal;
  /** The fewest chips that someone is dealt in with. */
  leastToPlay(rules: Rules): number;
  /** The balance that it takes to join a table. */
  balanceNeeded(rules: Rules): number;
  /** Whether winnings count on the leaderboard. */
  isRanked(rules: Rules): boolean;

  /** `start` and `apply` go on until they have asked someone or finished the hand. */
  start(play: Play<Rules>): void;
  apply(play: Play<Rules>, position: number, move: Move): void;
  /** The move made for a player who is out of time or has left. */
  whenAway(play: Play<Rules>, position: number, cause?: Cause): Move;
  /** The move made for a player whose chips went elsewhere while they were asked, if they can no longer choose. */
  whenBroke(play: Play<Rules>, position: number): Move | null;

  /** A bot's decision. It is handed its own seat's view, and so cannot peek. */
  botMove(hand: HandView, position: number, choices: Choice[], rules: Rules, strength?: BotStrength): Move;
  /** Whether its bots play differently by strength. */
  hasBotStrengths: boolean;
  /** What a player who is not being asked can already choose. */
  plans(hand: HandView, position: number, rules: Rules): Plan[];
  /** A seat's chances in a hand in play, from a view that shows only what this seat may see. */
  odds(hand: HandView, position: number, rules: Rules): Odds | null;
  /** What a card adds to a hand, in a game of sums. */
  cardValue?(card: Card): number;
  /** Null while the cards that can be seen amount to nothing. */
  label(cards: readonly (Card | null)[], board?: readonly Card[]): HandLabel | null;
  /** Why a finished hand ended as it did for one player. */
  explain(hand: HandView, position: number): Explanation;
  /** For a player who still has decisions to make. */
  leaving(hand: HandView, position: number): Leaving;
}
