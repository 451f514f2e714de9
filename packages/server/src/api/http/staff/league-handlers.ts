import type { leagueRouteSchemas, LeagueRouteOutput } from '@baize/protocol';
import type { Failure } from '@baize/protocol';
import type { z } from 'zod';
import {
  deleteLeague,
  exportLeague,
  listLeagues,
  readPupilsBots,
  storeLeague,
} from '../../../operator/leagues/leagues.js';
import { Download } from '../download.js';
import type { Staff } from './handling.js';

type Schemas = typeof leagueRouteSchemas;
type LeagueHandlers = {
  [Name in keyof Schemas]: (
    input: z.output<Schemas[Name]>,
    staff: Staff,
  ) => Promise<(LeagueRouteOutput[Name] extends string ? Download : LeagueRouteOutput[Name]) | Failure>;
};

export const leagueHandlers: LeagueHandlers = {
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
