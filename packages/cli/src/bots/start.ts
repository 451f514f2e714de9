import { BotError } from '@baize/rules';
import { startModule } from './module-bot.js';
import { ProgramBot } from './program-bot.js';
import { problemWithScript } from './program-problems.js';
import type { StartedBot, Terms } from './running.js';
import { type BotSource, problemWithModule } from './source.js';

/** Starts a new copy of someone's bot, which shares nothing with any other. */
export async function startBot(
  source: Exclude<BotSource, { kind: 'own' }>,
  terms: Terms,
): Promise<StartedBot> {
  const problem =
    source.kind === 'module' ? problemWithModule(source.path) : problemWithScript(source.command[0] ?? '');
  if (problem) throw new Error(problem);
  if (source.kind === 'module') return startModule(source.name, source.path, terms);
  return new ProgramBot(source.name, source.command, terms);
}

/** A bot's failure as the user is told it: with a decision to try it on again. */
export const withDecision = (error: unknown): unknown =>
  error instanceof BotError && error.decision
    ? new Error(`${error.message}\nThe decision: ${JSON.stringify(error.decision)}`, { cause: error })
    : error;
