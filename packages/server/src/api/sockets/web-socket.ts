import { writeSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';
import { attempt } from '../../base/attempt.js';
import { MAX_QUEUED_BYTES } from '../../base/limits.js';
import type { Outlet } from '../../live/connection.js';
import { frameOf, type Packet } from '../../live/packet.js';
import { TokenBucket } from './token-bucket.js';

const MAX_FRAGMENTS = 64;

/** What is queued, and whether the descriptor is closed. Asking the stream itself costs far more, for every frame. */
type WriteState = { length: number; destroyed: boolean };

/** Node leaves these out of its types. */
type TcpStream = Duplex & { _handle?: { fd?: number } | null; _writableState: WriteState };

/** -1 on Windows, which has none, and under TLS, where bytes must go through the stream. */
const descriptorOf = (stream: TcpStream) => ('encrypted' in stream ? -1 : (stream._handle?.fd ?? -1));

/** An event that asks for no callback, as every move is. Null for any other packet, or one that is not valid. */
function plainEventOf(data: unknown, isBinary: unknown): unknown[] | null {
  const text = isBinary ? '' : String(data);
  return text.startsWith('42["') ? attempt(() => JSON.parse(text.slice(2)) as unknown[]) : null;
}

/**
 * The WebSockets under Socket.IO, by way of its `wsEngine` setting. They let a table's update be encoded once for all
 * its viewers, and they drop a client that has stopped reading, for which Socket.IO would queue without end. They also
 * count every frame, since Socket.IO shows only events, and cut off a client that floods. Plain events go straight to
 * their listener, past two layers of emitters.
 */
export function webSockets(framesPerSecond: number, onSlowReader: () => void) {
  class TextSocket extends WebSocket implements Outlet {
    /** The connection under it. Nothing is compressed, so `ws` holds no frame back from it. */
    declare stream: TcpStream;
    declare writeState: WriteState;
    declare descriptor: number;
    onEvent: Outlet['onEvent'];
    readonly #frames = new TokenBucket(framesPerSecond);

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...args);
      this.#frames.take();
      if (this.#frames.isFlooded) return (this.terminate(), false);
      const plain =
        event === 'message' && this.readyState === WebSocket.OPEN && plainEventOf(args[0], args[1]);
      if (!plain || !this.onEvent) return super.emit(event, ...args);
      // Socket.IO hands on the other events a tick later, and all must keep their order.
      process.nextTick(this.onEvent, ...plain);
      return true;
    }

    /** While nothing is queued, frames go past the stream, which would make a request and a callback for each. */
    write(frame: Packet): void {
      const { stream, writeState, descriptor } = this;
      if (this.readyState !== WebSocket.OPEN) return;
      const queued = writeState.length;
      const isClear = queued === 0 && descriptor >= 0 && writeState.destroyed === false;
      // The stream is left to queue what the system doesn't take, or to report why it can't go.
      const written = isClear ? (attempt(() => writeSync(descriptor, frame, 0, frame.length)) ?? 0) : 0;
      if (written === frame.length) return;
      if (queued <= MAX_QUEUED_BYTES) return void stream.write(frame.subarray(written));
      onSlowReader();
      this.terminate();
    }

    /** Engine.IO is told at once that its packet has gone, so it never holds one back for `write` to overtake. */
    override send(text: string, sent: unknown): void {
      this.write(frameOf(text));
      if (typeof sent === 'function') (sent as () => void)();
    }
  }

  const opened = new WeakMap<IncomingMessage, Outlet>();

  class Engine extends WebSocketServer {
    constructor(options: ServerOptions) {
      // Fragments are seen by nobody until their message ends, so it is their number that is limited.
      super({ ...options, WebSocket: TextSocket, maxFragments: MAX_FRAGMENTS });
    }

    /** With a `sid`, Engine.IO would move a live connection to this socket, and away from its outlet. */
    override shouldHandle({ url = '' }: IncomingMessage): boolean {
      return !new URL(url, 'http://host').searchParams.has('sid');
    }

    override handleUpgrade(
      request: IncomingMessage,
      stream: TcpStream,
      head: Buffer,
      done: (socket: WebSocket, request: IncomingMessage) => void,
    ): void {
      super.handleUpgrade(request, stream, head, (socket) => {
        const parts = { stream, writeState: stream._writableState, descriptor: descriptorOf(stream) };
        opened.set(request, Object.assign(socket as TextSocket, parts));
        done(socket, request);
      });
    }
  }

  /** The socket that a request opened. It is given out once. */
  function claim(request: IncomingMessage): Outlet | undefined {
    const outlet = opened.get(request);
    opened.delete(request);
    return outlet;
  }

  return { Engine, claim };
}
