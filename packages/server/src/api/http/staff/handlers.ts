import type { Failure, RouteInput, StaffRoute, StaffRouteOutput } from '@baize/protocol';
import { findPeople } from '../../../operator/people.js';
import { type Operator, readStaffLog } from '../../../operator/staff-log.js';
import type { Services } from '../../services.js';

export type Staff = Required<Operator>;
export type StaffHandlers = {
  [Name in StaffRoute]: (input: RouteInput<Name>, staff: Staff) => Promise<StaffRouteOutput[Name] | Failure>;
};

/** What each route under `/api/staff/` does. The router has checked the caller's role. */
export function staffHandlersFor({ store }: Services): StaffHandlers {
  return {
    'GET /api/staff/people': (query) => findPeople(store, query),
    'GET /api/staff/log': ({ before }) => readStaffLog(store, before),
  };
}
