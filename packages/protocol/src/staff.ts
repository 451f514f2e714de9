import { z } from 'zod';
import * as field from './fields.js';
import type { PeoplePage, StaffLogPage } from './staff-resources.js';

/** Where a page starts: an earlier page's `next`. */
const cursor = (pattern: RegExp) => z.string().max(600).regex(pattern, "must be an earlier page's next");

/** The routes of the staff console. The server refuses them to everyone else, before it reads their input. */
export const staffRouteSchemas = {
  'GET /api/staff/people': z.object({
    search: field.text(80).optional(),
    group: z.enum(['staff', 'guests', 'muted', 'banned']).optional(),
    after: cursor(/^\d+\.[\w-]+$/).optional(),
  }),
  'GET /api/staff/log': z.object({ before: cursor(/^\d{1,15}-\d{1,15}$/).optional() }),
};

export type StaffRoute = keyof typeof staffRouteSchemas;

export interface StaffRouteOutput {
  'GET /api/staff/people': PeoplePage;
  'GET /api/staff/log': StaffLogPage;
}
