import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Log } from './log.js';

/** Redis is away, full or slow. This passes, unlike an error in a script. */
export class StoreError extends Error {
  constructor(
    readonly failure: Failure,
    cause: string,
  ) {
    super(`Redis: ${cause}`);
  }
}

export const INTERNAL_ERROR = refuse('internal_error', 'Something went wrong in the server.');

/** What to tell a client whose request threw. */
export function failureOf(error: unknown, log: Log): Failure {
  if (error instanceof StoreError) return error.failure;
  log.error({ err: error }, 'A request failed');
  return INTERNAL_ERROR;
}
