import type { leagueRouteSchemas } from '@baize/protocol';
import {
  deleteLeague,
  exportLeague,
  listLeagues,
  readPupilsBots,
  storeLeague,
} from '../../../operator/leagues/leagues.js';
import { Download } from '../download.js';
import type { StaffHandlers } from './handling.js';

export const leagueHandlers: Pick<StaffHandlers, keyof typeof leagueRouteSchemas> = {
  'GET /api/staff/class/bots': async (query, staff) => ({
    pupils: await readPupilsBots(staff, query.class, query.game),
  }),
  'GET /api/staff/leagues': async (query, { store }) => ({ leagues: await listLeagues(store, query.class) }),
  'POST /api/staff/leagues': (league, staff) => storeLeague(staff, league),
  'GET /api/staff/leagues/:id/results.csv': async ({ id }, { store }) => {
    const csv = await exportLeague(store, id);
    return typeof csv === 'string' ? new Download(`league-${id}.csv`, csv) : csv;
  },
  'POST /api/staff/leagues/delete': ({ id }, { store }) => deleteLeague(store, id).then(() => null),
};
