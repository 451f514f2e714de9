import type { Route } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { findAccount, NO_SUCH_PLAYER } from '../../accounts/directory.js';
import { CLOSED_ROOM } from '../../accounts/strangers.js';
import {
  handsOfPlayer,
  handsOfTable,
  handsUnder,
  isContestTable,
  pageOfHands,
  readHand,
} from '../../queries/history.js';
import { refusalToFind, refusalToWatch } from '../../tables/access.js';
import { audienceOf } from '../../tables/audience.js';
import { loadTable } from '../../tables/stored-table.js';
import type { Services } from '../services.js';
import { type Handlers, readerOf, type Visitor } from './handling.js';

const NO_SUCH_HAND = refuse(
  'no_such_hand',
  'There is no record of that hand. It may be unfinished, or too old.',
);

export function handHandlersFor({
  store,
  throttles,
}: Services): Pick<Handlers, Extract<Route, `GET /api/hands${string}`>> {
  /** Whether it is a private table that the visitor may watch. */
  async function isInvited(tableId: string, { caller }: Visitor, invite?: string): Promise<boolean> {
    const viewerId = caller?.account.id ?? null;
    const { table } = await loadTable(store, tableId, []);
    if (!table?.state.options.private) return false;
    return !refusalToFind(table, viewerId, invite) && !refusalToWatch(audienceOf(table.state), viewerId);
  }

  const isShutOut = async (tableId: string | undefined, visitor: Visitor, invite?: string) =>
    visitor.isStranger &&
    !(tableId && ((await isContestTable(store, tableId)) || (await isInvited(tableId, visitor, invite))));

  async function findHand(id: string, visitor: Visitor, invite?: string) {
    const record = await readHand(store, id);
    return (await isShutOut(record?.tableId, visitor, invite)) ? CLOSED_ROOM : (record ?? NO_SUCH_HAND);
  }

  return {
    'GET /api/hands': async ({ player, table: tableId, invite, ...paging }, visitor) => {
      if (await isShutOut(tableId, visitor, invite)) return CLOSED_ROOM;
      const scope = player ? (await findAccount(store, player))?.account.id : tableId;
      if (!scope) return NO_SUCH_PLAYER;
      const handsOf = player
        ? handsOfPlayer
        : (await isInvited(scope, visitor, invite))
          ? handsUnder
          : handsOfTable;
      const index = handsOf(store, scope, visitor.caller?.account.id ?? null);
      return throttles.historyReads.join(readerOf(visitor), () => pageOfHands(store, index, paging));
    },
    'GET /api/hands/:id': ({ id, invite }, visitor) => findHand(id, visitor, invite),
  };
}
