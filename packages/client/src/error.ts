import type { ErrorCode } from '@baize/protocol';

/** The server's codes, and the client's own: no server answered, only HTTP got through, or the room was closed from this side. */
export type ClientErrorCode = ErrorCode | 'unreachable' | 'no_websocket' | 'closed';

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

export const noWebSocket = (): BaizeError =>
  new BaizeError({
    code: 'no_websocket',
    message:
      'The room answers, but a WebSocket to it will not open. A proxy or firewall may be dropping upgrades.',
  });

export const closed = (): BaizeError =>
  new BaizeError({ code: 'closed', message: 'The connection was closed.' });

export const hasCode = (error: unknown, ...codes: ClientErrorCode[]): error is BaizeError =>
  error instanceof BaizeError && codes.includes(error.code);
