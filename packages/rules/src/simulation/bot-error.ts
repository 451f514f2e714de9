import type { Choice } from '../hand/types.js';
import type { Decision } from './decision.js';

/** The least that says what a bot was asked. */
export interface Question {
  cards: Decision['me']['cards'];
  choices: Choice[];
}

function inWords({ move, min, max, cost }: Choice): string {
  if (cost !== undefined) return `${move} for ${cost}`;
  return min === undefined ? move : min === max ? `${move} ${min}` : `${move} ${min} to ${max}`;
}

/** What was thrown, with its kind if that says anything. */
export const problemOf = (thrown: unknown): string =>
  thrown instanceof Error && thrown.name === 'Error' ? thrown.message : String(thrown);

export const describeFailure = (bot: string, hand: number, problem: string, asked: Question): string =>
  `${bot} failed in hand ${hand}: ${problem}\n` +
  `It held ${asked.cards.join(' ') || 'no cards yet'}, and was asked to ${asked.choices.map(inWords).join(' or ')}.`;

/** A bot threw, or gave no legal move. */
export class BotError extends Error {
  override readonly name = 'BotError';

  constructor(
    readonly bot: string,
    readonly hand: number,
    readonly decision: Decision,
    cause: unknown,
  ) {
    super(
      describeFailure(bot, hand, problemOf(cause), { cards: decision.me.cards, choices: decision.choices }),
      {
        cause,
      },
    );
  }
}
