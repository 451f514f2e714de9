import { MAX_CHIPS } from '@baize/rules';
import { z } from 'zod';
import { type ClassRouteOutput, classRouteSchemas, type Enrolment } from './classes.js';
import { contestRouteSchemas, type ContestPage } from './contests.js';
import * as field from './fields.js';
import { MAX_LENGTH } from './lengths.js';
import type {
  HealthCheck,
  LedgerPage,
  ManyResult,
  OnlinePage,
  OpenTablePage,
  PeoplePage,
  Person,
  RecentChat,
  StaffLogPage,
} from './staff-resources.js';
import { type LeagueRouteOutput, leagueRouteSchemas } from './workshop-routes.js';

const MAX_IDS = 100;
const MAX_ANNOUNCED_MINUTES = 7 * 24 * 60;

const offset = z.coerce.number().int().min(0).max(1e6).optional();
const contestCode = contestRouteSchemas['GET /api/contests/:code'].shape.code;
const onOrOff = z.boolean().optional();
const forMany = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({
    ids: z.array(field.playerId).min(1).max(MAX_IDS),
    ...shape,
  });

/** The routes of the staff console. The server refuses them to everyone else, before it reads their input. */
export const staffRouteSchemas = {
  'GET /api/staff/online': z.object({ after: field.cursor(/^[\w-]+$/).optional() }),
  'GET /api/staff/health': z.object({}),
  'GET /api/staff/tables': z.object({ search: field.text(80).optional(), offset }),
  'POST /api/staff/tables/close': z.strictObject({ tableId: field.tableId }),
  'POST /api/staff/tables/rename': z.strictObject({
    tableId: field.tableId,
    name: field.text(MAX_LENGTH.tableName).min(1),
  }),
  'GET /api/staff/contests': z.object({ offset }),
  'POST /api/staff/contests/end': z.strictObject({
    code: contestCode,
  }),
  'GET /api/staff/contest/results.csv': z.object({ code: contestCode }),
  'GET /api/staff/chat': z.object({}),
  'POST /api/staff/chat/delete': z.strictObject({ tableId: field.tableId, lineId: field.handId }),
  'PATCH /api/staff/switches': z.strictObject({
    guests: onOrOff,
    registration: onOrOff,
    chat: onOrOff,
    staffOnlyTables: onOrOff,
  }),
  'POST /api/staff/announcement': z.strictObject({
    text: field.text(MAX_LENGTH.announcement),
    minutes: z.int().min(1).max(MAX_ANNOUNCED_MINUTES).optional(),
  }),
  'GET /api/staff/people': z.object({
    search: field.text(80).optional(),
    group: z.enum(['staff', 'guests', 'muted', 'banned']).optional(),
    class: field.className.optional(),
    after: field.cursor(/^\d+\.[\w-]+$/).optional(),
  }),
  'GET /api/staff/people/:id': z.object({ id: field.playerId }),
  'GET /api/staff/people/:id/ledger': z.object({
    id: field.playerId,
    before: field.cursor(/^\d{1,15}-\d{1,15}\.-?\d{1,16}$/).optional(),
  }),
  'POST /api/staff/people/add': z.strictObject({ name: z.string(), login: field.newLogin.optional() }),
  'POST /api/staff/people/name': z.strictObject({ id: field.playerId, name: field.details.name.unwrap() }),
  'POST /api/staff/people/password': forMany({ password: field.newPassword.optional() }),
  'POST /api/staff/people/grant': forMany({
    amount: z.int().min(-MAX_CHIPS).max(MAX_CHIPS),
  }),
  'POST /api/staff/people/chips': forMany({ chips: z.int().min(0).max(MAX_CHIPS) }),
  'POST /api/staff/people/rename': forMany({ name: field.guestName.optional() }),
  'POST /api/staff/people/mute': forMany({ muted: z.boolean() }),
  'POST /api/staff/people/ban': forMany({ banned: z.boolean() }),
  'POST /api/staff/people/role': forMany({ staff: z.boolean() }),
  'POST /api/staff/people/remove': forMany({}),
  'GET /api/staff/log': z.object({ before: field.cursor(/^\d{1,15}-\d{1,15}$/).optional() }),
  ...classRouteSchemas,
  ...leagueRouteSchemas,
};

export type StaffRoute = keyof typeof staffRouteSchemas;

export interface StaffRouteOutput extends ClassRouteOutput, LeagueRouteOutput {
  'GET /api/staff/online': OnlinePage;
  'GET /api/staff/health': { checks: HealthCheck[] };
  'GET /api/staff/tables': OpenTablePage;
  'POST /api/staff/tables/close': null;
  'POST /api/staff/tables/rename': null;
  'GET /api/staff/contests': ContestPage;
  'POST /api/staff/contests/end': null;
  'GET /api/staff/contest/results.csv': string;
  'GET /api/staff/chat': RecentChat;
  'POST /api/staff/chat/delete': null;
  'PATCH /api/staff/switches': null;
  'POST /api/staff/announcement': null;
  'GET /api/staff/people': PeoplePage;
  'GET /api/staff/people/:id': Person;
  'GET /api/staff/people/:id/ledger': LedgerPage;
  'POST /api/staff/people/add': Enrolment['added'][number];
  'POST /api/staff/people/name': null;
  'POST /api/staff/people/password': ManyResult;
  'POST /api/staff/people/grant': ManyResult;
  'POST /api/staff/people/chips': ManyResult;
  'POST /api/staff/people/rename': ManyResult;
  'POST /api/staff/people/mute': ManyResult;
  'POST /api/staff/people/ban': ManyResult;
  'POST /api/staff/people/role': ManyResult;
  'POST /api/staff/people/remove': ManyResult;
  'GET /api/staff/log': StaffLogPage;
}
