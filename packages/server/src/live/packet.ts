import type { ServerEvents } from '@baize/protocol';
import * as ws from 'ws';

/** An event as a whole WebSocket frame. It is encoded once, however many sockets it goes to. */
export type Packet = Buffer;

/** `ws` exports its framing, and its types leave that out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const WHOLE_TEXT = { fin: true, opcode: 1, mask: false };

export const frameOf = (text: string): Packet => Buffer.concat(Sender.frame(Buffer.from(text), WHOLE_TEXT));

/** `4` marks a message in Engine.IO's protocol, and `2` an event of the main namespace in Socket.IO's. */
export const packetOfJson = (name: keyof ServerEvents, json: string): Packet =>
  frameOf(`42["${name}",${json}]`);

export const packet = <Name extends keyof ServerEvents>(
  name: Name,
  value: Parameters<ServerEvents[Name]>[0],
): Packet => packetOfJson(name, JSON.stringify(value));
