import type { Card } from '../cards.js';
import type { Pot } from '../pots.js';
import type { Shoe } from '../shoe.js';

export type GameId = 'highlow' | 'pontoon';

/** The table options that the play of a hand depends on. */
export interface HandRules {
  game: GameId;
  minBet: number;
  maxBet: number;
  dealerBet: number;
  decks: number;
  /** Who deals: the house, unless this says that the players take turns. */
  dealer?: 'house' | 'players';
  /** As in a contest: nobody may pass, and someone with less than the minimum bets all that they have. */
  mustPlay?: true;
}

/** `won` has won before any comparison, as five cards do in Pontoon. `out` sits the hand out. */
export type Status = 'playing' | 'allIn' | 'quit' | 'stood' | 'bust' | 'won' | 'out';
export type Outcome = 'win' | 'lose' | 'draw';

/** Someone dealt into a hand. Their index among the hand's players is their position; the dealer's is last. */
export interface Entrant {
  /** An account's id, a bot's, or `dealer` for the house's. */
  playerId: string;
  name: string;
  /** Null for the house's dealer. */
  seat: number | null;
  bot: boolean;
  /** A program plays this account. */
  program?: true;
  /** Chips when the hand began. The house's dealer has no limit, and shows 0. */
  startChips: number;
}

export interface HandPlayer<Face extends Card | null = Card | null> extends Entrant {
  /** Chips left to bet with, as the rules last saw them. Payouts are not added. */
  chips: number;
  stake: number;
  status: Status;
  /** In a view, null is a card that the viewer may not see. */
  cards: Face[];
  /** How many of the first cards lie face down. */
  faceDown: number;
}

export interface Move {
  move: string;
  amount?: number;
}

/** A move on offer. One with `min` and `max` takes an amount. */
export interface Choice {
  move: string;
  min?: number;
  max?: number;
  /** Someone with less than `min` may bet all they have. */
  orAll?: true;
  /** What the move puts in the pot, where the player has no say in it. */
  cost?: number;
}

export interface Turn {
  /** A move names this, so that it cannot answer a later question. */
  id: string;
  /** Those who have yet to answer. */
  positions: number[];
  /** Within the table's limits; `legalMoves` narrows them to a player's chips. */
  choices: Choice[];
  /** On the room's clock, in milliseconds. Null when nobody is kept waiting. */
  deadline: number | null;
}

/** How likely a hand is to beat its rival's, to equal it and to lose to it. They add up to 1. */
export interface Chances {
  win: number;
  draw: number;
  lose: number;
}

/** The chances after each move, or once with a null move where no move changes them. An `estimate` was sampled. */
export type Odds = (Chances & { move: string | null; estimate?: true })[];

/** Why the table moved for a player. */
export type Cause = 'timeout' | 'left' | 'broke';
export type MoveStep = Move & { position: number; cause?: Cause };
/** A balance changed outside the hand, as by a bet at another table. */
export type ChipsStep = { position: number; chips: number };
/** With the cards, a hand's steps decide all that happens in it. */
export type HandStep = MoveStep | ChipsStep;

/**
 * `noStakes`: everyone sat the hand out. `fault`: the server could not go on with it. `restored`: the room went back
 * to earlier data, so its cards may have been known.
 */
export const STOP_REASONS = ['noStakes', 'fault', 'restored'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** The lists go by position. */
export interface HandResult {
  serverSeed: string;
  /** A stopped hand returns every stake. */
  stopped: StopReason | null;
  /** Null for a player who quit or sat out. */
  totals: (number | null)[];
  payouts: number[];
  /** By payout against stake. Null for a player who sat out, and in a stopped hand. */
  outcomes: (Outcome | null)[];
  pots: Pot[];
}

/** What everyone is told as a hand starts. */
export interface HandOpening {
  id: string;
  number: number;
  commitment: string;
  clientSeeds: string[];
  shoe: Shoe | null;
  entrants: Entrant[];
}

export interface HandView<Face extends Card | null = Card | null> extends Omit<HandOpening, 'entrants'> {
  players: HandPlayer<Face>[];
  /** 0 before any card is dealt. */
  round: number;
  /** Who calls this round's bet, and the card that gave them the call. */
  caller: { position: number; card: Card } | null;
  turn: Turn | null;
  steps: HandStep[];
  result: HandResult | null;
}

/** A hand with its secrets. */
export interface Hand extends HandView<Card> {
  serverSeed: string;
  /** As many cards as the hand could need, in the order of dealing. */
  deck: Card[];
  dealtCount: number;
  turnCount: number;
  /** The bet to be matched in this round. */
  bet: number;
}

export type HandEvent =
  | ({ type: 'started' } & HandOpening)
  | { type: 'round'; round: number }
  | { type: 'dealt'; position: number; card: Card | null; faceDown?: true }
  | { type: 'caller'; position: number; card: Card }
  | { type: 'turn'; turn: Turn }
  | ({ type: 'moved' } & MoveStep)
  | ({ type: 'chips' } & ChipsStep)
  | { type: 'bet'; position: number; amount: number }
  | { type: 'status'; position: number; status: Status }
  | { type: 'revealed'; position: number; cards: Card[] }
  | { type: 'ended'; result: HandResult };
