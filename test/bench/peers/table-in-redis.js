// The durable Colyseus stores its tables with Baize's own code: the same script, batches, ledger and history.
// It runs none of the rest: no validation, rate limit, heartbeat, pulse, presence or players file.
import { admitGuest } from '../../../packages/server/dist/accounts/log-in.js';
import { callerOf } from '../../../packages/server/dist/accounts/sessions.js';
import { createLog, DEFAULT_SETTINGS, parseRedisUrl } from '../../../packages/server/dist/index.js';
import { Metrics } from '../../../packages/server/dist/base/metrics.js';
import { RoomClock } from '../../../packages/server/dist/redis/room-clock.js';
import { Store } from '../../../packages/server/dist/redis/store.js';
import { Tables } from '../../../packages/server/dist/tables/tables.js';
import { limits, options } from './table-in-memory.js';

const NO_SECRETS = [];

function insist(reply) {
  if (!reply.ok) throw new Error(reply.message);
}

export async function connect(url) {
  const store = await Store.open({
    address: parseRedisUrl(url),
    prefix: 'baize:',
    timeoutMs: 10_000,
    waitReplicas: 0,
  });
  const clock = new RoomClock();
  clock.set(Date.now());
  const rooms = new Map();
  const tables = new Tables({
    ...{ nodeId: 'colyseus', store, clock, limits, log: createLog('warn'), metrics: new Metrics() },
    deliver({ heading, events }) {
      rooms.get(heading.tableId)?.(events, heading.secrets ?? NO_SECRETS);
      return true;
    },
  });

  async function newPlayer() {
    const sources = {
      store,
      settings: { ...DEFAULT_SETTINGS, limits },
      throttles: { accounts: { take() {} } },
    };
    const { token } = await admitGuest(sources, undefined, '');
    const { account, sessionId } = await callerOf(store, token, limits.sessionMs);
    return { by: { playerId: account.id, name: account.login }, sessionId };
  }

  return async function open(tableId, show) {
    const players = await Promise.all(Array.from({ length: options.seats }, newPlayer));
    insist(await tables.order(tableId, { type: 'open', options, by: players[0].by }));
    for (const [seat, { by }] of players.entries())
      insist(await tables.order(tableId, { type: 'sit', seat, by }));
    rooms.set(tableId, show);
    return {
      people: players.map(({ by }) => by),
      act(seat, action) {
        const { by, sessionId } = players[seat];
        const origin = { id: `${by.playerId}:${action.id}`, session: sessionId };
        tables.submit(tableId, { order: Object.assign(action, { by }), origin, done: insist });
      },
    };
  };
}
