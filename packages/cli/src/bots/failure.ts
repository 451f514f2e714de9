import { BotError, problemOf } from '@baize/rules';
import type { BotSource } from './source.js';

/** The places in the user's own code that an error came through. */
function placesOf(error: unknown): string[] {
  const ours = new URL('../../../', import.meta.url).href;
  const lines = error instanceof Error ? (error.stack?.split('\n') ?? []) : [];
  return lines
    .filter((line) => /^\s+at .*(file:\/\/|[( ]\/)/.test(line) && !line.includes(ours))
    .map((line) => line.replace(/\?copy=\d+/, ''));
}

export const withPlaces = (error: unknown): string => [problemOf(error), ...placesOf(error)].join('\n');

/** A bot's failure as the user is told it: with the place in their code, and a decision to try it on again. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof BotError)) return error instanceof Error ? error.message : String(error);
  return [error.message, ...placesOf(error.cause), `The decision: ${JSON.stringify(error.decision)}`].join(
    '\n',
  );
}

export const noAnswer = ({ kind }: BotSource, seconds: number): string =>
  `It gave no answer within ${seconds} s.` +
  (kind === 'program' ? ' A program must end each answer with a newline, and flush its output.' : '');
