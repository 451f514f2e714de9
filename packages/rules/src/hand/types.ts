import type { Card } from '../cards.js';
import type { Pot } from '../pots.js';
import type { Salts } from '../seals.js';
import type { Shoe } from '../shoe.js';

export type { GameId, HandRules } from './rules.js';

/**
 * Each game lists those that it uses. `won` has won before any comparison, as five cards do in Pontoon. `out` sits the
 * hand out. `mucked` lost a showdown without showing.
 */
export type Status = 'playing' | 'allIn' | 'quit' | 'stood' | 'bust' | 'won' | 'out' | 'folded' | 'mucked';
export type Outcome = 'win' | 'lose' | 'draw';

/** Someone dealt into a hand. Their index among the hand's players is their position; a dealer's is last. */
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
  /** In hold'em: the part of the stake that was bet on this street. */
  bet?: number;
  /** In hold'em: the round in which they folded. */
  foldedIn?: number;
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
  /** The choices are one player's, and already allow for their chips. */
  exact?: true;
  /** On the room's clock, in milliseconds. Null when nobody is kept waiting. */
  deadline: number | null;
  /** In a contest: from when the time comes out of a player's time bank. */
  bankFrom?: number;
  /** In a contest, where several are asked: each one's own deadline, by position. `deadline` is the latest. */
  deadlines?: Record<number, number>;
}

/** A choice made before one's turn, and the moment that it answers. */
export interface Plan {
  move: 'check' | 'checkOrFold' | 'call' | 'follow' | 'quit' | 'stand' | 'stake';
  /** What it costs or stakes. At any other price the plan is dropped. */
  chips?: number;
  handNumber: number;
  round: number;
}

/** Weakest first. A bot that is given none is `medium`. */
export const BOT_STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type BotStrength = (typeof BOT_STRENGTHS)[number];

/** How likely a hand is to beat its rival's, to equal it and to lose to it. They add up to 1. */
export interface Chances {
  win: number;
  draw: number;
  lose: number;
}

/** The chances after each move, or once with a null move where no move changes them. An `estimate` was sampled. */
export type Odds = (Chances & {
  move: string | null;
  estimate?: true;
  /** In HighLow Sum with several rivals: the chances against all who are still in. */
  pot?: Chances & { estimate: true };
})[];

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
  /** In a game of sums. Null for a player who quit or sat out. */
  totals?: (number | null)[];
  payouts: number[];
  /** By payout against stake, though a fold is always a loss. Null for a player who sat out, and in a stopped hand. */
  outcomes: (Outcome | null)[];
  pots: Pot[];
  /** Those of a sealed deal, which the commitment covers. */
  seals?: string[];
}

/** Who bets before the cards in a hand of hold'em, by position. */
export interface Blinds {
  /** A seat's number, not a position: nobody may be dealt in there. */
  button: number;
  /** Null when it is dead, because whoever was due to pay it has gone. */
  small: number | null;
  big: number;
  /** Those who pay a big blind out of turn, to come in at once. It counts as their bet. */
  posted: number[];
}

export type ForcedBet = 'ante' | 'small' | 'big' | 'post';

/** What everyone is told as a hand starts. */
export interface HandOpening {
  id: string;
  number: number;
  commitment: string;
  clientSeeds: string[];
  shoe: Shoe | null;
  entrants: Entrant[];
  blinds?: Blinds;
}

export interface HandView<Face extends Card | null = Card | null> extends Omit<HandOpening, 'entrants'> {
  players: HandPlayer<Face>[];
  /** 0 before any card is dealt. */
  round: number;
  /** In a game of sums: who calls this round's bet, and the card that gave them the call. */
  caller?: { position: number; card: Card } | null;
  /** In hold'em: the cards that all share. */
  board?: Card[];
  /** In hold'em: what opens the seal of each card that can be seen here. */
  salts?: Salts;
  turn: Turn | null;
  steps: HandStep[];
  result: HandResult | null;
}

/** What only the dealer knows as a hand starts. */
export interface HandSecrets {
  serverSeed: string;
  /** As many cards as the hand could need, in the order of dealing. */
  deck: Card[];
  /** A sealed deal's, for every card in `deck`. */
  salts?: Salts;
  seals?: string[];
  /** In a replay: the cards of `deck` that only stand in for ones that were never shown. */
  unknown?: Card[];
}

/** How the betting on a street of hold'em stands. */
export interface Street {
  /** The least that a raise must add. */
  fullRaise: number;
  /** By position, the bet as it stood after that player's last move. */
  actedAt: (number | null)[];
  lastRaiser: number | null;
}

/** A hand with its secrets. */
export interface Hand extends HandView<Card>, HandSecrets {
  dealtCount: number;
  turnCount: number;
  /** The bet to be matched in this round. */
  bet: number;
  street?: Street;
}

export type HandEvent =
  | ({ type: 'started' } & HandOpening)
  | { type: 'round'; round: number }
  | { type: 'dealt'; position: number; card: Card | null; faceDown?: true; salt?: string }
  | { type: 'board'; cards: Card[]; salts: Salts }
  | { type: 'caller'; position: number; card: Card }
  | { type: 'turn'; turn: Turn }
  | ({ type: 'moved' } & MoveStep)
  | ({ type: 'chips' } & ChipsStep)
  | { type: 'bet'; position: number; amount: number; forced?: ForcedBet }
  | { type: 'returned'; position: number; amount: number }
  | { type: 'status'; position: number; status: Status }
  | { type: 'revealed'; position: number; cards: Card[]; salts?: Salts }
  | { type: 'ended'; result: HandResult };
