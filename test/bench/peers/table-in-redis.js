// Colyseus made durable as its users would do it: for each action one MULTI with the table's state, the balances,
// a ledger entry if chips moved and any finished hand, awaited before the patch goes out.
import { Redis } from 'ioredis';
import { act, newTable } from './table-in-memory.js';

export function connect(url) {
  const redis = new Redis(url);
  return function open(id, show) {
    const table = newTable(id);
    return {
      people: table.state.seats,
      async act(seat, action) {
        const { state, events, secrets, transfers, record } = act(table, seat, action);
        const multi = redis
          .multi()
          .set(`table:${id}`, JSON.stringify(state))
          .hset(`chips:${id}`, table.chips);
        if (transfers.length > 0) multi.xadd('ledger', '*', 'transfers', JSON.stringify(transfers));
        if (record) multi.hset('hands', record.id, JSON.stringify(record));
        for (const [error] of await multi.exec()) if (error) throw error;
        show(events, secrets);
      },
    };
  };
}
