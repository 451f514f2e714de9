import { checkMove, choicesWith } from '../hand/choices.js';
import type { Choice, Hand, HandPlayer, HandView, Move, Turn } from '../hand/types.js';
import { viewHand } from '../hand/view.js';
import { itemAt } from '../invariant.js';

/** A decision that is this player's to make. */
export interface Decision {
  choices: Choice[];
  /** This player's part of the hand. */
  me: HandPlayer;
  hand: HandView;
}

export type Decide = (decision: Decision) => Move | Promise<Move>;

const MAX_SHOWN_LENGTH = 200;

/** A seat's view of its turn. It shares no object with the hand, so the bot may do with it as it likes. */
export function decisionAt(hand: Hand, turn: Turn, position: number): Decision {
  const { playerId, chips } = itemAt(hand.players, position);
  const view = viewHand(hand, playerId);
  view.clientSeeds = view.clientSeeds.slice();
  view.shoe &&= view.shoe.map((packet) => packet.slice());
  view.caller &&= { ...view.caller };
  view.turn = { ...turn, positions: turn.positions.slice(), choices: turn.choices.map((it) => ({ ...it })) };
  view.steps = view.steps.map((step) => ({ ...step }));
  return { choices: choicesWith(turn, chips), me: itemAt(view.players, position), hand: view };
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
    throw new Error(`It answered ${shown(answer)}. A move looks like {"move":"stake","amount":5}.`);
  }
  const chosen = typeof amount === 'number' ? { move, amount } : { move };
  const refusal = checkMove(turn, chips, chosen);
  if (refusal) throw new Error(`It answered ${shown(chosen)}, which is not allowed. ${refusal.message}`);
  return chosen;
}
