import { type Failure, isClosedRoom, type RoomInfo } from '@baize/protocol';
import type { Person } from '@baize/rules';
import type { Socket } from 'socket.io';
import { CLOSED_ROOM, isOpenToStrangers } from '../accounts/strangers.js';
import type { Audience } from '../tables/audience.js';
import type { PacedWriter } from './paced-writer.js';
import type { Packet } from './packet.js';

/** A connection that has this many packets waiting for the paced writer waits no longer. */
const MAX_POSTED = 32;

export interface Identity extends Person {
  sessionId: string;
  guest: boolean;
}

/** The WebSocket that a Socket.IO socket runs on. */
export interface Outlet {
  write(encoded: Packet): void;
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
    /** The node keeps this up to date. */
    private readonly room: RoomInfo,
  ) {}

  get accountId(): string | null {
    return this.identity?.playerId ?? null;
  }

  get isStranger(): boolean {
    return this.identity === null && isClosedRoom(this.room);
  }

  get isShutOut(): boolean {
    return this.identity?.guest === true && isClosedRoom(this.room);
  }

  /** Why the room hides a table from it, whatever the table itself allows. */
  refusalToSee(audience: Audience): Failure | null {
    return this.isStranger && !isOpenToStrangers(audience) ? CLOSED_ROOM : null;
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
