import type { Route } from '@baize/protocol';
import { handHistory, type HistoryFormat, refuse } from '@baize/rules';
import { findAccount, NO_SUCH_PLAYER } from '../../accounts/directory.js';
import { LOGIN_REQUIRED } from '../../accounts/sessions.js';
import { CLOSED_ROOM } from '../../accounts/strangers.js';
import {
  handsOfPlayer,
  handsOfTable,
  handsUnder,
  isContestTable,
  pageOfHands,
  readHand,
} from '../../queries/history.js';
import { ownEntriesAt, ownEntriesIn, writeOwnHands } from '../../queries/own-hands.js';
import { contestCodesOf } from '../../tables/open-contests.js';
import { refusalToFind, refusalToWatch } from '../../tables/access.js';
import { audienceOf } from '../../tables/audience.js';
import { loadTable } from '../../tables/stored-table.js';
import type { Services } from '../services.js';
import { Download } from './download.js';
import { type Handlers, readerOf, viewerOf, type Visitor } from './handling.js';

const NO_SUCH_HAND = refuse(
  'no_such_hand',
  'There is no record of that hand. It may be unfinished, or too old.',
);
const NOT_HOLDEM = refuse(
  'invalid_request.not_holdem',
  'Only a hand of hold’em can be written in that form.',
);
const NO_OWN_HANDS = refuse('no_such_hand.own', 'You have no hands of hold’em on record there.');
const EXTENSIONS = { phh: { one: 'phh', many: 'phhs' }, pokerstars: { one: 'txt', many: 'txt' } };

type HandRoute = Extract<Route, `GET /api/hands${string}` | `${string}/${HistoryFormat}`>;

export function handHandlersFor({ store, throttles, contests }: Services): Pick<Handlers, HandRoute> {
  /** Whether it is a private table that the visitor may watch. */
  async function isInvited(tableId: string, visitor: Visitor, invite?: string): Promise<boolean> {
    const viewerId = viewerOf(visitor);
    const { table } = await loadTable(store, tableId, []);
    if (!table?.state.options.private) return false;
    return !refusalToFind(table, viewerId, invite) && !refusalToWatch(audienceOf(table.state), viewerId);
  }

  const isShutOut = async (tableId: string | undefined, visitor: Visitor, invite?: string) =>
    visitor.isStranger &&
    !(tableId && ((await isContestTable(store, tableId)) || (await isInvited(tableId, visitor, invite))));

  async function findHand(id: string, visitor: Visitor, invite?: string) {
    const record = await readHand(store, id, viewerOf(visitor));
    return (await isShutOut(record?.tableId, visitor, invite)) ? CLOSED_ROOM : (record ?? NO_SUCH_HAND);
  }

  const oneHand =
    (format: HistoryFormat) =>
    async ({ id, invite }: { id: string; invite?: string | undefined }, visitor: Visitor) => {
      const record = await findHand(id, visitor, invite);
      if ('ok' in record) return record;
      if (record.game !== 'holdem') return NOT_HOLDEM;
      return new Download(
        `hand-${id}.${EXTENSIONS[format].one}`,
        handHistory(format, record, viewerOf(visitor)),
      );
    };

  function ownHands(
    format: HistoryFormat,
    visitor: Visitor,
    name: string,
    find: (accountId: string) => Promise<string[]>,
  ) {
    const accountId = viewerOf(visitor);
    if (!accountId) return LOGIN_REQUIRED;
    return throttles.exports.join(accountId, async () => {
      const text = await writeOwnHands(store, await find(accountId), accountId, format);
      return text ? new Download(`${name}.${EXTENSIONS[format].many}`, text) : NO_OWN_HANDS;
    });
  }

  const atTable =
    (format: HistoryFormat) =>
    ({ id }: { id: string }, visitor: Visitor) =>
      ownHands(format, visitor, `table-${id}`, (accountId) => ownEntriesAt(store, id, accountId));

  // Only an account's own contests are read, so this is no way to guess at codes.
  const inContest =
    (format: HistoryFormat) =>
    ({ code }: { code: string }, visitor: Visitor) =>
      ownHands(format, visitor, `contest-${code}`, async (accountId) => {
        const isOwn = (await contestCodesOf(store, accountId)).includes(code);
        const state = isOwn ? (await contests.read(code)).state : null;
        return state ? ownEntriesIn(store, state, accountId) : [];
      });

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
      const index = handsOf(store, scope, viewerOf(visitor));
      return throttles.historyReads.join(readerOf(visitor), () => pageOfHands(store, index, paging));
    },
    'GET /api/hands/:id': ({ id, invite }, visitor) => findHand(id, visitor, invite),
    'GET /api/hands/:id/phh': oneHand('phh'),
    'GET /api/hands/:id/pokerstars': oneHand('pokerstars'),
    'GET /api/me/tables/:id/phh': atTable('phh'),
    'GET /api/me/tables/:id/pokerstars': atTable('pokerstars'),
    'GET /api/me/contests/:code/phh': inContest('phh'),
    'GET /api/me/contests/:code/pokerstars': inContest('pokerstars'),
  };
}
