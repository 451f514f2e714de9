import type { ErrorCode } from '@baize/protocol';
import { type Params, refuse } from '@baize/rules';

/** The server's codes, and the client's own: no server answered, only HTTP got through, or the room was closed from this side. */
export type ClientErrorCode = ErrorCode | 'unreachable' | 'no_websocket' | 'closed';

/** A request that was refused. The message is a sentence that can be shown to a person. */
export class BaizeError extends Error {
  override readonly name = 'BaizeError';
  readonly code: ClientErrorCode;
  /** Names the message, which `params` fill in, for showing it in another language. */
  readonly key: string;
  readonly params: Params;
  readonly retryAfterMs: number | undefined;

  constructor({
    code,
    key = code,
    params = {},
    message,
    retryAfterMs,
  }: {
    code: ClientErrorCode;
    key?: string;
    params?: Params;
    message: string;
    retryAfterMs?: number;
  }) {
    super(message);
    this.code = code;
    this.key = key;
    this.params = params;
    this.retryAfterMs = retryAfterMs;
  }
}

export const unreachable = (url: string): BaizeError =>
  new BaizeError(refuse('unreachable', 'No Baize server answers at {url}.', { url }));

export const noWebSocket = (): BaizeError =>
  new BaizeError(
    refuse(
      'no_websocket',
      'The room answers, but a WebSocket to it will not open. A proxy or firewall may be dropping upgrades.',
    ),
  );

export const closed = (): BaizeError => new BaizeError(refuse('closed', 'The connection was closed.'));

export const hasCode = (error: unknown, ...codes: ClientErrorCode[]): error is BaizeError =>
  error instanceof BaizeError && codes.includes(error.code);
