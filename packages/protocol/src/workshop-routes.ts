import { BOT_STRENGTHS } from '@baize/rules';
import { z } from 'zod';
import * as field from './fields.js';
import type { Session } from './resources.js';
import {
  BOT_LANGUAGES,
  BOT_MAX,
  type League,
  LEAGUE_MAX,
  type PupilsBot,
  type SavedBot,
} from './workshop.js';

const id = field.commandId;
const count = z.int().min(0);

export const workshopRouteSchemas = {
  'GET /api/me/bots': z.object({}),
  'GET /api/me/bots/:id': z.object({ id, version: z.coerce.number().int().min(1).optional() }),
  'POST /api/me/bots/save': z.object({
    id,
    name: field.text(BOT_MAX.name).min(1),
    game: field.game,
    language: z.enum(BOT_LANGUAGES),
    code: z.string().max(BOT_MAX.code),
    keep: z.boolean().optional(),
    revision: count.optional(),
  }),
  'POST /api/me/bots/delete': z.object({ id }),
  'POST /api/me/bots/hand-in': z.object({ id, handedIn: z.boolean() }),
  'POST /api/me/program-session': z.object({}),
};

export interface WorkshopRouteOutput {
  'GET /api/me/bots': { bots: SavedBot[] };
  'GET /api/me/bots/:id': SavedBot & { code: string };
  'POST /api/me/bots/save': SavedBot;
  'POST /api/me/bots/delete': null;
  'POST /api/me/bots/hand-in': SavedBot;
  'POST /api/me/program-session': Session;
}

/** JSON writes the bounds of an interval that nothing is known about, which are infinite, as null. */
const bound = z.number().nullable();

const result = z.object({
  playerId: field.playerId.nullable(),
  builtin: z.enum([...BOT_STRENGTHS, 'builtin', 'random']).optional(),
  mean: z.number(),
  interval: z.tuple([bound, bound]),
  hands: count,
  decisions: count,
  failures: count,
  forfeited: z.boolean(),
  place: count.nullable(),
  places: z.tuple([count, count]).nullable(),
});

export const leagueRouteSchemas = {
  'GET /api/staff/class/bots': z.object({ class: field.className, game: field.game }),
  'GET /api/staff/leagues': z.object({ class: field.className }),
  'POST /api/staff/leagues': z.object({
    class: field.className,
    game: field.game,
    seed: field.text(200).min(1),
    hands: count,
    deals: count,
    results: z.array(result).min(1).max(LEAGUE_MAX.bots),
  }),
  'GET /api/staff/leagues/:id/results.csv': z.object({ id }),
  'POST /api/staff/leagues/delete': z.object({ id }),
};

export interface LeagueRouteOutput {
  'GET /api/staff/class/bots': { pupils: PupilsBot[] };
  'GET /api/staff/leagues': { leagues: League[] };
  'POST /api/staff/leagues': League;
  'GET /api/staff/leagues/:id/results.csv': string;
  'POST /api/staff/leagues/delete': null;
}
