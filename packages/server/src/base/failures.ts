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

/** An operator's request that cannot be met. The command line prints its message, and a route answers with it. */
export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const INTERNAL_ERROR = refuse('internal_error', 'Something went wrong in the server.');

/** What to tell a client whose request threw. */
export function failureOf(error: unknown, log: Log): Failure {
  if (error instanceof StoreError || error instanceof Refused) return error.failure;
  log.error({ err: error }, 'A request failed');
  return INTERNAL_ERROR;
}
