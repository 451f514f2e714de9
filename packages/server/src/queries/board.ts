import { BOARD_PAGE, type BoardName, type BoardPage, type PlacedStanding } from '@baize/protocol';
import type { StoredAccount } from '../accounts/account.js';
import { peopleRange, UNRANKED } from '../accounts/people-index.js';
import { readSeason } from '../contests/season.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { standingOf } from './leaderboard.js';

const READ_BOARD = loadScript('read-board');

type Line = [account: string, amount: string, place: number, offset: number];

const placed = ([account, amount, place]: Line): PlacedStanding => ({
  place,
  ...standingOf(JSON.parse(account) as StoredAccount, Number(amount)),
});

/** A page of a board, with the viewer's own line wherever that stands. */
export async function readBoard(
  store: Store,
  board: BoardName,
  offset = 0,
  viewerId = '',
): Promise<BoardPage> {
  const args = [board, offset, BOARD_PAGE, viewerId, ...peopleRange(UNRANKED)];
  const [[total, lines, [own]], season] = await Promise.all([
    store.run<[number, Line[], Line[]]>(READ_BOARD, args),
    readSeason(store),
  ]);
  return { standings: lines.map(placed), total, me: own ? { ...placed(own), offset: own[3] } : null, season };
}
