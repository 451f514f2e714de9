import type { Choice } from '../hand/types.js';
import type { Decision } from './decision.js';

function inWords({ move, min, max, cost }: Choice): string {
  if (cost !== undefined) return `${move} for ${cost}`;
  return min === undefined ? move : min === max ? `${move} ${min}` : `${move} ${min} to ${max}`;
}

/** What was thrown, with its kind if that says anything. */
const problemOf = (thrown: unknown): string =>
  thrown instanceof Error && thrown.name === 'Error' ? thrown.message : String(thrown);

function describe(bot: string, hand: number, decision: Decision | null, cause: unknown): string {
  if (!decision) return `${bot} cannot be loaded: ${problemOf(cause)}`;
  const cards = decision.me.cards.join(' ') || 'no cards yet';
  const choices = decision.choices.map(inWords).join(' or ');
  return `${bot} failed in hand ${hand}: ${problemOf(cause)}\nIt held ${cards}, and was asked to ${choices}.`;
}

/** A bot threw, or gave no legal move. Without a decision, it could not be started. */
export class BotError extends Error {
  override readonly name = 'BotError';

  constructor(
    readonly bot: string,
    readonly hand: number,
    readonly decision: Decision | null,
    cause: unknown,
  ) {
    super(describe(bot, hand, decision, cause), { cause });
  }
}

/** Thrown for a bot that can answer nothing more until it is started afresh: it ran out of time, or has ended. */
export class BotLost extends Error {}
