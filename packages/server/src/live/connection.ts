import type { Writable } from 'node:stream';
import type { Socket } from 'socket.io';
import { MAX_QUEUED_BYTES } from '../limits.js';
import type { Courier } from './courier.js';
import type { Feed } from './feed.js';
import { messageOf, type Packet } from './packet.js';

/** A connection that has this many packets waiting for the courier waits no longer. */
const MAX_POSTED = 32;

export interface Identity {
  playerId: string;
  name: string;
  sessionId: string;
}

/** One open socket. There may be tens of thousands, so it holds little. Its packets always keep their order. */
export class Connection {
  /** The tables that it watches. */
  feeds: Feed[] = [];
  readonly #stream: Writable;
  #posted: Packet[] | null = null;

  constructor(
    readonly socket: Socket,
    readonly address: string,
    /** Null for a spectator without an account. */
    readonly identity: Identity | null,
    private readonly courier: Courier,
  ) {
    this.#stream = socket.request.socket;
  }

  get accountId(): string | null {
    return this.identity?.playerId ?? null;
  }

  send(encoded: Packet): void {
    if (!this.#posted) return this.#write(encoded);
    this.#posted.push(encoded);
    this.flush();
  }

  /** Sends when the courier gets here, along with whatever else has been posted by then. */
  post(encoded: Packet): void {
    if (!this.#posted) {
      this.#posted = [encoded];
      this.courier.add(this);
    } else if (this.#posted.push(encoded) === MAX_POSTED) this.flush();
  }

  flush(): void {
    const posted = this.#posted;
    if (!posted) return;
    this.#posted = null;
    this.#stream.cork();
    for (const encoded of posted) this.#write(encoded);
    this.#stream.uncork();
  }

  /** What has been sent goes out first. */
  close(): void {
    this.flush();
    this.socket.conn.close();
  }

  /**
   * Writing to sockets is most of what a node does, so a ready frame goes straight to the TCP stream. While
   * Engine.IO has something of its own under way, such as an acknowledgement, the packet queues behind that instead.
   */
  #write(encoded: Packet): void {
    const { conn } = this.socket;
    if (conn.readyState !== 'open' || !this.#stream.writable) return;
    if (!conn.transport.writable) return void conn.write(messageOf(encoded));
    this.#stream.write(encoded);
    if (this.#stream.writableLength <= MAX_QUEUED_BYTES) return;
    this.courier.onSlowReader();
    conn.close(true);
  }
}
