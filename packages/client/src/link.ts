import {
  type Failure,
  type Handshake,
  isTransient,
  PROTOCOL_VERSION,
  type ServerEvents,
} from '@baize/protocol';
import { io, type Socket } from 'socket.io-client';
import { Emitter } from './emitter.js';
import { BaizeError, noWebSocket, unreachable } from './error.js';
import { type Endpoint, originOf } from './http.js';
import { answers, probe } from './probe.js';
import { watchSocket } from './watchdog.js';

/** The second is for a network so slow that a socket has already failed to open in the first. */
const OPEN_TIMEOUT_MS = { usual: 4500, patient: 10_000 };
const RETRY_MS = { first: 100, max: 2000 };
/** After this many sockets have failed while HTTP worked, it is no coincidence. */
const FAILURES_BEFORE_BLAMING = 3;

interface LinkEvents {
  down: undefined;
  /** One attempt failed, and another will follow. */
  failed: BaizeError;
  /** The server will not have this session or this client. No more attempts follow. */
  rejected: BaizeError;
}

/**
 * A socket that keeps itself connected, through restarts, silent drops and refusals that pass. It waits for the room
 * over HTTP, since Firefox holds back each WebSocket for longer after every one that fails, up to a minute.
 */
export class Link extends Emitter<LinkEvents> {
  readonly socket: Socket<ServerEvents, Record<string, (...args: unknown[]) => void>>;
  readonly #url: string;
  readonly #origin: string;
  #attempts = 0;
  /** Sockets that have failed to open since HTTP last failed too. */
  #socketFailures = 0;
  #closed = false;
  #heardAt = 0;
  /** Ends what is under way: a pause, a probe, an attempt's time limit or the watchdog. */
  #cancel: (() => void) | undefined;

  constructor({ url, token }: Endpoint) {
    super();
    this.#url = url;
    this.#origin = originOf(url);
    const auth: Handshake = { protocol: PROTOCOL_VERSION, token: token ?? null };
    // Socket.IO's own reconnection skips refusals and the server's disconnect, so all cases go through one path here.
    this.socket = io(this.#origin, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      autoConnect: false,
      timeout: 2 * OPEN_TIMEOUT_MS.patient,
    });
    this.socket.onAny(() => (this.#heardAt = Date.now()));
    this.socket.on('welcome', ({ pulseMs }) => this.#watch(pulseMs));
    this.socket.on('signedOut', (failure) => this.#reject(failure));
    this.socket.on('disconnect', () => {
      this.#after(this.#nextPauseMs(), () => this.reconnect());
      this.emit('down', undefined);
    });
    this.socket.on('connect_error', ({ data }: Error & { data?: Failure }) => {
      if (!data) return this.#socketFailed();
      if (!isTransient(data.code) && data.code !== 'limit_reached') return this.#reject(data);
      this.#socketFailures = 0;
      this.#after((data.retryAfterMs ?? 0) + this.#nextPauseMs(), () => this.reconnect());
      this.emit('failed', new BaizeError(data));
    });
    this.#open(OPEN_TIMEOUT_MS.usual);
  }

  /** How long the server has said nothing. */
  get silentMs(): number {
    return Date.now() - this.#heardAt;
  }

  /** Drops the connection, if there is one, and makes a new one as soon as the room answers. */
  reconnect(openTimeoutMs = OPEN_TIMEOUT_MS.usual): void {
    this.#drop();
    this.#begin(() =>
      probe(this.#origin, {
        onAnswer: () => this.#open(openTimeoutMs),
        onFailure: () => {
          this.#socketFailures = 0;
          openTimeoutMs = OPEN_TIMEOUT_MS.usual;
          this.emit('failed', unreachable(this.#url));
          return this.#nextPauseMs();
        },
      }),
    );
  }

  close(): void {
    this.#closed = true;
    this.#cancel?.();
    this.#drop();
  }

  #open(timeoutMs: number): void {
    this.#drop();
    this.#after(timeoutMs, () => {
      const isSocketOpen = this.socket.io.engine.readyState === 'open';
      this.reconnect(OPEN_TIMEOUT_MS.patient);
      if (!isSocketOpen) this.#socketFailures += 2;
      if (!this.#blameSockets()) this.emit('failed', unreachable(this.#url));
    });
    if (!this.#closed) this.socket.connect();
  }

  #drop(): void {
    // There is no engine before the first attempt.
    const engine = this.socket.io.engine as Socket['io']['engine'] | undefined;
    const isOpening = engine?.readyState === 'opening';
    this.socket.disconnect();
    // Engine.IO leaves an attempt that has stalled, and a browser would queue the next behind it.
    if (isOpening) engine.transport.close();
  }

  #socketFailed(): void {
    // Every other socket goes without a probe. A balancer that takes two nodes in turn, one of them dead, would
    // otherwise send each probe to one and each socket to the other.
    const isProbed = ++this.#socketFailures % 2 === 0;
    this.#after(this.#nextPauseMs(), () => (isProbed ? this.reconnect() : this.#open(OPEN_TIMEOUT_MS.usual)));
    this.#blameSockets();
  }

  #blameSockets(): boolean {
    if (this.#socketFailures < FAILURES_BEFORE_BLAMING) return false;
    // A request for the socket without an upgrade is what makes the server say so in its log.
    if (this.#socketFailures <= FAILURES_BEFORE_BLAMING + 1)
      void answers(`${this.#origin}/socket.io/?EIO=4&transport=websocket`, new AbortController().signal);
    this.emit('failed', noWebSocket());
    return true;
  }

  #watch(pulseMs: number): void {
    this.#attempts = 0;
    this.#socketFailures = 0;
    this.#begin(() =>
      watchSocket({
        origin: this.#origin,
        pulseMs,
        silentMs: () => this.silentMs,
        // No table has this id, so the message changes nothing.
        ping: () => this.socket.emit('unwatch', { tableId: '-' }, () => (this.#heardAt = Date.now())),
        onDead: (isRoomThere) => (isRoomThere ? this.#open(OPEN_TIMEOUT_MS.usual) : this.reconnect()),
      }),
    );
  }

  #nextPauseMs(): number {
    return Math.min(RETRY_MS.first * 1.6 ** this.#attempts++, RETRY_MS.max) * (0.5 + Math.random() / 2);
  }

  #after(delayMs: number, action: () => void): void {
    this.#begin(() => {
      const timer = setTimeout(action, delayMs);
      return () => clearTimeout(timer);
    });
  }

  /** One thing is under way at a time. Whoever hears of a drop may close the link, and then nothing is. */
  #begin(start: () => () => void): void {
    this.#cancel?.();
    this.#cancel = this.#closed ? undefined : start();
  }

  #reject(failure: Failure): void {
    this.emit('rejected', new BaizeError(failure));
    this.close();
  }
}
