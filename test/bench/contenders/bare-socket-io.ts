import { connectSocketIo } from '../load/socket-io.js';
import { PLAYERS } from '../load/table.js';
import { type Contender, times } from './contender.js';
import { startProgram } from './programs.js';

export async function startBareSocketIo(): Promise<Contender> {
  const program = await startProgram(new URL('../peers/bare-socket-io.js', import.meta.url));
  return {
    programs: [program],
    async open(table, spectators) {
      const viewers = await times(PLAYERS + spectators, (viewer) =>
        connectSocketIo(program.port, {
          auth: { tableId: `table${table.index}`, seat: viewer < PLAYERS ? viewer : null },
          onLost: table.fail,
          onEvent(name, decode) {
            if (name !== 'update') return;
            if (viewer === 0) table.follow(decode()[0] as []);
            table.seen();
          },
        }),
      );
      table.viewers.push(...viewers);
      table.send = (seat, action) => viewers[seat].emit('act', action);
    },
  };
}
