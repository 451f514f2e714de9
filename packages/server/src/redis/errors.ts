import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { StoreError } from '../base/failures.js';
import { STORE_FORMAT } from './keys.js';

/** What Redis answers when it has refused a command outright, and will take it later. */
const REFUSED = /^(OOM|READONLY|LOADING|MISCONF|NOREPLICAS|MASTERDOWN|BUSY)\b/;

export const UNAVAILABLE = refuse(
  'unavailable.storage',
  'The room cannot reach its storage just now. Nothing was changed; try again shortly.',
);
export const OUTCOME_UNKNOWN = refuse(
  'outcome_unknown',
  'The room lost touch with its storage, so this may or may not have been done.',
);

/** The data is not in the format that this process works with. */
export class FormatError extends StoreError {
  constructor(format: string) {
    super(UNAVAILABLE, '');
    // An unfinished upgrade has the format `OLD to NEW`.
    const remedy =
      Number(format.split(' ').at(-1)) <= STORE_FORMAT
        ? 'Restart Baize to upgrade the data'
        : 'Upgrade Baize';
    this.message = `The data in Redis has format ${format}, and this Baize reads format ${STORE_FORMAT}. ${remedy}.`;
  }
}

/** Tells trouble that passes from a mistake in a command. `ifLost` is for a command that got no answer. */
export function explain(error: unknown, ifLost: Failure): unknown {
  if (!(error instanceof Error) || error instanceof StoreError || error instanceof TypeError) return error;
  const [, format] = /^FORMAT (.*)/.exec(error.message) ?? [];
  if (format !== undefined) return new FormatError(format);
  if (REFUSED.test(error.message)) return new StoreError(UNAVAILABLE, error.message);
  if (error.name !== 'ReplyError') return new StoreError(ifLost, error.message);
  // ioredis attaches the command's arguments, and those hold hidden cards, which must not reach a log.
  Reflect.deleteProperty(error, 'command');
  return new Error(`Redis: ${error.message}`, { cause: error });
}
