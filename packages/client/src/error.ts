import type { ErrorCode } from '@baize/protocol';

/** The server's codes, and two of the client's own: no server answered, or the room was closed from this side. */
export type ClientErrorCode = ErrorCode | 'unreachable' | 'closed';

/** A request that was refused. The message is a sentence that can be shown to a person. */
export class BaizeError extends Error {
  override readonly name = 'BaizeError';
  readonly code: ClientErrorCode;
  readonly retryAfterMs: number | undefined;

  constructor({
    code,
    message,
    retryAfterMs,
  }: {
    code: ClientErrorCode;
    message: string;
    retryAfterMs?: number;
  }) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

export const unreachable = (url: string): BaizeError =>
  new BaizeError({ code: 'unreachable', message: `No Baize server answers at ${url}.` });

export const closed = (): BaizeError =>
  new BaizeError({ code: 'closed', message: 'The connection was closed.' });

export const hasCode = (error: unknown, ...codes: ClientErrorCode[]): error is BaizeError =>
  error instanceof BaizeError && codes.includes(error.code);
