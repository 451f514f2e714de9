import type { ServerEvents } from '@baize/protocol';

/**
 * A Socket.IO event as it goes down the wire: a whole WebSocket frame (RFC 6455, section 5.2). It is encoded once,
 * however many sockets it goes to.
 */
export type Packet = Buffer;

const FINAL_TEXT_FRAME = 0x81;
/** In place of a length, these say that one follows in 16 or 64 bits. */
const LENGTH_16 = 126;
const LENGTH_64 = 127;

const headerBytes = (mark: number) => (mark === LENGTH_64 ? 10 : mark === LENGTH_16 ? 4 : 2);

export function packetOfJson(name: keyof ServerEvents, json: string): Packet {
  // Engine.IO's `4` marks a message, and Socket.IO's `2` an event in the main namespace.
  const text = `42["${name}",${json}]`;
  const length = Buffer.byteLength(text);
  const mark = length > 0xffff ? LENGTH_64 : Math.min(length, LENGTH_16);
  const frame = Buffer.allocUnsafe(headerBytes(mark) + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = mark;
  if (mark === LENGTH_16) frame.writeUInt16BE(length, 2);
  if (mark === LENGTH_64) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, headerBytes(mark));
  return frame;
}

export const packet = <Name extends keyof ServerEvents>(
  name: Name,
  value: Parameters<ServerEvents[Name]>[0],
): Packet => packetOfJson(name, JSON.stringify(value));

/** The same event as a message for Engine.IO, which adds its own mark and frame. */
export const messageOf = (encoded: Packet): string =>
  encoded.toString('utf8', headerBytes(encoded.readUInt8(1)) + 1);
