import { checkMove } from '../hand/choices.js';
import type { Choice, HandPlayer, HandResult, HandView, Move, Turn } from '../hand/types.js';
import { itemAt } from '../invariant.js';

/** A hand as a bot is shown it: without the seeds, the commitment and the salts, from which cards might be guessed. */
export interface BotHand extends Omit<HandView, 'commitment' | 'clientSeeds' | 'salts' | 'result'> {
  result: Omit<HandResult, 'serverSeed' | 'seals'> | null;
}

/** A decision that is this player's to make. */
export interface Decision {
  choices: Choice[];
  /** This player's part of the hand. */
  me: HandPlayer;
  hand: BotHand;
  /** The hands that have ended since this bot was last asked, oldest first, as its seat saw them. */
  finished: BotHand[];
}

export type Decide = (decision: Decision) => Move | Promise<Move>;

const MAX_SHOWN_LENGTH = 200;

/** A turn as a seat sees it, which is what the client library asks with. */
export interface SeenTurn {
  choices: Choice[];
  me: HandPlayer;
  hand: HandView;
}

function shown(answer: unknown): string {
  const text = JSON.stringify(answer, (_, value: unknown) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
  ) as string | undefined;
  return text?.slice(0, MAX_SHOWN_LENGTH) ?? 'nothing';
}

/** The legal move that a bot's answer names. Throws if there is none. A null amount is no amount. */
export function readAnswer(answer: unknown, turn: Turn, chips: number): Move {
  const { move, amount } = (answer ?? {}) as { move?: unknown; amount?: unknown };
  if (typeof move !== 'string' || typeof (amount ?? 0) !== 'number') {
    const { move: offered, min } = itemAt(turn.choices, 0);
    throw new Error(
      `It answered ${shown(answer)}. A move looks like ${shown({ move: offered, amount: min })}.`,
    );
  }
  const chosen = typeof amount === 'number' ? { move, amount } : { move };
  const refusal = checkMove(turn, chips, chosen);
  if (refusal) throw new Error(`It answered ${shown(chosen)}, which is not allowed. ${refusal.message}`);
  return chosen;
}
