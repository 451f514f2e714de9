import { connectSocketIo } from '../load/socket-io.js';
import { PLAYERS, type Table } from '../load/table.js';
import { type Crowdable, times } from './contender.js';
import { startProgram } from './programs.js';

export async function startBareSocketIo(): Promise<Crowdable> {
  const program = await startProgram(new URL('../peers/bare-socket-io.js', import.meta.url));

  async function join(table: Table, seat: number | null) {
    const client = await connectSocketIo(program.port, {
      auth: { tableId: `table${table.index}`, seat },
      onLost: table.fail,
      onEvent(name, decode) {
        if (name !== 'update') return;
        if (seat === 0) table.follow(decode()[0] as []);
        table.seen();
      },
    });
    table.viewers.push(client);
    return client;
  }
  const addSpectators = async (table: Table, count: number) =>
    void (await times(count, () => join(table, null)));

  return {
    programs: [program],
    addSpectators,
    async open(table, spectators) {
      const players = await times(PLAYERS, (seat) => join(table, seat));
      await addSpectators(table, spectators);
      table.send = (seat, action) => players[seat].emit('act', action);
    },
  };
}
