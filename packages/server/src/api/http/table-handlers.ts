import type { Route } from '@baize/protocol';
import { viewTable } from '@baize/rules';
import { CLOSED_ROOM, isOpenToStrangers } from '../../accounts/strangers.js';
import { readLobby, readOwnTables } from '../../queries/listings.js';
import { tallyCsv } from '../../queries/tally.js';
import { NO_SUCH_TABLE, refusalToFind, refusalToWatch } from '../../tables/access.js';
import { audienceOf } from '../../tables/audience.js';
import { listingOf } from '../../tables/listing.js';
import { loadTable } from '../../tables/stored-table.js';
import type { Services } from '../services.js';
import { Download } from './download.js';
import { type Handlers, own, viewerOf, type Visitor } from './handling.js';

export function tableHandlersFor({
  store,
}: Services): Pick<Handlers, Extract<Route, `GET /api/tables${string}` | 'GET /api/me/tables'>> {
  async function findTable(tableId: string, visitor: Visitor, invite?: string) {
    const { table } = await loadTable(store, tableId, []);
    if (!table) return NO_SUCH_TABLE;
    if (visitor.isStranger && !isOpenToStrangers(audienceOf(table.state))) return CLOSED_ROOM;
    return refusalToFind(table, viewerOf(visitor), invite) ?? table;
  }

  return {
    'GET /api/me/tables': own((caller) => readOwnTables(store, caller.account.id)),
    'GET /api/tables': ({ game, offset }) => readLobby(store, game, offset),
    'GET /api/tables/:id': async ({ id, invite }, visitor) => {
      const table = await findTable(id, visitor, invite);
      return 'ok' in table ? table : listingOf(table.state).summary;
    },
    'GET /api/tables/:id/csv': async ({ id, invite }, visitor) => {
      const table = await findTable(id, visitor, invite);
      if ('ok' in table) return table;
      return (
        refusalToWatch(audienceOf(table.state), viewerOf(visitor)) ??
        new Download(`table-${id}.csv`, tallyCsv(viewTable(table.state, null)))
      );
    },
  };
}
