import type { ServerEvents } from '@baize/protocol';

/** An event as the bytes of a WebSocket message. It is encoded once, however many sockets it goes to. */
export type Packet = Buffer;

/** `4` marks a message in Engine.IO's protocol, and `2` an event of the main namespace in Socket.IO's. */
export const packetOfJson = (name: keyof ServerEvents, json: string): Packet =>
  Buffer.from(`42["${name}",${json}]`);

export const packet = <Name extends keyof ServerEvents>(
  name: Name,
  value: Parameters<ServerEvents[Name]>[0],
): Packet => packetOfJson(name, JSON.stringify(value));
