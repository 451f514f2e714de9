import { connectSocketIo } from '../load/socket-io.js';
import { openTurnOf, PLAYERS } from '../load/table.js';
import { type Contender, post, times } from './contender.js';
import { startProgram } from './programs.js';

interface State {
  _stateID: number;
  G: { turn: Parameters<typeof openTurnOf>[0] | null; hands: number };
}

export async function startBoardgameIo(): Promise<Contender> {
  const program = await startProgram(new URL('../peers/boardgame-io.js', import.meta.url));
  const { port } = program;
  return {
    programs: [program],
    async open(table, spectators) {
      const { matchID } = await post<{ matchID: string }>(port, '/games/highlow/create', {
        numPlayers: PLAYERS,
      });
      let stateID = 0;
      const viewers = await times(PLAYERS + spectators, async (viewer) => {
        const playerID = viewer < PLAYERS ? String(viewer) : null;
        const { playerCredentials: credentials } = playerID
          ? await post<Record<string, string>>(port, `/games/highlow/${matchID}/join`, {
              playerID,
              playerName: 'p',
            })
          : { playerCredentials: undefined };
        let onSync = () => {};
        const client = await connectSocketIo(port, {
          namespace: 'highlow',
          onLost: table.fail,
          onEvent(name, decode) {
            if (name === 'sync') onSync();
            if (name !== 'update') return;
            if (viewer === 0) {
              const { _stateID, G } = decode()[1] as State;
              stateID = _stateID;
              table.turn = G.turn && openTurnOf(G.turn);
              table.hands = G.hands;
            }
            table.seen();
          },
        });
        client.emit('sync', matchID, playerID, credentials, PLAYERS);
        await new Promise<void>((resolve) => (onSync = resolve));
        table.viewers.push(client);
        return { client, playerID, credentials };
      });
      table.send = (seat, action) => {
        const { client, playerID, credentials } = viewers[seat];
        const payload = { type: 'act', args: [action], playerID, credentials };
        client.emit('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, playerID);
      };
    },
  };
}
