// boardgame.io with its in-memory store. It sends each viewer the whole of their view for each action.
import { createRequire } from 'node:module';
import { viewTable } from '@baize/rules';
import { act, announce, newTable, playerIdAt } from './table-in-memory.js';

const require = createRequire(import.meta.url);
const { ActivePlayers } = require('boardgame.io/core');
const { Server, SocketIO } = require('boardgame.io/server');

/** Immer would wrap every object that the rules read, and freeze what they make. It leaves a class alone. */
class Opaque {
  constructor(table) {
    this.table = table;
  }
}

/** Only what a player needs to play on: no seeds' history, options, tally or list of past moves. */
function playerView({ G, playerID }) {
  const { seats, hand, next } = viewTable(G.game.table.state, playerIdAt(playerID));
  return {
    hands: next ? next.number - 1 : hand.number - 1,
    commitment: (next ?? hand).commitment,
    seats: seats.map(({ name, ready, seed }) => ({ name, ready, seed })),
    players: hand?.players.map(({ chips, stake, status, cards }) => ({ chips, stake, status, cards })),
    turn: hand?.turn ?? null,
    result: hand?.result,
  };
}

const highlow = {
  name: 'highlow',
  disableUndo: true,
  setup: () => ({ game: new Opaque(newTable('table')) }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move({ G, playerID }, action) {
        const { state, chips } = G.game.table;
        const table = { state, chips: { ...chips } };
        act(table, playerID, action);
        return { game: new Opaque(table) };
      },
    },
  },
  playerView,
};

const transport = new SocketIO({ socketOpts: { transports: ['websocket'], perMessageDeflate: false } });
const server = Server({ games: [highlow], origins: false, transport });
// `run` has no setting for the address, and would listen on all of them.
server.app.listen = (port, ready) => server.app.server.listen(port, '127.0.0.1', ready);
announce((await server.run(0)).appServer);
