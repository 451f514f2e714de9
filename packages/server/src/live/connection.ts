import type { ServerEvents } from '@baize/protocol';
import type { Socket } from 'socket.io';
import type { Feed } from './feed.js';

/** A Socket.IO event packet, encoded once however many sockets it goes to. */
export type Packet = string;

/** The protocol's `2` marks an event in the main namespace. */
export const packetOfJson = (name: keyof ServerEvents, json: string): Packet => `2["${name}",${json}]`;

export const packet = <Name extends keyof ServerEvents>(
  name: Name,
  value: Parameters<ServerEvents[Name]>[0],
): Packet => packetOfJson(name, JSON.stringify(value));

export interface Identity {
  playerId: string;
  name: string;
  sessionId: string;
}

/** One open socket. There may be tens of thousands, so it holds little. */
export class Connection {
  /** The tables that it watches. */
  feeds: Feed[] = [];

  constructor(
    readonly socket: Socket,
    readonly address: string,
    /** Null for a spectator without an account. */
    readonly identity: Identity | null,
  ) {}

  get accountId(): string | null {
    return this.identity?.playerId ?? null;
  }

  send(encoded: Packet): void {
    this.socket.conn.write(encoded);
  }

  /** What has been sent goes out first. */
  close(): void {
    this.socket.conn.close();
  }
}
