import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type NetConnectOpts, type Socket } from 'node:net';

export type Direction = 'toServer' | 'toClient';
export type Proxy = Awaited<ReturnType<typeof startProxy>>;

const BOTH: Direction[] = ['toServer', 'toClient'];
const UPGRADE = /^upgrade: websocket\r$/im;
const MAX_LOGGED = 10_000;

/** The first WebSocket frame in `bytes`, or null until all of it is there. */
function readFrame(bytes: Buffer): { length: number; text: string } | null {
  if (bytes.length < 2) return null;
  const short = bytes[1] & 0x7f;
  const maskAt = short === 127 ? 10 : short === 126 ? 4 : 2;
  const masked = bytes[1] > 0x7f;
  const start = maskAt + (masked ? 4 : 0);
  if (bytes.length < start) return null;
  const size =
    short === 127 ? Number(bytes.readBigUInt64BE(2)) : short === 126 ? bytes.readUInt16BE(2) : short;
  if (bytes.length < start + size) return null;
  const payload = bytes.subarray(start, start + size);
  const plain = masked ? payload.map((byte, index) => byte ^ bytes[maskAt + (index % 4)]) : payload;
  return { length: start + size, text: Buffer.from(plain).toString() };
}

/** Cuts a stream into pieces: whole frames once it has become a WebSocket, otherwise the chunks as they come. */
export function splitter(take: (bytes: Buffer, text: string) => void): (chunk: Buffer) => void {
  let frames: Buffer | null = null;
  return (chunk) => {
    if (frames) frames = Buffer.concat([frames, chunk]);
    else if (UPGRADE.test(chunk.toString('latin1'))) {
      const end = chunk.indexOf('\r\n\r\n') + 4;
      frames = chunk.subarray(end);
      take(chunk.subarray(0, end), '');
    } else return take(chunk, chunk.toString());
    for (let frame; (frame = readFrame(frames)); frames = frames.subarray(frame.length)) {
      take(frames.subarray(0, frame.length), frame.text);
    }
  };
}

/**
 * A bad network on loopback, in front of a server or a Redis that the test started. The target is a URL
 * (`http://` or `redis://`) or what `net.connect` takes.
 */
export async function startProxy(target: string | NetConnectOpts) {
  const sockets = new Set<Socket>();
  const held = new Map<Direction, (() => void)[]>();
  const deaf = new WeakSet<Socket>();
  const traps = new Set<{ direction: Direction; pattern: RegExp; sprung(text: string): void }>();
  const seen: Record<Direction, string[]> = { toServer: [], toClient: [] };
  let refusing = false;
  let dropping = false;
  let upgrades: 'pass' | 'strip' | 'refuse' = 'pass';

  function relay(from: Socket, to: Socket, direction: Direction) {
    const inTurn = (action: () => void) => {
      if (!deaf.has(from) && !held.get(direction)?.push(action)) action();
    };
    sockets.add(from.setNoDelay());
    if (dropping) deaf.add(from);
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      inTurn(() => to.end());
    });
    from.on(
      'data',
      splitter((bytes, text) => {
        if (seen[direction].push(text) > MAX_LOGGED) seen[direction].shift();
        if (upgrades !== 'pass' && UPGRADE.test(bytes.toString('latin1'))) {
          if (upgrades === 'refuse') return void from.destroy();
          bytes = Buffer.from(
            bytes.toString('latin1').replace(/^(upgrade|connection): .*\r\n/gim, ''),
            'latin1',
          );
        }
        const trap = [...traps].find((each) => each.direction === direction && each.pattern.test(text));
        if (!trap) return inTurn(() => to.write(bytes));
        traps.delete(trap);
        trap.sprung(text);
      }),
    );
  }

  const server = createServer((client) => {
    if (refusing) return void client.destroy();
    const upstream = connect(
      typeof target === 'string'
        ? { host: new URL(target).hostname, port: Number(new URL(target).port) }
        : target,
    );
    relay(client, upstream, 'toServer');
    relay(upstream, client, 'toClient');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const cut = () => sockets.forEach((socket) => socket.destroy());

  return {
    port,
    url: `${typeof target === 'string' ? new URL(target).protocol : 'tcp:'}//127.0.0.1:${port}`,
    /** What has reached the proxy, lost or not: a WebSocket's messages one by one, other traffic in chunks. */
    seen,
    /** Breaks every connection. New ones work. */
    cut,
    /** Breaks every connection, and each new one until `up`. */
    down() {
      refusing = true;
      cut();
    },
    /** Drops every byte until `up`, without a word to either side. The connections of that time stay dead. */
    drop() {
      dropping = true;
      sockets.forEach((socket) => deaf.add(socket));
    },
    up() {
      refusing = dropping = false;
    },
    /** Takes the upgrade out of requests for a WebSocket, as nginx does unless told, or refuses them, as a filter does. */
    treatUpgrades(way: typeof upgrades) {
      upgrades = way;
    },
    /** The open connections stay open but carry nothing ever again, as when a phone changes network. */
    silence() {
      sockets.forEach((socket) => deaf.add(socket));
    },
    /** Keeps traffic back, that of new connections too, until `release`. */
    hold(...directions: Direction[]) {
      for (const direction of directions.length > 0 ? directions : BOTH) {
        held.set(direction, held.get(direction) ?? []);
      }
    },
    release() {
      const actions = [...held.values()].flat();
      held.clear();
      for (const action of actions) action();
    },
    /** Loses the next message that matches, and resolves with it. */
    lose: (direction: Direction, pattern: RegExp) =>
      new Promise<string>((sprung) => traps.add({ direction, pattern, sprung })),
    /** Sends new connections elsewhere. */
    retarget(next: string | NetConnectOpts) {
      target = next;
    },
    async stop() {
      const closed = once(server.close(), 'close');
      cut();
      await closed;
    },
  };
}
