import type { Season } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { Refused } from '../../base/failures.js';
import { MAX_STAFF_LOG_ENTRIES } from '../../base/limits.js';
import { readSeason } from '../../contests/season.js';
import { readBoard } from '../../queries/board.js';
import { loadScript } from '../../redis/script.js';
import { logEntry, type Operator } from './staff-log.js';

const END_SEASON = loadScript('end-season');
const PLACES_IN_LOG = 3;

/** Empties the season table. An empty one is refused, so a request that is sent twice starts one season. */
export async function startSeason(room: Operator): Promise<Season> {
  const { standings, season } = await readBoard(room.store, 'season');
  if (season.contests === 0)
    throw new Refused(
      refuse('invalid_request.emptySeason', 'Season {number} has no result yet, so it goes on.', {
        number: season.number,
      }),
    );
  const winners = standings
    .filter(({ place }) => place <= PLACES_IN_LOG)
    .map(({ place, displayName, amount }) => `${place}. ${displayName} (${amount})`);
  const detail = `Season ${season.number} ended: ${winners.join(', ')}`;
  const entry = logEntry(room, 'startSeason', `Season ${season.number + 1}`, detail);
  await room.store.write(END_SEASON, [season.number, new Date().toISOString(), entry, MAX_STAFF_LOG_ENTRIES]);
  return readSeason(room.store);
}
