// Socket.IO with tables in memory: no log-in, validation or store. One packet goes to each viewer for each action.
import { createServer } from 'node:http';
import { eventsFor, viewTable } from '@baize/rules';
import { Server } from 'socket.io';
import { act, announce, newTable, playerIdAt } from './table-in-memory.js';

const httpServer = createServer();
const io = new Server(httpServer, { transports: ['websocket'], serveClient: false });
const tables = new Map();

io.on('connection', (socket) => {
  const { tableId, seat } = socket.handshake.auth;
  if (!tables.has(tableId)) tables.set(tableId, { ...newTable(tableId), viewers: new Map() });
  const table = tables.get(tableId);
  table.viewers.set(socket, playerIdAt(seat));
  socket.join(tableId);
  socket.emit('snapshot', viewTable(table.state, playerIdAt(seat)));
  socket.on('disconnect', () => table.viewers.delete(socket));
  socket.on('act', (action) => {
    const { events, secrets } = act(table, seat, action);
    if (secrets.length === 0) return void io.to(tableId).emit('update', events);
    for (const [viewer, playerId] of table.viewers)
      viewer.emit('update', eventsFor(events, secrets, playerId));
  });
});

httpServer.listen(0, '127.0.0.1', () => announce(httpServer));
