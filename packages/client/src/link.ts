import {
  type Failure,
  type Handshake,
  isTransient,
  PROTOCOL_VERSION,
  type ServerEvents,
} from '@baize/protocol';
import { io, type Socket } from 'socket.io-client';
import { Emitter } from './emitter.js';
import { BaizeError, unreachable } from './error.js';
import { type Endpoint, originOf } from './http.js';

const CONNECT_TIMEOUT_MS = 5000;
const RETRY_MS = { first: 100, max: 2000 };
const PULSES_BEFORE_GIVING_UP = 2.5;

interface LinkEvents {
  down: undefined;
  /** One attempt failed, and another will follow. */
  failed: BaizeError;
  /** The server will not have this session or this client. No more attempts follow. */
  rejected: BaizeError;
}

/** A socket that keeps itself connected, through restarts, silent drops and refusals that pass. */
export class Link extends Emitter<LinkEvents> {
  readonly socket: Socket<ServerEvents, Record<string, (...args: unknown[]) => void>>;
  readonly #url: string;
  #attempts = 0;
  #closed = false;
  #heardAt = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor({ url, token }: Endpoint) {
    super();
    this.#url = url;
    const auth: Handshake = { protocol: PROTOCOL_VERSION, token: token ?? null };
    // Socket.IO's own reconnection skips refusals and the server's disconnect, so all cases go through one path here.
    this.socket = io(originOf(url), {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      autoConnect: false,
    });
    this.socket.onAny(() => (this.#heardAt = Date.now()));
    this.socket.on('welcome', ({ pulseMs }) => this.#watch(pulseMs));
    this.socket.on('signedOut', (failure) => this.#reject(failure));
    this.socket.on('disconnect', () => {
      this.#retryLater();
      this.emit('down', undefined);
    });
    this.socket.on('connect_error', (error: Error & { data?: Failure }) => {
      const { data } = error;
      if (data && !isTransient(data.code) && data.code !== 'limit_reached') return this.#reject(data);
      this.#retryLater(data?.retryAfterMs);
      this.emit('failed', data ? new BaizeError(data) : unreachable(url));
    });
    this.#connect();
  }

  /** How long the server has said nothing. */
  get silentMs(): number {
    return Date.now() - this.#heardAt;
  }

  /** Drops the connection, if there is one, and makes a new one at once. */
  reconnect(): void {
    this.socket.disconnect();
    // Checked last, since whoever hears of the drop may close the link.
    if (!this.#closed) this.#connect();
  }

  close(): void {
    this.#closed = true;
    this.#stopTimers();
    this.socket.disconnect();
  }

  #connect(): void {
    this.#stopTimers();
    this.#retry = setTimeout(() => {
      this.reconnect();
      this.emit('failed', unreachable(this.#url));
    }, CONNECT_TIMEOUT_MS);
    this.socket.connect();
  }

  #watch(pulseMs: number): void {
    this.#stopTimers();
    this.#attempts = 0;
    this.#watchdog = setInterval(() => {
      if (this.silentMs > PULSES_BEFORE_GIVING_UP * pulseMs) this.reconnect();
    }, pulseMs / 2);
  }

  #retryLater(atLeastMs = 0): void {
    this.#stopTimers();
    if (this.#closed) return;
    const delayMs = Math.min(RETRY_MS.first * 1.6 ** this.#attempts++, RETRY_MS.max);
    this.#retry = setTimeout(() => this.reconnect(), atLeastMs + delayMs * (0.5 + Math.random() / 2));
  }

  #reject(failure: Failure): void {
    this.emit('rejected', new BaizeError(failure));
    this.close();
  }

  #stopTimers(): void {
    clearTimeout(this.#retry);
    clearInterval(this.#watchdog);
  }
}
