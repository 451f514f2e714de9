import { checkBackups } from '../../../operator/backup/daily.js';
import { endContest, listOpenContests } from '../../../operator/staff/contests.js';
import { booksChecker, checkPlayersFiles, checkRedis } from '../../../operator/staff/health.js';
import { findPeople } from '../../../operator/staff/people.js';
import {
  announce,
  deleteChatLine,
  readRecentChat,
  setSwitches,
} from '../../../operator/staff/room-changes.js';
import { readStaffLog } from '../../../operator/staff/staff-log.js';
import { closeTable, listOpenTables, renameTable } from '../../../operator/staff/tables.js';
import { runStoredCommands } from '../../../tables/stored-commands.js';
import type { Services } from '../../services.js';
import { exportContest } from '../contest-export.js';
import { classHandlersFor } from './class-handlers.js';
import type { StaffHandlers } from './handling.js';
import { leagueHandlers } from './league-handlers.js';
import { readOnline } from './online.js';
import { peopleHandlersFor } from './people-handlers.js';

/** What each route under `/api/staff/` does. The router has checked the caller's role. */
export function staffHandlersFor(node: Services): StaffHandlers {
  const { store, settings, census, heartbeat, tables, contests } = node;
  const checkBooks = booksChecker(store);

  /** Answers once the tables and contests have obeyed, so that the next list shows it. */
  async function done(change: Promise<void>): Promise<null> {
    await change;
    // The commands are stored, and run in any case.
    await runStoredCommands(store, tables, contests).catch(() => undefined);
    return null;
  }

  return {
    ...peopleHandlersFor(node),
    ...classHandlersFor(node),
    ...leagueHandlers,
    'GET /api/staff/online': ({ after }) => readOnline(node, after),
    'GET /api/staff/health': async () => {
      const [books, { reports, silent }, backups] = await Promise.all([
        checkBooks(),
        census.take(),
        checkBackups(store, settings),
      ]);
      return {
        checks: [
          { name: 'books', ...books },
          {
            name: 'playersFile',
            ...checkPlayersFiles(reports.map(({ playersFile }) => playersFile)),
          },
          { name: 'redis', ...(await checkRedis(store, heartbeat.trouble, silent)) },
          ...(backups ? [{ name: 'backups' as const, ...backups }] : []),
        ],
      };
    },
    'GET /api/staff/tables': ({ search, offset }) => listOpenTables(store, search, offset),
    'POST /api/staff/tables/close': ({ tableId }, staff) => done(closeTable(staff, tableId)),
    'POST /api/staff/tables/rename': ({ tableId, name }, staff) => done(renameTable(staff, tableId, name)),
    'GET /api/staff/contests': ({ offset }) => listOpenContests(store, offset),
    'POST /api/staff/contests/end': ({ code }, staff) => done(endContest(staff, code)),
    'GET /api/staff/contest/results.csv': ({ code }) => exportContest(node, code),
    'GET /api/staff/chat': () => readRecentChat(store),
    'POST /api/staff/chat/delete': ({ tableId, lineId }, staff) =>
      done(deleteChatLine(staff, tableId, lineId)),
    'PATCH /api/staff/switches': (wanted, staff) => done(setSwitches(staff, settings, wanted)),
    'POST /api/staff/announcement': ({ text, minutes }, staff) => done(announce(staff, text, minutes)),
    'GET /api/staff/people': (query) => findPeople(store, query),
    'GET /api/staff/log': ({ before }) => readStaffLog(store, before),
  };
}
