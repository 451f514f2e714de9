// Colyseus with a room for each table, and a patch for each action. Given a Redis URL, it is the stored form.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { applyEvent, MESSAGE, newState } from './colyseus-state.js';
import { act, announce, newTable } from './table-in-memory.js';
import { connect } from './table-in-redis.js';

function openInMemory(id, show) {
  const table = newTable(id);
  return {
    people: table.state.seats,
    act(seat, action) {
      const { events, secrets } = act(table, seat, action);
      show(events, secrets);
    },
  };
}

const redisUrl = process.argv[2];
const open = redisUrl ? connect(redisUrl) : openInMemory;

class HighLowRoom extends Room {
  patchRate = null;
  #clientOf = new Map();

  onCreate() {
    this.table = open(this.roomId, (events, secrets) => this.#show(events, secrets));
    this.state = newState(this.table.people.map(({ name }) => name));
    this.onMessage(MESSAGE.act, (client, action) => this.table.act(client.userData, action));
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    if (seat !== undefined) this.#clientOf.set(this.table.people[seat].playerId, client);
  }

  /** A face-down card goes as a message. A StateView would have every patch encoded again for each player. */
  #show(events, secrets) {
    for (const { playerId, card } of secrets) this.#clientOf.get(playerId).send(MESSAGE.card, card);
    for (const event of events) applyEvent(this.state, event);
    this.broadcastPatch();
  }
}

// Pings come as seldom as Socket.IO's, not every three seconds.
const transport = new WebSocketTransport({ pingInterval: 25_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('highlow', HighLowRoom);
await server.listen(0, '127.0.0.1', 4096);
announce(transport.server);
