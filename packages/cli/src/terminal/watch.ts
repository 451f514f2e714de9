import { connect } from '@baize/client';
import type { TableAddress } from './address.js';
import { Narrator } from './narrator.js';
import { describeTable } from './table-news.js';
import { followConnection, isRefusal, screenOf, type Terminal } from './visit.js';

/** `baize watch`: tells a table's play until the table closes. It needs no account and reads no input. */
export async function watch(url: string, { id, invite }: TableAddress, terminal: Terminal): Promise<void> {
  const { stop } = terminal;
  const screen = screenOf(terminal);
  const room = await stop.race(connect(url));
  const unfollow = followConnection(room, url, screen, terminal);
  try {
    const table = await stop.race(room.watch(id, { invite }));
    screen.say(...describeTable(table.view));
    new Narrator(room, table, screen);
    await stop.race(table.until(() => false)).catch((error: unknown) => {
      if (!isRefusal(error, 'no_such_table')) throw error;
      screen.say('The table has closed.');
    });
  } finally {
    unfollow();
    room.close();
  }
}
