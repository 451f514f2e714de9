import type { ServerEvents } from '@baize/protocol';

/** A Socket.IO event as a message for Engine.IO. It is encoded once, however many sockets it goes to. */
export type Packet = string;

/** In Socket.IO's protocol, `2` marks an event in the main namespace. */
export const packetOfJson = (name: keyof ServerEvents, json: string): Packet => `2["${name}",${json}]`;

export const packet = <Name extends keyof ServerEvents>(
  name: Name,
  value: Parameters<ServerEvents[Name]>[0],
): Packet => packetOfJson(name, JSON.stringify(value));
