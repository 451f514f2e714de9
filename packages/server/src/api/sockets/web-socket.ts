import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';
import { MAX_QUEUED_BYTES } from '../../base/limits.js';
import { FrameRate } from '../../limits/message-rate.js';
import type { Outlet } from '../../live/connection.js';
import { frameOf, type Packet } from '../../live/packet.js';

const MAX_FRAGMENTS = 64;

/**
 * The WebSockets under Socket.IO, by way of its `wsEngine` setting. They let a table's update be encoded once for all
 * its viewers, and they drop a client that has stopped reading, for which Socket.IO would queue without end. They also
 * count every frame, since Socket.IO shows only events, and cut off a client that floods.
 */
export function webSockets(messagesPerSecond: number, onSlowReader: () => void) {
  class TextSocket extends WebSocket implements Outlet {
    /** The connection under it. Nothing is compressed, so `ws` holds no frame back from it. */
    declare stream: Duplex;
    readonly #frames = new FrameRate(messagesPerSecond);

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...args);
      if (this.#frames.floods()) return (this.terminate(), false);
      return super.emit(event, ...args);
    }

    write(frame: Packet): void {
      if (this.readyState !== WebSocket.OPEN) return;
      if (this.stream.writableLength <= MAX_QUEUED_BYTES) return void this.stream.write(frame);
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
      stream: Duplex,
      head: Buffer,
      done: (socket: WebSocket, request: IncomingMessage) => void,
    ): void {
      super.handleUpgrade(request, stream, head, (socket) => {
        opened.set(request, Object.assign(socket as TextSocket, { stream }));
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
