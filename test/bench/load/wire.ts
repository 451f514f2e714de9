import { connect, type Socket } from 'node:net';

// The load generator shares its cores with what it measures, so its WebSocket client does the least that works:
// all sockets read into one buffer, and a frame is only decoded if somebody needs it.

const READ_BUFFER = Buffer.allocUnsafe(256 * 1024);
const OPCODE = { text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

/** As many as a browser sends, since a server may keep them. */
const HEADERS = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Pragma: no-cache',
  'Cache-Control: no-cache',
  'User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  'Accept-Encoding: gzip, deflate, br, zstd',
  'Accept-Language: en-GB,en;q=0.9',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: YmFpemUgYmVuY2htYXJrIQ==',
  'Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits',
].join('\r\n');

/** The payload is `bytes[start..end]`, and is gone once the call returns. */
export type OnFrame = (bytes: Buffer, start: number, end: number) => void;

export class Wire {
  onFrame: OnFrame = () => {};
  readonly #socket: Socket;
  #unread: Buffer | null = null;
  #isUpgraded = false;

  constructor(
    port: number,
    path: string,
    private readonly onLost: (error: Error) => void,
  ) {
    const callback = (length: number) => (this.#read(length), true);
    this.#socket = connect({
      port,
      host: '127.0.0.1',
      noDelay: true,
      onread: { buffer: READ_BUFFER, callback },
    });
    this.#socket.on('error', onLost);
    this.#socket.on('end', () => onLost(new Error('The server closed a connection.')));
    this.#socket.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nOrigin: http://127.0.0.1:${port}\r\n${HEADERS}\r\n\r\n`,
    );
  }

  send(payload: string | Uint8Array, opcode = typeof payload === 'string' ? OPCODE.text : OPCODE.binary) {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const maskAt = bytes.length < 126 ? 2 : 4;
    const frame = Buffer.allocUnsafe(maskAt + 4 + bytes.length);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | Math.min(bytes.length, 126);
    if (maskAt === 4) frame.writeUInt16BE(bytes.length, 2);
    // A mask of zeros would spare the server work that a browser makes it do.
    frame.writeUInt32BE(0x5a5a5a5a, maskAt);
    for (let index = 0; index < bytes.length; index++) frame[maskAt + 4 + index] = bytes[index] ^ 0x5a;
    this.#socket.write(frame);
  }

  close() {
    this.#socket.destroy();
  }

  #read(length: number) {
    const bytes = this.#unread ? Buffer.concat([this.#unread, READ_BUFFER.subarray(0, length)]) : READ_BUFFER;
    const size = this.#unread ? bytes.length : length;
    let at = this.#isUpgraded ? 0 : this.#skipResponse(bytes.subarray(0, size));
    while (this.#isUpgraded && at + 2 <= size) {
      const short = bytes[at + 1];
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > size) break;
      const end =
        start +
        (short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6));
      if (end > size) break;
      const opcode = bytes[at] & 0x0f;
      if (opcode === OPCODE.ping) this.send(bytes.subarray(start, end), OPCODE.pong);
      else if (opcode === OPCODE.close) this.onLost(new Error('The server closed a connection.'));
      else this.onFrame(bytes, start, end);
      at = end;
    }
    this.#unread = at < size ? Buffer.from(bytes.subarray(at, size)) : null;
  }

  #skipResponse(bytes: Buffer): number {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    const status = bytes.toString('latin1', 0, bytes.indexOf('\r\n'));
    this.#isUpgraded = status.includes(' 101 ');
    if (!this.#isUpgraded) this.onLost(new Error(`A connection was refused: ${status}`));
    return end + 4;
  }
}
