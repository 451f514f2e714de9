import type { Socket } from 'socket.io';
import type { PacedWriter } from './paced-writer.js';
import type { Packet } from './packet.js';

/** A connection that has this many packets waiting for the paced writer waits no longer. */
const MAX_POSTED = 32;

export interface Identity {
  playerId: string;
  name: string;
  sessionId: string;
}

/** The WebSocket that a Socket.IO socket runs on. */
export interface Outlet {
  write(encoded: Packet): void;
  /** Once set, it gets the events that ask for no callback, in place of the socket's own listeners. */
  onEvent?: ((...nameAndArguments: unknown[]) => void) | undefined;
}

/** One open socket. There may be tens of thousands, so it holds little. Its packets always keep their order. */
export class Connection {
  /** The ids of the tables that it watches. */
  tableIds: string[] = [];
  #posted: Packet[] | null = null;

  constructor(
    readonly socket: Socket,
    readonly outlet: Outlet,
    readonly address: string,
    /** Null for a spectator without an account. */
    readonly identity: Identity | null,
    private readonly writer: PacedWriter,
  ) {}

  get accountId(): string | null {
    return this.identity?.playerId ?? null;
  }

  send(encoded: Packet): void {
    if (!this.#posted) return void this.outlet.write(encoded);
    this.#posted.push(encoded);
    this.flush();
  }

  /** Sends when the paced writer gets here, along with whatever else has been posted by then. */
  post(encoded: Packet): void {
    if (!this.#posted) {
      this.#posted = [encoded];
      this.writer.add(this);
    } else if (this.#posted.push(encoded) === MAX_POSTED) this.flush();
  }

  flush(): void {
    const posted = this.#posted;
    if (!posted) return;
    this.#posted = null;
    for (const encoded of posted) this.outlet.write(encoded);
  }

  /** What has been sent goes out first. */
  close(): void {
    this.flush();
    this.socket.conn.close();
  }
}
