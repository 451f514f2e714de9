import { type ContestView, type HandRecord, refuse } from '@baize/rules';
import { z } from 'zod';
import type { BoardPage } from './boards.js';
import {
  type ContestPage,
  type ContestRound,
  type ContestSeries,
  contestRouteSchemas,
  type OwnContest,
} from './contests.js';
import type { ChatLine } from './events.js';
import * as field from './fields.js';
import { MAX_NOTICES } from './notices.js';
import { problem } from './problems.js';
import type {
  Account,
  HandPage,
  Leaderboard,
  Profile,
  RefillOffer,
  RoomInfo,
  Session,
  TablePage,
  TableSummary,
} from './resources.js';
import { type StaffRouteOutput, staffRouteSchemas } from './staff.js';
import { type WorkshopRouteOutput, workshopRouteSchemas } from './workshop-routes.js';

const nothing = z.object({});
const oneHand = z.object({ id: field.handId, invite: field.invite.optional() });
const oneTable = z.object({ id: field.tableId, invite: field.invite.optional() });
const oneContest = contestRouteSchemas['GET /api/contests/:code/results.csv'];
/** A table that the account would like to join, whose minimum then counts too. */
const forTable = z.object({ tableId: field.tableId.optional() });
const count = (max: number) => z.coerce.number().int().min(0).max(max);

/** Every route under `/api`, with what it takes: its path's parameters together with its query or its JSON body. */
export const routeSchemas = {
  'GET /api/room': nothing,
  'POST /api/sessions': z.object({
    login: field.knownLogin,
    password: field.knownPassword,
    bot: z.boolean().optional(),
  }),
  'DELETE /api/sessions/current': nothing,
  'DELETE /api/sessions': nothing,
  'POST /api/accounts': z.object({ login: field.newLogin, password: field.newPassword, ...field.details }),
  'POST /api/guests': z.object({
    name: field.guestName.optional(),
    login: field.newLogin.optional(),
    bot: z.boolean().optional(),
  }),
  'POST /api/staff-link': z
    .object({ key: field.invite, login: field.newLogin.optional(), password: field.newPassword.optional() })
    .refine(
      ({ login, password }) => !login === !password,
      problem(() =>
        refuse(
          'invalid_request.login_and_password',
          'The request must have both a login and a password, or neither.',
        ),
      ),
    ),
  'GET /api/me': nothing,
  'PATCH /api/me': z.strictObject(field.details),
  'POST /api/me/keep': z.object({
    login: field.newLogin.optional(),
    password: field.newPassword,
    ...field.details,
  }),
  'POST /api/me/password': z.object({ current: field.knownPassword, password: field.newPassword }),
  'POST /api/me/name': z.object({ name: field.guestName.min(1) }),
  'POST /api/me/notices/read': z.object({ ids: z.array(z.string().max(40)).max(MAX_NOTICES) }),
  'GET /api/me/refill': forTable,
  'POST /api/me/refill': forTable,
  'GET /api/me/tables': nothing,
  'GET /api/tables': z.object({ game: field.game.optional(), offset: count(1e6).optional() }),
  'GET /api/tables/:id': oneTable,
  'GET /api/tables/:id/csv': oneTable,
  'GET /api/leaderboard': nothing,
  'GET /api/leaderboard/:board': z.object({
    board: z.enum(['season', 'chips', 'winnings']),
    offset: count(1e8).optional(),
  }),
  'GET /api/players/:login': z.object({ login: field.knownLogin }),
  'GET /api/hands': z
    .object({
      player: field.knownLogin.optional(),
      table: field.tableId.optional(),
      invite: field.invite.optional(),
      before: field.cursor(/^\d{16}$/).optional(),
      limit: count(100).min(1).optional(),
    })
    .refine(
      ({ player, table }) => !player !== !table,
      problem(() =>
        refuse('invalid_request.player_or_table', 'The request must name either a player or a table.'),
      ),
    ),
  'GET /api/hands/:id': oneHand,
  'GET /api/hands/:id/phh': oneHand,
  'GET /api/hands/:id/pokerstars': oneHand,
  'GET /api/me/tables/:id/phh': z.object({ id: field.tableId }),
  'GET /api/me/tables/:id/pokerstars': z.object({ id: field.tableId }),
  'GET /api/me/contests/:code/phh': oneContest,
  'GET /api/me/contests/:code/pokerstars': oneContest,
  'GET /api/contests/:code/chat': oneContest,
  ...contestRouteSchemas,
  ...workshopRouteSchemas,
  ...staffRouteSchemas,
};

export type Route = keyof typeof routeSchemas;
export type RouteInput<Name extends Route> = z.output<(typeof routeSchemas)[Name]>;

/** What each route answers with. Null is 204 and no body, and a string is a file. */
export interface RouteOutput extends StaffRouteOutput, WorkshopRouteOutput {
  'GET /api/room': RoomInfo;
  'POST /api/sessions': Session;
  'DELETE /api/sessions/current': null;
  'DELETE /api/sessions': null;
  'POST /api/accounts': Session;
  'POST /api/guests': Session;
  'POST /api/staff-link': null;
  'GET /api/me': Account;
  'PATCH /api/me': Account;
  'POST /api/me/keep': Account;
  'POST /api/me/password': null;
  'POST /api/me/name': Account;
  'POST /api/me/notices/read': Account;
  'GET /api/me/refill': RefillOffer;
  'POST /api/me/refill': Account;
  'GET /api/me/tables': TablePage;
  'GET /api/tables': TablePage;
  'GET /api/tables/:id': TableSummary;
  'GET /api/tables/:id/csv': string;
  'GET /api/leaderboard': Leaderboard;
  'GET /api/leaderboard/:board': BoardPage;
  'GET /api/players/:login': Profile;
  'GET /api/hands': HandPage;
  'GET /api/hands/:id': HandRecord;
  'GET /api/hands/:id/phh': string;
  'GET /api/hands/:id/pokerstars': string;
  'GET /api/me/tables/:id/phh': string;
  'GET /api/me/tables/:id/pokerstars': string;
  'GET /api/me/contests/:code/phh': string;
  'GET /api/me/contests/:code/pokerstars': string;
  'GET /api/contests': ContestPage;
  'GET /api/me/contests': ContestPage<OwnContest>;
  'GET /api/contests/:code': ContestView;
  'GET /api/contests/:code/series': ContestSeries;
  'GET /api/contests/:code/chat': { lines: ChatLine[] };
  'GET /api/contests/:code/rounds/:round': ContestRound;
  'GET /api/contests/:code/results.csv': string;
}
