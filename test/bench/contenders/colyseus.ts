import { PLAYERS, type Table } from '../load/table.js';
import { Wire } from '../load/wire.js';
import { type Crowdable, post, times } from './contender.js';
import { startDurableRedis, startProgram } from './programs.js';

const CODE = { join: 10, error: 11, state: 14, patch: 15 };

interface Reservation {
  room: { roomId: string; processId: string };
  sessionId: string;
}

export async function startColyseus({ stored = false } = {}): Promise<Crowdable> {
  const { encodeAction, newDecoder } = await import('../peers/colyseus-state.js');
  const redis = stored ? await startDurableRedis() : undefined;
  const program = await startProgram(
    new URL('../peers/colyseus.js', import.meta.url),
    redis ? [redis.url] : [],
  );
  const { port } = program;
  const roomIds = new Map<Table, string>();

  function enter(table: Table, { room, sessionId }: Reservation, reads = false): Promise<Wire> {
    const decoder = reads ? newDecoder() : null;
    const wire = new Wire(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`, table.fail);
    table.viewers.push(wire);
    return new Promise((resolve, reject) => {
      wire.onFrame = (bytes, start, end) => {
        const code = bytes[start];
        if (code === CODE.join) wire.send(Uint8Array.of(CODE.join));
        if (code === CODE.error) reject(new Error(bytes.toString('utf8', start, end)));
        if (code !== CODE.state && code !== CODE.patch) return;
        if (decoder) {
          decoder.decode(bytes.subarray(start, end), { offset: 1 });
          const { turnId: id, turnOf: position, stayMove: move, mayQuit, hands } = decoder.state;
          table.turn = id ? { id, position, move, mayQuit } : null;
          table.hands = hands;
        }
        if (code === CODE.patch) table.seen();
        else resolve(wire);
      };
    });
  }

  const join = async (table: Table, options: object) =>
    enter(table, await post(port, `/matchmake/joinById/${roomIds.get(table)}`, options));
  const addSpectators = async (table: Table, count: number) =>
    void (await times(count, () => join(table, {})));

  return {
    programs: [program],
    redis,
    addSpectators,
    async open(table, spectators) {
      const first = await post<Reservation>(port, '/matchmake/create/highlow', { seat: 0 });
      roomIds.set(table, first.room.roomId);
      const players = [await enter(table, first, true)];
      while (players.length < PLAYERS) players.push(await join(table, { seat: players.length }));
      await addSpectators(table, spectators);
      table.send = (seat, action) => players[seat].send(encodeAction(action));
    },
  };
}
